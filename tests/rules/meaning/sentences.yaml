# Each text is on a card called Trial. A Spell is played from seat 1's hand before the moves; a Unit
# (1 attack, 5 health) starts in seat 1's field. `you` and `they` are seats 1 and 2, and `then` is expected.

# ---------- Counting
- spell: Gain two gold for every Beast you control.
  you: {field: [Bear, Wolf, Squire]}
  they: {field: [Bear]}
  then: {you: {gold: 4}}
- spell: Gain 1 gold for each Unit you control (max 2).
  you: {field: [Bear, Wolf, Squire]}
  then: {you: {gold: 2}}
- spell: +1 gold per 2 cards in your hand (rounded up).
  you: {hand: [Bear, Bear, Squire]}
  then: {you: {gold: 2}}
- spell: Gain 1 gold for each differently named Unit you have in play.
  you: {field: [Bear, Bear, Squire]}
  they: {field: [Knight]}
  then: {you: {gold: 2}}
- spell: Gain 5 gold for each pair of cards with the same tribe in your hand.
  you: {hand: [Bear, Hawk, Hawk, Squire, Knight, Adept]}
  then: {you: {gold: 10}}
- spell: Gain 3 gold for each set of a Beast, a Soldier and a Mage you control.
  you: {field: [Bear, Bear, Squire, Knight, Adept]}
  they: {field: [Adept]}
  then: {you: {gold: 3}}
- spell: Discard your hand. Gain that much gold.
  you: {hand: [Bear, Squire]}
  then: {you: {gold: 2, hand: []}}
- spell: Gain 5 life. If you have 10 or less life, gain 8 instead.
  you: {life: 10}
  then: {you: {life: 18}}
- spell: Steal 3 gold from each opponent.
  they: {gold: 2}
  then: {you: {gold: 2}, they: {gold: 0}}
- spell: Each opponent gives you 1 gold.
  they: {gold: 2}
  then: {you: {gold: 1}, they: {gold: 1}}
- spell: Roll a die. Gain 2 gold. On a 5 or 6, gain life equal to the result. On 1-2, lose 1 life.
  rolls: [5]
  then: {you: {gold: 2, life: 25}}
- spell: Flip a coin. If heads, gain 1 gold; if tails, gain 1 mana.
  rolls: [2]
  then: {you: {gold: 0, mana: 1}}
- spell: Gain 1 gold. Repeat this twice.
  then: {you: {gold: 3}}

# ---------- Choices and costs
- spell: You may discard a card. If you do, gain 3 gold.
  you: {hand: [Bear]}
  moves: [done]
  then: {you: {gold: 0, hand: [Bear]}}
- spell: You may discard a card for +3 gold.
  you: {hand: [Bear]}
  moves: [discard Bear]
  then: {you: {gold: 3}}
- spell: Discard a Spell. If you can't, lose 2 life.
  you: {hand: [Bear]}
  then: {you: {life: 18}}
- spell: "Choose two: gain 1 gold; gain 1 mana; gain 1 life."
  moves: [gain 1 mana]
  then: {legal: [gain 1 gold, gain 1 life]}
- spell: "Choose one:\n• Gain 3 life.\n• Gain 1 gold."
  then: {legal: [gain 3 life, gain 1 gold]}
- spell: Each opponent loses 3 life unless they pay 1 gold.
  they: {gold: 1}
  moves: [pay 1 gold]
  then: {they: {life: 20, gold: 0}}
- spell: Each opponent sacrifices a Unit. Each opponent who can't loses 3 life.
  then: {they: {life: 17}}
- spell: Discard 2 cards of the same tribe.
  you: {hand: [Bear, Hawk, Squire]}
  moves: [choose Beast]
  then: {legal: [discard Bear, discard Hawk]}
- spell: Discard 2 different cards.
  you: {hand: [Bear, Bear, Squire]}
  moves: [discard Bear]
  then: {legal: [discard Squire]}
- spell: Destroy a Knight.
  you: {field: [Knight]}
  they: {field: [Knight]}
  then: {legal: ["destroy Knight in seat 1's field", "destroy Knight in seat 2's field"]}
- spell: Deal 3 damage divided as you choose among any number of enemy Units.
  they: {field: [Bear, Knight]}
  moves: [choose Bear, choose Knight, choose Bear]
  then: {they: {field: [Bear: {wounds: 2}, Knight: {wounds: 1}]}}
- unit: "2 mana, Exhaust: Gain 1 gold."
  you: {mana: 5}
  moves: [use Trial]
  then: {you: {mana: 3, gold: 1, field: [Trial: {exhausted: true}]}, legal: [wait, done]}
- unit: "Pay X mana: Gain X life."
  you: {mana: 5}
  moves: [use Trial, pay 4]
  then: {you: {mana: 1, life: 24}}
- unit: "Sacrifice this: Gain gold equal to the number of charge counters on this."
  marks: {charge: 3}
  moves: [use Trial]
  then: {you: {gold: 3}}

