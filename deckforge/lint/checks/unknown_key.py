"""A key is not one that can be used here.

It is usually a slip of the keyboard, and the message suggests what was meant. Under a ruleset, a
card takes the standard fields, the ruleset's, and any that are declared under `fields:`.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requries: [Nanomedicine]

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Nanomedicine]
"""
