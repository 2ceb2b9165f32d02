"""From the typed tree to Python functions that can stop at a choice, and go on from a copy."""
