"""A card does not say what kind it is.

The kinds are `technology`, `event`, `ban`, `unban` and `reference` (printed, but never dealt).

Bad:

    name: Cell Repair
    points: {bio: 2}

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
"""
