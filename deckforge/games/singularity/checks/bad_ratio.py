"""A ratio is not more than 0 and at most 1.

It is the share of the other two tracks that a track needs for its Catastrophe, which is normally
all of them. Write it as a fraction, a decimal or a percentage.

Bad:

    name: Seed Vault Fails
    kind: event
    effects:
      - catastrophe_ratio: {track: bio, ratio: 75}

Good:

    name: Seed Vault Fails
    kind: event
    effects:
      - catastrophe_ratio: {track: bio, ratio: 3/4}
"""
