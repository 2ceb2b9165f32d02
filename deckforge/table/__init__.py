"""Games at the browser table: who sits where, what each may see, and how they are kept. No network."""
