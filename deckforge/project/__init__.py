"""Opens a deck's folder, applies its ruleset, and does each command's job."""
