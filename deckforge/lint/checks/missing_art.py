"""There is no file at a picture's path.

Paths start at the deck's folder; a submission's may also start at its own. Capital letters matter
on some computers, so copy the name exactly.

Bad:

    cards:
      - name: Mole
        art: art/lage.png

Good:

    cards:
      - name: Mole
        art: art/large.png
"""
