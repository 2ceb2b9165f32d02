"""The checks for a Singularity deck, one a file (see findings/check.py).

A file defines `check(survey)`, unless it describes a fault that is found while the cards are read.
"""
