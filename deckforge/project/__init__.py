"""Opens a deck with its ruleset."""
