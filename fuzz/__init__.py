"""Feeds mangled input to each parser. docs/fuzzing.md says how to run it."""
