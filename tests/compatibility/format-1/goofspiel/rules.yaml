# Goofspiel: everyone bids in secret for each of thirteen prizes.
format: 1
players: 2 to 5

zones:
  shared:
    prizes: hidden
    table: open
  each player:
    hand: private

counters:
  each player: [points]

terms:
  top bid: a Bid on the table with the highest value

words:
  bid <a card from your hand>: Put it on the table.

setup:
  - Each player puts one of each Bid into their hand.
  - Shuffle all Prize cards into the prizes.

round:
  - Put the top card of the prizes on the table.
  - Each player at once bids a card.
  - If there is exactly one top bid, its player gains points equal to the value of the Prize on the table.
  - Remove all cards on the table from the game.

ends when: the prizes are empty

winner: most points
