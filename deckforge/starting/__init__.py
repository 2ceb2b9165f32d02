"""`deckforge new`: a deck to start from."""
