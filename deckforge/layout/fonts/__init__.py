"""Finds and opens fonts."""
