"""The server and the pages of `deckforge table`."""
