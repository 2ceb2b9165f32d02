"""Reads rules.yaml and the cards into a whole game."""
