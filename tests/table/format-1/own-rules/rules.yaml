# Crazy Eights. What the Eights, Queens, Aces and Twos do is in their text, in cards.yaml.
format: 1
players: 2 to 5

settings:
  most_draws: {default: 5, about: How many cards a player may draw in a turn.}
  reshuffle: {default: false, about: Whether the pile is shuffled to make a new stock.}

zones:
  shared:
    stock: hidden
    pile: open
  each player:
    hand: private

counters:
  shared: [penalty, passes, plays]
  each player: [points]
  each turn: [draws]

markers:
  suit to match: suit

terms:
  top rank: the rank of the top card of the pile
  match: an Eight, a card of the suit to match, or a card of the top rank
  drawing is allowed: the stock is not empty and your draws are less than the most draws

words:
  restock:
    - if reshuffle is on and the stock is empty and the pile has at least 2 cards:
        Shuffle all cards in the pile except the top card of the pile into the stock.
  draw a card: Put the top card of the stock into your hand. Restock.
  turn over <a card>: Put it onto the pile. Its suit becomes the suit to match.
  play <a card from your hand>:
    - Turn it over. Set the passes to 0. Add 1 to the plays.
    - If your hand is empty or the plays are 100, end the game.
    - Restock, then do its text.

setup:
  - Shuffle all cards into the stock.
  - If there are 2 players, deal 7 cards to each player. Otherwise, deal 5 cards to each player.
  - While the top card of the stock is an Eight, shuffle the stock.
  - the last player: Turn over the top card of the stock, then do its text.

turn:
  - if the penalty is more than 0:
      one of:
        play: Play a Two.
        draw: Draw cards equal to the penalty. Set the penalty to 0. Set the passes to 0.
  - otherwise:
      repeat:
        one of:
          play: Play a match. End your turn.
          draw: Only if drawing is allowed. Draw a card. +1 draw. Set the passes to 0.
          pass: Not if drawing is allowed. If the stock is empty, add 1 to the passes. End your turn.

ends when:
  blocked: the passes are more than the number of players

scoring:
  - each player: Set your points to the total worth of the cards in your hand.

winner: fewest points
