"""Singularity at the browser table."""
