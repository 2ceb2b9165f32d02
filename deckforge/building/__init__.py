"""`deckforge build`: the sheets, the site and the rulebook."""
