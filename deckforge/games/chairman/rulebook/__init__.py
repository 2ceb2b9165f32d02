"""What the rulebook can learn only from the ruleset."""
