"""What every ruleset provides. Knows no game."""
