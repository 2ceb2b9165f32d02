"""A value is of the wrong sort, or out of range.

The message says what is expected there. Points and copies are whole numbers, 0 or more.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 1.5, nano: -1}

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
"""
