"""Singularity, designed by Adrian Tymes."""
