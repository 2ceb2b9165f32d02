"""Shows that each clause of each card can happen and matter, or else why it cannot."""
