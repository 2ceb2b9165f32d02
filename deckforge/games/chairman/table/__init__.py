"""Chairman at the browser table."""