# ---------- What a pronoun means
- spell: Reveal the top 3 cards of your deck. Put the Beasts into your hand and discard the rest.
  you: {deck: [Bear, Squire, Hawk, Knight]}
  then: {you: {hand: [Bear, Hawk], deck: [Knight], graveyard: [Squire, Trial]}}
- spell: Draw 2 cards. Each opponent with 2 or more cards in hand discards one of them.
  you: {deck: [Bear, Bear]}
  they: {hand: [Squire, Knight]}
  then: {asked: 2, legal: [discard Squire, discard Knight]}
- spell: An opponent reveals their hand. Choose a Spell from it. They discard it.
  they: {hand: [Squire, Bolt]}
  moves: [choose seat 2, choose Bolt]
  then: {they: {hand: [Squire]}}
- spell: Name a card. Reveal the top card of your deck. If you guessed right, gain 5 gold.
  you: {deck: [Bear]}
  moves: [name Bear]
  then: {you: {gold: 5}}
- spell: Name a card. If an opponent has that card in their hand, gain 5 gold.
  they: {hand: [Bear]}
  moves: [name Bear]
  then: {you: {gold: 5}}
- spell: Discard 2 cards. If you discarded a Spell this way, gain 5 gold.
  you: {hand: [Bear, Squire, Bolt]}
  moves: [discard Bear, discard Squire]
  then: {you: {gold: 0}}
- spell: Return all Units to their owners' hands.
  you: {field: [Bear]}
  they: {field: [Squire]}
  then: {you: {hand: [Bear]}, they: {hand: [Squire]}}
- spell: Deal 3 damage to a Unit. Destroy it.
  you: {field: [Bear]}
  they: {field: [Sapper]}
  moves: [choose Sapper]
  then: {you: {field: [Bear: {wounds: 2}]}}
- held: When an enemy Unit attacks, you may discard this to destroy it.
  turn: 2
  they: {field: [Bear]}
  moves: [attack with Bear, attack seat 1, discard Trial]
  then: {they: {graveyard: [Bear]}}
- held: When this enters play, if you control another Beast, it gains +2 attack.
  you: {field: [Bear]}
  moves: [play Trial]
  then: {you: {field: [Bear: {attack: 4}, Trial: {attack: 3}]}}

# ---------- Moving cards
- spell: Draw cards until you draw a Spell.
  you: {deck: [Bear, Bolt, Squire]}
  then: {you: {hand: [Bear, Bolt]}}
- spell: Exchange a Unit you control with an enemy Unit.
  you: {field: [Squire]}
  they: {field: [Bear]}
  moves: [swap Squire, swap Bear]
  then: {you: {field: [Bear]}, they: {field: [Squire]}}
- spell: Discard a card that matches the tribe or cost of the top card of your deck.
  you: {deck: [Squire], hand: [Knight, Bolt, Bear]}
  then: {legal: [discard Knight, discard Bolt]}
- spell: Summon two 2/1 Wolf tokens.
  then: {you: {field: [Wolf, Wolf]}}
- spell: Gain control of an enemy Unit until end of turn.
  they: {field: [Bear]}
  moves: [take Bear, done]
  then: {they: {field: [Bear]}}

# ---------- Triggers
- unit: Gain 1 gold at the start of your turn.
  moves: [done, done]
  then: {you: {gold: 2}}
- unit: Whenever this kills a Unit, gain 2 gold.
  they: {field: [Wolf]}
  moves: [attack with Trial, attack Wolf]
  then: {you: {gold: 2}}
- held: When you play or discard this, gain 1 gold.
  you: {hand: [Squire], mana: 1}
  moves: [play Trial, play Squire]
  then: {you: {gold: 1}}
- held: This enters play with 3 charge counters.
  moves: [play Trial]
  then: {you: {field: [Trial: {charge: 3}]}}
- held: If you play this, gain 1 gold.
  moves: [play Trial]
  then: {you: {gold: 1}}
- spell: "At the start of your next turn:\n+1 gold\n+1 life"
  moves: [done]
  then: {you: {gold: 0, life: 20}}
- spell: "Now and at the start of your next turn: +2 gold."
  moves: [done, done]
  then: {you: {gold: 4}}
- spell: Choose a Unit. At the end of the turn, destroy it.
  they: {field: [Bear]}
  moves: [choose Bear, done]
  then: {they: {graveyard: [Bear]}}

# ---------- Replacement
- unit: If this would be dealt damage, prevent 1 of it.
  you: {hand: [Bolt], mana: 1}
  moves: [play Bolt, choose Trial]
  then: {you: {field: [Trial: {wounds: 2}]}}
- unit: If a Spell you control would deal damage, it deals double that damage instead.
  you: {hand: [Bolt], mana: 1}
  moves: [play Bolt, choose seat 2]
  then: {they: {life: 14}}
