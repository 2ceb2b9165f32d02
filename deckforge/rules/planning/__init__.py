"""Computer players for any game that has a rules file."""
