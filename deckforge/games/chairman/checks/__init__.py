"""The checks for a Chairman deck, one a file (see deck/check.py).

A file defines `check(deck, settings)`, unless it describes a fault that is found while the cards are read.
"""
