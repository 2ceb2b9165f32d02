"""A layout looks something up under `game:` that is not there.

Add it there, or mend the card's spelling. For something that may be absent, test it with `if`, or
add `| default(…)`.

Bad:

    game: {colors: {sun: gold}}
    cards:
      - name: Ace
        suit: moon
    # file: templates/cards/front.yaml
    layers:
      - rect: {fill: "{{ game.colors[card.suit] }}"}

Good:

    game: {colors: {sun: gold, moon: silver}}
    cards:
      - name: Ace
        suit: moon
    # file: templates/cards/front.yaml
    layers:
      - rect: {fill: "{{ game.colors[card.suit] }}"}
"""
