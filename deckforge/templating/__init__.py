"""One Jinja for layouts and the rulebook: it reads values, and can neither run code nor run away."""
