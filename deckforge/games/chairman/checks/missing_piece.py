"""A card does not say which piece of the kit it is.

A card that is only to be read, such as a summary of the rules, is a `reference` piece.

Bad:

    game: {ruleset: chairman}
    cards:
      - {name: House Rules, text: The host chairs.}

Good:

    game: {ruleset: chairman}
    cards:
      - {name: House Rules, piece: reference, text: The host chairs.}
"""
