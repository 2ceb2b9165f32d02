"""Says in plain words what a sentence means, and what a game can say."""
