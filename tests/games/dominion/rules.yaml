# A test deck. Its mechanics are those of the base set of Dominion, by Donald X. Vaccarino.
format: 1
players: 2 to 4
each player starts from: seat 1

settings:
  kingdom: {some of: Actions or Gardens, about: The kingdom piles in use.}

zones:
  shared:
    supply: open, piles
    trash: open
  each player:
    deck: hidden, refilled from the discard pile
    hand: private
    discard pile: open
    play area: open, in play
    set-aside cards: open

counters:
  each turn: {actions: 1, buys: 1, coins / $: 0}
  each player: [points / VP, turns]

words:
  draw a card: Put the top card of your deck into your hand.
  discard <a card from your hand>: Put it onto your discard pile.
  trash <a card from your hand>: Put it into the trash.
  topdeck <a card from your hand>: Put it onto your deck.
  set <a card from your hand> aside: Put it into your set-aside cards.
  gain <a card from the supply>: Put it onto your discard pile.
  buy <a card from the supply>: Pay 1 buy. Pay its cost in coins. Gain it.
  play <a card from your hand>: Put it into your play area. Do its text.

setup:
  - each player: Put 7 Coppers and 3 Estates into your discard pile. Draw 5 cards.
  - Put all Treasures into the supply.
  - Put 8 Estates, 8 Duchies and 8 Provinces into the supply.
  - If there are at least 3 players, put 4 Estates, 4 Duchies and 4 Provinces into the supply.
  - For each opponent, put 10 Curses into the supply.
  - Put all kingdom cards into the supply.

turn:
  - Action phase:
      repeat: You may pay 1 action to play an Action card.
  - Buy phase:
      - Play any number of Treasures.
      - Buy any number of cards.

cleanup:
  - Discard your hand and your play area. Draw 5 cards. +1 turn.

ends when:
  provinces: the Province pile is empty
  piles: at least 3 supply piles are empty

scoring:
  - each player: Set your points to the total worth of the cards you own.

winner: most points, then fewest turns
