"""A fault, its place, and how it is shown."""
