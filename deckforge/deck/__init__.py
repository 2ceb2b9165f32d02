"""Reads a deck's files into a typed deck in which every value knows its place."""
