"""A track is not one of this game's.

The tracks are bio, nano and robo, unless `rules.tracks` renames them.

Bad:

    name: Cell Repair
    kind: technology
    points: {cyber: 2}

Good:

    name: Cell Repair
    kind: technology
    points: {robo: 2}
"""
