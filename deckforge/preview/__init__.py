"""`deckforge preview`: a deck that is being edited, shown in the browser."""
