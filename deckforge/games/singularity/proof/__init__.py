"""Finds the games that `verify` asks for, or an argument that there are none.

A claim sets a goal. The search looks for an order of plays that meets it, as if every card were at hand,
and staging stacks a deck so that a real game follows that order. Every real game is such an order, so
what is refuted for orders is refuted for games.
"""
