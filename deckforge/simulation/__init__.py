"""`deckforge simulate`: from a designer's question to games, figures and a report."""
