"""The page that `deckforge preview` serves."""
