"""The public API: open a deck's folder, then work with it."""
