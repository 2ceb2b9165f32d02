"""What the rulebook shows of a game that has a rules file."""
