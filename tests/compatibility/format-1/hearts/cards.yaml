# Hearts, with a standard pack of 52 cards. To print it, run: deckforge build
format: 1

game:
  title: Hearts
  tagline: Take no Hearts, and keep clear of the Queen.
  ruleset: rules.yaml
  back_color: "#8f1a2b"

print:
  backs: duplex    # or fold, or none

fields:
  rank:
    type: choice
    of: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
  suit:
    type: choice
    of: [Clubs, Diamonds, Hearts, Spades]

cards:
  # One card for each rank of each suit.
  - name: "{{ rank }} of {{ suit }}"
    deckforge:
      each:
        suit: [Clubs, Diamonds, Hearts, Spades]
        rank: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