- spell: Prevent the next 4 damage that would be dealt to you this turn.
  you: {hand: [Bolt, Bolt], mana: 2}
  moves: [play Bolt, choose seat 1, play Bolt, choose seat 1]
  then: {you: {life: 18}}
- spell: This turn, if you would gain gold, gain twice that much instead. Then gain 2 gold.
  then: {you: {gold: 4}}

# ---------- What lasts
- spell: Target Unit gets +2 attack and gains Guard until end of turn.
  you: {field: [Bear]}
  moves: [choose Bear, done]
  then: {you: {field: [Bear: {attack: 4, Guard: 0}]}}
- spell: The next Unit you play this turn costs 3 less.
  you: {hand: [Knight, Knight]}
  moves: [play Knight]
  then: {legal: [wait, done]}
- unit: The first Spell you play each turn costs 1 less.
  you: {hand: [Rally, Rally], mana: 1}
  moves: [play Rally, play Rally]
  then: {you: {mana: 0}}
- spell: An opponent can't attack during their next turn.
  they: {field: [Bear]}
  moves: [choose seat 2, done]
  then: {asked: 2, legal: [wait, done]}
- spell: An enemy Unit becomes exhausted until your next turn.
  they: {field: [Bear]}
  moves: [choose Bear, done, done]
  then: {they: {field: [Bear: {exhausted: false}]}}
- unit: This can't attack unless you control another Soldier.
  then: {legal: [wait, done]}
- held: If you have a Knight in your hand, you must play this.
  you: {hand: [Knight], mana: 3}
  then: {legal: [play Trial, wait, done]}
- unit: No player may play Spells.
  you: {hand: [Bolt, Squire], mana: 1}
  then: {legal: [play Squire, attack with Trial, wait, done]}
- unit: When a Unit enters play, return it to its owner's hand. Deal 1 damage to it.
  you: {hand: [Bear], mana: 4}
  moves: [play Bear]
  then: {you: {hand: [Bear: {wounds: 0}]}}
- spell: The next time you would take damage, prevent it.
  you: {hand: [Bolt, Bolt], mana: 2}
  moves: [play Bolt, choose seat 1, play Bolt, choose seat 1]
  then: {you: {life: 17}}
- unit: When you play your second Spell each turn, gain 5 gold.
  you: {hand: [Rally, Rally, Rally], mana: 3}
  moves: [play Rally, play Rally, play Rally]
  then: {you: {gold: 5}}
- unit: "Pay 1 life: If a Unit entered play this turn, gain 1 gold."
  you: {hand: [Squire], mana: 1}
  moves: [use Trial, play Squire, use Trial]
  then: {you: {gold: 1}}
- unit: The first time this would take damage each game, prevent it.
  you: {hand: [Bolt, Bolt], mana: 2}
  moves: [play Bolt, choose Trial, done, done, play Bolt, choose Trial]
  then: {you: {field: [Trial: {wounds: 3}]}}
- held: Discard this when you take 3 or more damage. Gain 5 gold.
  you: {hand: [Bolt, Bolt], mana: 2}
  moves: [play Bolt, choose seat 1, done, play Bolt, choose seat 1, discard Trial]
  then: {you: {gold: 5}}
- spell: Each player passes a card to the player on their left.
  you: {hand: [Bear]}
  they: {hand: [Squire]}
  moves: [pass Bear]
  then: {legal: [pass Squire]}
- spell: Discard a card. Gain 1 gold per 2 mana it costs. Reveal your hand. Gain 1 life for each Spell in it.
  you: {hand: [Bear, Bolt]}
  moves: [discard Bear]
  then: {you: {gold: 2, life: 21}}
- unit: Each pair of Beasts is worth 5.
  you: {field: [Bear, Hawk, Wolf]}
  they: {field: [Bear]}
  then: {you: {field: [Bear, Hawk, Wolf, Trial: {worth: 5}]}}
- unit: When this has 4 or more wounds, return it to your hand.
  you: {hand: [Bolt], mana: 1}
  marks: {wounds: 1}
  moves: [play Bolt, choose Trial]
  then: {you: {hand: [Trial]}}
- spell: Refill your hand to 2 cards. Lose 1 life for each card left in your deck.
  you: {deck: [Bear, Bear, Squire], hand: [Bolt]}
  then: {you: {hand: [Bolt, Bear], life: 18}}
- spell: Swap a card in your hand with a card of the same cost in your graveyard.
  you: {hand: [Squire], graveyard: [Bolt, Bear]}
  moves: [swap Squire]
  then: {legal: [swap Bolt]}
- spell: Summon two Wolves. They gain +1 attack.
  then: {you: {field: [Wolf: {attack: 3}, Wolf: {attack: 3}]}}
- spell: Destroy every Unit whose attack is at least its health.
  they: {field: [Bear, Knight]}
  then: {they: {field: [Bear]}}
