# One deal of Hearts. Try it: deckforge play
format: 1
players: 4

settings:
  pass: {one of: [left, across, right, none], about: Where each player passes three cards.}
  jack_bonus: {default: false, about: Whether the Jack of Diamonds takes 10 points off.}

zones:
  shared:
    deck: hidden
    trick: open
  each player:
    hand: private
    winnings: open

counters:
  each player: [points]

markers:
  leader: player

terms:
  penalty card: a Heart or the Queen of Spades
  led suit: the suit of the first card in the trick

words:
  play <a card from your hand>: Put it into the trick.
  pass <a card from your hand>:
    - If the pass is left, give it to the player to your left.
    - If the pass is across, give it to the player across from you.
    - If the pass is right, give it to the player to your right.

always:    # Each narrows the choice in turn, unless it would leave nothing.
  - If the trick is not empty, you must play a card of the led suit if able.
  - If it is the first round, you must play the Two of Clubs if able.
  - If it is the first round, you must play a non-penalty card if able.
  - If the trick is empty and no penalty card is in any winnings, you must play a non-Heart card if able.

setup:
  - Shuffle all cards into the deck.
  - Deal 13 cards to each player.
  - If the pass is not none, each player at once passes 3 cards.
  - The holder of the Two of Clubs becomes the leader.

round:
  - Starting with the leader, each player plays a card.
  - The player of the highest card of the led suit in the trick becomes the leader.
  - Put the trick into the leader's winnings.

ends when: every hand is empty

scoring:
  - each player:
      - Gain 1 point for each Heart in your winnings.
      - If the Queen of Spades is in your winnings, gain 13 points.
  - if any player has 26 points:
      - each player: Set your points to 26 minus your points.
  - If the jack bonus is on, the holder of the Jack of Diamonds loses 10 points.

winner: fewest points
