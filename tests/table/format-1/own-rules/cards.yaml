# Crazy Eights, with a standard pack of 52 cards. To print it, run: deckforge build
format: 1

game:
  title: Crazy Eights
  tagline: Match the suit or the rank, and be the first one out.
  ruleset: rules.yaml
  back_color: "#12524d"

print:
  backs: duplex    # or fold, or none

fields:
  rank:
    type: choice
    of: [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
  suit:
    type: choice
    of: [Clubs, Diamonds, Hearts, Spades]
  worth: {type: int, public: true}

cards:
  # One card for each rank of each suit.
  - name: "{{ rank }} of {{ suit }}"
    deckforge:
      each:
        suit: [Clubs, Diamonds, Hearts, Spades]
        rank:
          - {rank: Two, worth: 2, text: "If the stock is not empty, add 2 to the penalty."}
          - {rank: Three, worth: 3}
          - {rank: Four, worth: 4}
          - {rank: Five, worth: 5}
          - {rank: Six, worth: 6}
          - {rank: Seven, worth: 7}
          - {rank: Eight, worth: 50, text: "Name a suit. It becomes the suit to match."}
          - {rank: Nine, worth: 9}
          - {rank: Ten, worth: 10}
          - {rank: Jack, worth: 10}
          - {rank: Queen, worth: 10, text: "Skip the next player."}
          - {rank: King, worth: 10}
          - {rank: Ace, worth: 10, text: "Reverse the turn order."}
