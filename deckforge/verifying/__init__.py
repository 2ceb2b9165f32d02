"""`deckforge verify`: a verdict on each card, with its witnesses."""
