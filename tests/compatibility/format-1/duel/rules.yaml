# Ebb & Claw. What each card does is its text, in cards.yaml.
format: 1
players: 2

settings:
  head start: {default: 3, about: The food that the second player starts with.}
  last round: {default: 12, min: 1, max: 12, about: The round after which the player with more pearls wins.}

zones:
  shared:
    deck: hidden
  each player:
    hand: private
    pool: open, in play
    discard pile: open

counters:
  each player: {pearls: {start: 15, min: 0, max: 20}, food: {max: 9}}
  each turn: {strikes: 2}
  each card: [wounds]

markers: {tide: low or high}
states: {tired: ready}
stats: claw, shell

terms:
  wounded Creature: a Creature with at least 1 wound

words:
  draw a card: Put the top card of the deck into your hand.
  discard <a card from your hand>: Put it into your discard pile.
  turn the tide: If the tide is low, set the tide to high. Otherwise, set the tide to low.
  play <a card from your hand>:
    - Pay its cost in food.
    - If it is a Wave, put it into your discard pile. Otherwise, put it into your pool.
    - Do its text.
  spring <a Trap from your hand>: Pay its cost in food. Put it into your discard pile.
  deal <number> damage to <target = a Creature in play or a player>:
    - If the target is a player, they lose that many pearls.
    - If the target is a Creature in play, it gets that many wounds.
  heal <a Creature in play>: Remove all wounds from it.
  <a Creature in play> dies: Put it into its owner's discard pile.
  <attacker = a Creature in play> attacks <defender = a Creature in play or a player>:
    - The attacker deals damage equal to its claw to the defender.
    - If the defender is a Creature, it deals damage equal to its claw to the attacker.

keywords:
  Guard: Enemy Creatures must attack a Creature with Guard if able.
  Swift: When you play this, it becomes ready.
  Armour N: If this would take damage, prevent <number> of that damage.
  Venom: Whenever this deals damage to a Creature, that Creature gets wounds equal to its shell.
  High tide: While the tide is high, …
  Low tide: While the tide is low, …

always:
  - When a Creature enters play, it becomes tired.
  - If a Creature's wounds are at least its shell, it dies.
  - When a token leaves play, remove it from the game.
  - If a player has no pearls, they lose the game.
  - At the end of each round, turn the tide.

setup:
  - Shuffle all non-token cards into the deck.
  - Each player draws 3 cards.
  - Player 2 gains food equal to the head start.

turn:
  - Each Creature in your pool becomes ready.
  - If the tide is low, draw 2 cards and gain 3 food. Otherwise, draw a card and gain 5 food.
  - repeat:
      up to one of:
        - Play a non-Trap card.
        - Use an ability.
        - attack with: Spend 1 strike. A ready Creature in your pool becomes tired and attacks an enemy.

ends when:
  nightfall: the round number is the last round and it is player 2's turn

winner: most pearls, then most food
