# A small battle game, in which the tests try sentences.
format: 1
players: 2 to 4

zones:
  each player:
    deck: hidden
    hand: private
    field / battlefield: open, in play
    graveyard / discard pile: open

counters:
  each player: {life / health: 20, mana: 0, gold: 0}
  each card: [wounds, charge]

states:
  exhausted: ready

stats: [attack, health]

words:
  draw a card: Put the top card of your deck into your hand.
  discard <a card from your hand>: Put it into its owner's graveyard.
  play <a card from your hand>:
    - Pay its cost in mana. Put it into your field. Do its text.
    - If it is a Spell in play, put it into its owner's graveyard.
  destroy <a card in play> / <a card in play> dies: Put it into its owner's graveyard.
  sacrifice <a card in your field>: Destroy it.
  exhaust <a Unit>: It becomes exhausted.
  ready <a Unit>: It becomes ready.
  deal <number> damage to <a Unit or a player>:
    - If it is a Unit, it gets <number> wounds. Otherwise, it loses <number> life.
  heal <a Unit>: Remove all wounds from it.
  <attacker = a Unit you control> attacks <defender = an enemy>:
    - Exhaust the attacker.
    - If the defender is a Unit, the defender deals damage equal to its attack to the attacker.
    - The attacker deals damage equal to its attack to the defender.

keywords:
  Guard: Enemy Units must attack a Unit with Guard if able.
  Swift: When this enters play, ready it.
  Armor <number>: If this would take damage, prevent <number> of that damage.

always:
  - Destroy each Unit with wounds at least its health.
  - Each player with 0 life loses the game.
  - When a Unit enters play, exhaust it.

setup:
  - each player: Put one of each card into your deck. Shuffle your deck. Draw 4 cards.

turn:
  - Ready each Unit you control. Set your mana to the round number. Draw a card.
  - If your deck is empty, lose 2 life.
  - repeat:
      up to one of:
        - Play a card.
        - Use an ability.
        - attack with: A ready Unit you control attacks an enemy.

winner: most life, then most gold
