"""`deckforge diff`: how a deck has changed."""
