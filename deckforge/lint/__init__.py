"""The checks for any deck, and what is done with their findings."""
