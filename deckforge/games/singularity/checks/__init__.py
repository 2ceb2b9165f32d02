"""The checks for a Singularity deck, one a file (see deck/check.py).

A file defines `check(survey)`, unless it describes a fault that is found while the cards are read.
"""
