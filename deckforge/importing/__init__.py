"""Makes a deck from a spreadsheet, or brings one up to date with it."""
