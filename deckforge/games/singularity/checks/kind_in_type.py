"""A kind of card is given as the card's `type`.

`kind` says what the card is, such as a Technology. `type` is a track, such as bio; a Technology's
comes from its points. `--fix` mends this where `kind` is missing.

Bad:

    name: Cell Repair
    type: Tech
    points: {bio: 2}

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
"""
