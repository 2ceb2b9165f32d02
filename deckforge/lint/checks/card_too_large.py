"""Not even one card fits on the paper.

Use larger paper or a smaller margin, and check the card size's unit.

Bad:

    print: {card: 63x88cm}
    cards:
      - name: Mole

Good:

    print: {card: 63x88mm}
    cards:
      - name: Mole
"""
