"""Two cards have the same name.

Rules and records refer to cards by name, so each needs its own, whatever their ids.

Bad:

    name: Internet
    kind: technology
    id: internet-2
    points: {robo: 1}

Good:

    name: Wireless Internet
    kind: technology
    points: {robo: 1}
"""
