"""Reads inside a deck's folder, and writes so that nothing is lost."""
