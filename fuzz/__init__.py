"""Feeds mangled input to each parser. docs/contributing/fuzzing.md says how to run it."""
