"""A compiler for card games."""
