"""The checks for any deck, one a file: `check_deck(deck)`, or `check_face(card, face, renderer)`."""
