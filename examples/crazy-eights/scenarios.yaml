# Each is a position, some moves, and what must follow. `deckforge verify` plays them all.

- name: A card must match the suit or the rank, or be an Eight
  position:
    suit to match: Hearts
    pile: [Seven of Hearts]
    stock: [Three of Clubs]
    seat 1: {hand: [King of Hearts, Seven of Clubs, Eight of Spades, Nine of Diamonds]}
  expect: {legal: [play King of Hearts, play Seven of Clubs, play Eight of Spades, draw]}

- name: An Eight names the suit
  position:
    suit to match: Hearts
    pile: [Seven of Hearts]
    seat 1: {hand: [Eight of Spades, Nine of Diamonds]}
    seat 2: {hand: [Four of Spades, Four of Diamonds]}
  moves: [play Eight of Spades, name Diamonds]
  expect: {suit to match: Diamonds, asked: 2, legal: [play Four of Diamonds, pass]}

- name: Twos add up until someone draws
  position:
    suit to match: Hearts
    pile: [Seven of Hearts]
    stock: [Three of Clubs, Four of Clubs, Five of Clubs, Six of Clubs, Seven of Clubs]
    seat 1: {hand: [Two of Hearts, Nine of Diamonds]}
    seat 2: {hand: [Two of Spades, King of Spades]}
  moves: [play Two of Hearts, play Two of Spades, draw]
  expect: {penalty: 0, stock: [Seven of Clubs], asked: 2}

- name: A Queen skips the next player
  players: 3
  position:
    suit to match: Hearts
    pile: [Seven of Hearts]
    seat 1: {hand: [Queen of Hearts, Nine of Diamonds]}
  moves: [play Queen of Hearts]
  expect: {asked: 3}

- name: The others score what they still hold
  position:
    suit to match: Hearts
    pile: [Seven of Hearts]
    seat 1: {hand: [Five of Hearts]}
    seat 2: {hand: [Eight of Clubs, King of Spades, Three of Diamonds]}
  moves: [play Five of Hearts]
  expect: {scores: [0, 63], winners: [1]}
