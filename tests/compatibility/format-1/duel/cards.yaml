format: 1

game:
  title: Ebb & Claw
  ruleset: rules.yaml

# How each looks, and its reminder. What it does is in rules.yaml.
keywords:
  Guard: {color: "#17607a", icon: guard, reminder: Enemies must attack it first.}
  Swift: {color: "#b8322f", reminder: It can attack as soon as you play it.}
  Armour N: {color: "#37693e", reminder: Each hit on it deals N less.}
  Venom: {color: "#7b3a78", reminder: Any Creature that it damages dies.}
  High tide: {color: "#2c5fa5", also: high tide, reminder: Only while the tide is high.}
  Low tide: {color: "#a8481a", also: low tide, reminder: Only while the tide is low.}

styles:
  reminder: {italic: false}

languages: [de]      # in translations/de.po: deckforge build --lang de

print:
  backs: duplex

fields:
  type: {type: choice, of: [Creature, Wave, Find, Trap, Marker], required: true}
  cost: {type: int, min: 0, max: 9}
  claw: {type: int, min: 0}
  shell: {type: int, min: 1}

defaults: {copies: 2}

cards:
  # Creatures

  - name: Glass Shrimp
    type: Creature
    cost: 1
    claw: 2
    shell: 1
    text: Swift.

  - name: Limpet
    type: Creature
    cost: 1
    claw: 1
    shell: 3
    text: Guard.

  - name: Blenny
    type: Creature
    cost: 1
    claw: 2
    shell: 2
    text: When this dies, draw a card.

  - name: Shore Crab
    type: Creature
    cost: 2
    claw: 2
    shell: 3
    text: "Low tide: This has +2 {claw}."

  - name: Hermit Crab
    type: Creature
    cost: 2
    claw: 3
    shell: 2
    text: If this would die, return it to your hand instead.

  - name: Sea Urchin
    type: Creature
    cost: 2
    claw: 1
    shell: 3
    text: |-
      Guard.
      Whenever a Creature attacks this, that Creature’s owner loses 1 pearl.

  - name: Moon Jelly
    type: Creature
    cost: 2
    claw: 1
    shell: 1
    text: Guard. Venom.

  - name: Oyster
    type: Creature
    cost: 2
    claw: 0
    shell: 4
    text: At the end of your turn, gain 1 pearl.

  - name: Dog Whelk
    type: Creature
    cost: 2
    claw: 1
    shell: 3
    text: Whenever another Creature dies, gain 1 {food}.

  - name: Cleaner Wrasse
    type: Creature
    cost: 2
    claw: 3
    shell: 3
    text: "**Pay 1 {food}:** Heal another wounded Creature."

  - name: Starfish
    type: Creature
    cost: 3
    claw: 3
    shell: 4
    text: When this dies, create a [[Stray Arm]] token.

  - name: Pufferfish
    type: Creature
    cost: 4
    claw: 1
    shell: 1
    text: |-
      Guard.
      When this dies, deal 2 damage to each enemy Creature.

  - name: Pistol Shrimp
    type: Creature
    cost: 3
    claw: 3
    shell: 3
    text: "**Once per turn, pay 1 {food}:** Deal 2 damage to an enemy Creature."

  - name: Fiddler Crab
    type: Creature
    cost: 3
    claw: 2
    shell: 3
    text: Your other Creatures have +1 {claw}.

  - name: Anemone
    type: Creature
    cost: 3
    claw: 2
    shell: 5
    text: Whenever an opponent plays a Creature, deal 1 damage to it.

  - name: Seahorse
    type: Creature
    cost: 3
    claw: 2
    shell: 4
    text: "**Once per turn, pay 1 {food}:** Create a [[Sprat]] token."

  - name: Herring Gull
    type: Creature
    cost: 4
    claw: 4
    shell: 3
    text: |-
      Swift.
      Whenever this attacks a player, steal 1 {food} from them.

  - name: Octopus
    type: Creature
    cost: 5
    claw: 3
    shell: 4
    text: When you play this, you may return an enemy Creature to its owner’s hand.

  - name: Old Lobster
    type: Creature
    cost: 6
    claw: 3
    shell: 4
    text: Guard. Armour 1.

  - name: Conger Eel
    type: Creature
    cost: 6
    claw: 6
    shell: 7
    text: "High tide: This has +3 {claw}."

  # Waves happen once

  - name: Full Moon
    type: Wave
    cost: 0
    text: Turn the tide. Draw a card.

  - name: Breaker
    type: Wave
    cost: 2
    text: Deal 3 damage to a Creature or a player.

  - name: Silver Shoal
    type: Wave
    cost: 3
    text: Create three [[Sprat]] tokens.

  - name: Storm Surge
    type: Wave
    cost: 4
    text: Deal 2 damage to each enemy Creature. If the tide is high, deal 2 damage to your opponent.

  # Finds stay in your pool

  - name: Kelp Forest
    type: Find
    cost: 2
    text: Your Creatures have +1 {shell}.

  - name: Rusty Anchor
    type: Find
    cost: 2
    text: If you would take damage, prevent 1 of that damage.

  - name: Bottled Letter
    type: Find
    cost: 0
    text: |-
      When you play this, draw a card.
      **Once per turn, discard a card:** Draw a card.

  # Traps are sprung on the other player’s turn

  - name: Ink Cloud
    type: Trap
    cost: 1
    text: When an enemy Creature would attack, you may spring this. If you do, cancel that attack.

  - name: Undertow
    type: Trap
    cost: 1
    text: When an opponent plays a Wave, you may spring this. If you do, cancel that Wave and draw a card.

  - name: Lobster Pot
    type: Trap
    cost: 1
    text: When an opponent plays a Creature, you may spring this. If you do, deal 3 damage to that Creature.

  # Tokens

  - {name: Sprat, type: Creature, token: true, copies: 6, claw: 1, shell: 1, text: Guard.}
  - {name: Stray Arm, type: Creature, token: true, copies: 2, claw: 2, shell: 2}
