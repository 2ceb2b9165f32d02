"""Turns a designer's question into games to play, and the games into figures."""
