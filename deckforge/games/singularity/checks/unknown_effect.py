"""An effect is not one that the engine knows.

The effects are `extra_turn`, `trigger_catastrophe`, `prevent_catastrophe`, `catastrophe_ratio` and
`prevent_ban`. Any other rule goes under `text`, in your own words.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    effects: [go_again]

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    effects: [extra_turn]
"""
