"""Lists the cards of a deck, or counts them, for `deckforge cards`."""
