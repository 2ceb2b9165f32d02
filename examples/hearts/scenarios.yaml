# Each is a position, some moves, and what must follow. `deckforge verify` plays them all.

- name: The Two of Clubs leads the first trick
  position:
    leader: 1
    seat 1: {hand: [Two of Clubs, Ace of Clubs, Five of Spades]}
  expect: {legal: [play Two of Clubs]}

- name: A player must follow suit
  position:
    leader: 1
    seat 1: {hand: [Two of Clubs]}
    seat 2: {hand: [Nine of Clubs, Ace of Spades, King of Clubs]}
  moves: [play Two of Clubs]
  expect: {asked: 2, legal: [play Nine of Clubs, play King of Clubs]}

- name: No penalty card goes on the first trick
  position:
    leader: 1
    seat 1: {hand: [Two of Clubs]}
    seat 2: {hand: [Queen of Spades, Ace of Hearts, Four of Diamonds]}
  moves: [play Two of Clubs]
  expect: {legal: [play Four of Diamonds]}

- name: The highest card of the led suit takes the trick, and its points
  position:
    leader: 1
    seat 1: {hand: [Nine of Clubs]}
    seat 2: {hand: [King of Clubs]}
    seat 3: {hand: [Queen of Spades]}
    seat 4: {hand: [Ace of Hearts]}
  moves: [play Nine of Clubs, play King of Clubs, play Queen of Spades, play Ace of Hearts]
  expect: {scores: [0, 14, 0, 0], winners: [1, 3, 4]}

- name: Shooting the moon gives everyone else 26
  position:
    leader: 1
    seat 1:
      hand: [Ace of Hearts]
      winnings: [Queen of Spades, Five of Hearts, Six of Hearts, Seven of Hearts, Eight of Hearts,
                 Nine of Hearts, Ten of Hearts, Jack of Hearts, Queen of Hearts, King of Hearts]
    seat 2: {hand: [Two of Hearts]}
    seat 3: {hand: [Three of Hearts]}
    seat 4: {hand: [Four of Hearts]}
  moves: [play Ace of Hearts, play Two of Hearts, play Three of Hearts, play Four of Hearts]
  expect: {scores: [0, 26, 26, 26], winners: [1]}
