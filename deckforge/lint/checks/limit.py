"""Something is larger than deckforge allows.

The limits are far above what real games need, so this is usually a number in the wrong place.
docs/limits.md lists them.

Bad:

    cards:
      - name: Mole
        copies: 480213

Good:

    cards:
      - name: Mole
        id: 480213
"""
