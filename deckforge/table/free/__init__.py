"""The table with no rules, at which a print-only deck is played by hand."""
