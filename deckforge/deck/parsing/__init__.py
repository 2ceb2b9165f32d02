"""From YAML and JSON to typed values that keep their spelling and their place."""
