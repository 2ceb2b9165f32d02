"""A path or a link leads out of the deck's folder.

Decks and submissions are passed between strangers, so they can read nothing else on your computer.
Copy the file into the deck.

Bad:

    cards:
      - name: Mole
        art: ../Pictures/large.png

Good:

    cards:
      - name: Mole
        art: art/large.png
"""
