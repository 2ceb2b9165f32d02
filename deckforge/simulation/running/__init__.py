"""Plays many games with bots, and counts what happens."""
