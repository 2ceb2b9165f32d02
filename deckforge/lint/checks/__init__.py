"""The checks for any deck, one a file (see findings/check.py).

A file may define `check_deck(deck)` and `check_face(card, face, renderer)`. One with neither describes
a fault that is found where it is met, while reading or drawing, so that lint sees what print sees.
"""
