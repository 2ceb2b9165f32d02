"""Prints a deck in another language, from its columns and its gettext PO file."""
