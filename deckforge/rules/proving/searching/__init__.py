"""Looks for short games in which a clause happens and matters."""
