"""The checks for a Chairman deck, one a file (see findings/check.py).

A file defines `check(deck, settings)`, unless it describes a fault that is found while the cards are read.
"""
