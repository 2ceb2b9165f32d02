"""Faults of meaning in a Singularity deck, one check a file."""

from deckforge.games.singularity.checks import one_copy, unknown_prerequisite, wrong_type

CHECKS = (wrong_type.check, unknown_prerequisite.check, one_copy.check)
