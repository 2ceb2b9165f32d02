"""The deck was made for a later deckforge.

Upgrade deckforge. Do not lower the number by hand: the deck may then be misread.

Bad:

    format: 99
    cards:
      - name: Mole

Good:

    format: 1
    cards:
      - name: Mole
"""
