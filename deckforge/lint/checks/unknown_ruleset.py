"""The deck names a ruleset that is not installed.

Check the spelling. A deck that is only printed needs no ruleset.

Bad:

    game: {ruleset: chess}
    cards:
      - name: Mole

Good:

    game: {title: Chess}
    cards:
      - name: Mole
"""
