# yaml-language-server: $schema=cards.schema.json
# Ebb & Claw: a duel for one rock pool. Each card's text is its whole rule; the rest is in rules.yaml.
format: 1

game:
  title: Ebb & Claw
  ruleset: rules.yaml
  tagline: The tide feeds everyone. Not for long.
  # Looked up by the layouts and the rulebook. A card's picture is art/cards/ID.svg.
  inks: {ink: "#122b3c", foam: "#fcf4df", sand: "#ecd09a", red: "#b8322f", blue: "#2c5fa5", gold: "#f6b63a",
         rust: "#b4501e", pink: "#f7ab97"}
  colors: {Creature: "#17495e", Wave: "#2c5fa5", Find: "#37693e", Trap: "#63335f", Marker: "#17495e"}
  types: {Wave: happens once, Find: stays in your pool, Trap: waits in your hand}

# How each looks, and its reminder. What it does is in rules.yaml.
keywords:
  Guard: {color: "#17607a", icon: guard, reminder: Enemies must attack it first.}
  Swift: {color: "#b8322f", icon: swift, reminder: It can attack as soon as you play it.}
  Armour N: {color: "#37693e", icon: armour, reminder: Each hit on it deals N less.}
  Venom: {color: "#7b3a78", icon: venom, reminder: Any Creature that it damages dies.}
  High tide: {color: "#2c5fa5", icon: high-tide, also: high tide, reminder: Only while the tide is high.}
  Low tide: {color: "#a8481a", icon: low-tide, also: low tide, reminder: Only while the tide is low.}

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
    flavor: You will not see it coming. Or going.

  - name: Limpet
    type: Creature
    cost: 1
    claw: 1
    shell: 3
    text: Guard.
    flavor: It has made its position clear.

  - name: Blenny
    type: Creature
    cost: 1
    claw: 2
    shell: 2
    text: When this dies, draw a card.
    flavor: Everybody’s lunch, and it knows.

  - name: Shore Crab
    type: Creature
    cost: 2
    claw: 2
    shell: 3
    text: "Low tide: This has +2 {claw}."
    flavor: Never backs down. Only sideways.

  - name: Hermit Crab
    type: Creature
    cost: 2
    claw: 3
    shell: 2
    text: If this would die, return it to your hand instead.
    flavor: Between addresses.

  - name: Sea Urchin
    type: Creature
    cost: 2
    claw: 1
    shell: 3
    text: |-
      Guard.
      Whenever a Creature attacks this, that Creature’s owner loses 1 pearl.
    flavor: It has a point. Several.

  - name: Moon Jelly
    type: Creature
    cost: 2
    claw: 1
    shell: 1
    text: Guard. Venom.
    flavor: No brain, no heart, no hard feelings.

  - name: Oyster
    type: Creature
    cost: 2
    claw: 0
    shell: 4
    text: At the end of your turn, gain 1 pearl.
    flavor: Irritation, well invested.

  - name: Dog Whelk
    type: Creature
    cost: 2
    claw: 1
    shell: 3
    text: Whenever another Creature dies, gain 1 {food}.
    flavor: First at every funeral.

  - name: Cleaner Wrasse
    type: Creature
    cost: 2
    claw: 3
    shell: 3
    text: "**Pay 1 {food}:** Heal another wounded Creature."
    flavor: Open wide.

  - name: Starfish
    type: Creature
    cost: 3
    claw: 3
    shell: 4
    text: When this dies, create a [[Stray Arm]] token.
    flavor: It takes loss unusually well.

  - name: Pufferfish
    type: Creature
    cost: 4
    claw: 1
    shell: 1
    text: |-
      Guard.
      When this dies, deal 2 damage to each enemy Creature.
    flavor: Do not make it hold its breath.

  - name: Pistol Shrimp
    type: Creature
    cost: 3
    claw: 3
    shell: 3
    text: "**Once per turn, pay 1 {food}:** Deal 2 damage to an enemy Creature."
    flavor: The loudest thing in the pool.

  - name: Fiddler Crab
    type: Creature
    cost: 3
    claw: 2
    shell: 3
    text: Your other Creatures have +1 {claw}.
    flavor: All in favour, raise a claw.

  - name: Anemone
    type: Creature
    cost: 3
    claw: 2
    shell: 5
    text: Whenever an opponent plays a Creature, deal 1 damage to it.
    flavor: Not a flower.

  - name: Seahorse
    type: Creature
    cost: 3
    claw: 2
    shell: 4
    text: "**Once per turn, pay 1 {food}:** Create a [[Sprat]] token."
    flavor: A father of hundreds.

  - name: Herring Gull
    type: Creature
    cost: 4
    claw: 4
    shell: 3
    text: |-
      Swift.
      Whenever this attacks a player, steal 1 {food} from them.
    flavor: Were you eating that?

  - name: Octopus
    type: Creature
    cost: 5
    claw: 3
    shell: 4
    text: When you play this, you may return an enemy Creature to its owner’s hand.
    flavor: Shows you out, eight ways at once.

  - name: Old Lobster
    type: Creature
    cost: 6
    claw: 3
    shell: 4
    text: Guard. Armour 1.
    flavor: Has outlived three lighthouse keepers.

  - name: Conger Eel
    type: Creature
    cost: 6
    claw: 6
    shell: 7
    text: "High tide: This has +3 {claw}."
    flavor: There is more of it round the corner.

  # Waves happen once

  - name: Full Moon
    type: Wave
    cost: 0
    text: Turn the tide. Draw a card.
    flavor: The sea does as it is told.

  - name: Breaker
    type: Wave
    cost: 2
    text: Deal 3 damage to a Creature or a player.
    flavor: Every seventh one means it.

  - name: Silver Shoal
    type: Wave
    cost: 3
    text: Create three [[Sprat]] tokens.
    flavor: Nobody is in charge.

  - name: Storm Surge
    type: Wave
    cost: 4
    text: Deal 2 damage to each enemy Creature. If the tide is high, deal 2 damage to your opponent.
    flavor: The pool is briefly the sea.

  # Finds stay in your pool

  - name: Kelp Forest
    type: Find
    cost: 2
    text: Your Creatures have +1 {shell}.
    flavor: Room for everyone to hide.

  - name: Rusty Anchor
    type: Find
    cost: 2
    text: If you would take damage, prevent 1 of that damage.
    flavor: Still holding, though the ship has gone.

  - name: Bottled Letter
    type: Find
    cost: 0
    text: |-
      When you play this, draw a card.
      **Once per turn, discard a card:** Draw a card.
    flavor: To whom it may wash up.

  # Traps are sprung on the other player’s turn

  - name: Ink Cloud
    type: Trap
    cost: 1
    text: When an enemy Creature would attack, you may spring this. If you do, cancel that attack.
    flavor: Signed, in haste.

  - name: Undertow
    type: Trap
    cost: 1
    text: When an opponent plays a Wave, you may spring this. If you do, cancel that Wave and draw a card.
    flavor: What comes in must go out.

  - name: Lobster Pot
    type: Trap
    cost: 1
    text: When an opponent plays a Creature, you may spring this. If you do, deal 3 damage to that Creature.
    flavor: Free lunch. One way.

  # Tokens

  - {name: Sprat, type: Creature, token: true, copies: 6, claw: 1, shell: 1, text: Guard., flavor: One of many.}
  - {name: Stray Arm, type: Creature, token: true, copies: 2, claw: 2, shell: 2, flavor: It means to be a starfish one day.}

  # For the table. They are never in the deck.

  - {name: Tide Marker, type: Marker, token: true, copies: 1, layout: low-tide, back: high-tide, deckforge: {piece: aid}}
  - {name: Tide Table, type: Marker, token: true, copies: 1, layout: tide-table, back: summary, deckforge: {piece: aid}}
  - {name: Tally, type: Marker, token: true, layout: tally, back: summary, deckforge: {piece: aid}}
  - {name: Keywords, type: Marker, token: true, layout: keywords, back: summary, deckforge: {piece: aid}}
