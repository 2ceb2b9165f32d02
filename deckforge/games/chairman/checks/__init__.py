"""The checks for a Chairman deck, one a file: `check(deck, settings)`."""
