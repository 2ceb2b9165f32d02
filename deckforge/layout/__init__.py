"""Turns a card and a layout into a display list, with its text shaped and fitted. Writes no file."""
