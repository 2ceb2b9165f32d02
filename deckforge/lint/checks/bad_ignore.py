"""An entry under a card's `ignore` has no effect.

Each entry is the code of a warning and your reason for accepting it on that card. Errors cannot be
ignored, except `unproved-card`. This is a warning.

Bad:

    cards:
      - name: Mole
        art: art/tiny.png
        deckforge:
          ignore:
            low-resolution:

Good:

    cards:
      - name: Mole
        art: art/tiny.png
        deckforge:
          ignore:
            low-resolution: It is pixel art.
"""
