"""A game in progress: its state, what each seat has seen, its story and its record."""
