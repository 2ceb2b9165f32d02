format: 1
game: {title: Arena, ruleset: rules.yaml}
defaults: {copies: 4, type: Unit}

cards:
  - {name: Squire, tribe: Soldier, cost: 1, attack: 1, health: 2}
  - {name: Knight, tribe: Soldier, cost: 3, attack: 3, health: 3}
  - {name: Bear, tribe: Beast, cost: 4, attack: 4, health: 5}
  - {name: Wolf, tribe: Beast, cost: 1, attack: 2, health: 1, token: true}
  - {name: Sentinel, tribe: Soldier, cost: 2, attack: 1, health: 4, text: Guard. Armor 1.}
  - {name: Hawk, tribe: Beast, cost: 2, attack: 2, health: 1, text: Swift.}
  - {name: Captain, tribe: Soldier, cost: 3, attack: 2, health: 2, text: Your other Units have +1 attack.}
  - name: Sapper
    tribe: Soldier
    cost: 2
    attack: 1
    health: 1
    text: When this dies, deal 2 damage to each enemy Unit.
  - name: Bodyguard
    tribe: Soldier
    cost: 3
    attack: 1
    health: 4
    text: If you would take damage, deal that much damage to this instead.
  - name: Adept
    tribe: Mage
    cost: 2
    attack: 1
    health: 2
    text: "Pay 2 mana: Deal 1 damage to a Unit."
  - {name: Bolt, type: Spell, cost: 1, text: Deal 3 damage to any target.}
  - {name: Howl, type: Spell, cost: 3, text: Create two Wolves.}
  - {name: Rally, type: Spell, cost: 1, text: Your Units get +1/+1 until end of turn.}
  - name: Hush
    type: Spell
    cost: 0
    text: When an opponent plays a Spell, you may discard this from your hand. If you do, cancel that Spell.
  - {name: Idol, type: Relic, cost: 2, text: "At the start of your turn, gain 1 gold."}
