"""The checks for a Singularity deck, one a file: `check(survey)`."""
