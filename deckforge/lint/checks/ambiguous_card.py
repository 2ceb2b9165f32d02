"""A text refers to a name that several cards have.

Give the card that is meant a name of its own.

Bad:

    cards:
      - {name: Rat, id: a}
      - {name: Rat, id: b}
      - {name: Cat, text: "Eat a [[Rat]]"}

Good:

    cards:
      - {name: Rat, copies: 2}
      - {name: Cat, text: "Eat a [[Rat]]"}
"""
