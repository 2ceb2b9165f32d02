"""What a simulation learns from games that have a rules file."""
