# Goofspiel: thirteen bids for each player, and thirteen prizes. To print it, run: deckforge build
format: 1

game:
  title: Goofspiel
  tagline: Thirteen prizes, thirteen bids, and no luck but the order.
  ruleset: rules.yaml

print:
  backs: duplex    # or fold, or none

fields:
  type: {type: choice, of: [Bid, Prize], public: true}
  value: {type: int, min: 1, max: 13}

cards:
  - name: "{{ value }}"
    type: Bid
    copies: 5      # one for each player
    deckforge: {each: {value: [1..13]}}

  - name: "Prize {{ value }}"
    type: Prize
    layout: prize
    back: prize-back
    deckforge: {each: {value: [1..13]}}
