# What each card does, as a position, some moves and what must follow. `deckforge verify` plays them all.
#
# Each begins at the start of seat 1's turn, which brings 3 food at low tide and 5 at high tide.
# There is nothing to draw unless the position has a deck.

# ---------- The rules

- name: Low tide brings two cards and 3 food
  position: {tide: low, deck: [Limpet, Oyster, Blenny]}
  expect: {deck: [Blenny], seat 1: {hand: [Limpet, Oyster], food: 3}}

- name: High tide brings one card and 5 food
  position: {tide: high, deck: [Limpet, Oyster]}
  expect: {deck: [Oyster], seat 1: {hand: [Limpet], food: 5}}

- name: Food keeps, up to 9
  position: {tide: high, seat 1: {food: 7, hand: [Limpet]}}
  expect: {seat 1: {food: 9}}

- name: The tide turns when both have had a turn
  position: {tide: low, seat 1: {hand: [Limpet]}, seat 2: {hand: [Limpet]}}
  moves: [done, done]
  expect: {tide: high, asked: 1, seat 1: {food: 8}, seat 2: {food: 3}}

- name: A Creature arrives tired, and a Trap cannot be played
  position: {tide: low, seat 1: {hand: [Blenny, Limpet, Ink Cloud]}}
  moves: [play Blenny]
  expect: {legal: [play Limpet, done], seat 1: {pool: [Blenny: {tired: true}], food: 2}}

- name: There are two strikes in a turn
  position: {tide: low, seat 1: {pool: [Blenny, Limpet, Starfish], hand: [Oyster]}}
  moves: [attack with Blenny, attack seat 2, attack with Starfish, attack seat 2]
  expect: {legal: [play Oyster, done], seat 2: {pearls: 10}}

- name: Creatures that fight hurt each other at once
  position: {tide: low, seat 1: {pool: [Cleaner Wrasse]}, seat 2: {pool: [Pistol Shrimp]}}
  moves: [attack with Cleaner Wrasse, attack Pistol Shrimp]
  expect: {seat 1: {discard pile: [Cleaner Wrasse]}, seat 2: {discard pile: [Pistol Shrimp]}}

- name: Losing the last pearl loses the game
  position: {tide: low, seat 1: {pool: [Starfish]}, seat 2: {pearls: 2}}
  moves: [attack with Starfish, attack seat 2]
  expect: {winners: [1], scores: [15, 0]}

- name: At nightfall, more pearls win
  rules: {last_round: 1}
  position: {tide: low, seat 1: {pearls: 6, hand: [Limpet]}, seat 2: {pearls: 7, hand: [Limpet]}}
  moves: [done, done]
  expect: {ending: nightfall, winners: [2]}

# ---------- Creatures

- name: Glass Shrimp attacks as it arrives
  position: {tide: low, seat 1: {hand: [Glass Shrimp, Limpet]}}
  moves: [play Glass Shrimp, attack with Glass Shrimp, attack seat 2]
  expect: {rounds: 1, seat 2: {pearls: 13}}

- name: Limpet and any other Guard must be attacked first
  position: {tide: low, seat 1: {pool: [Starfish]}, seat 2: {pool: [Oyster, Limpet, Sea Urchin]}}
  moves: [attack with Starfish]
  expect: {legal: [attack Limpet, attack Sea Urchin]}

- name: Blenny dies, and its owner draws
  position: {tide: high, deck: [Limpet, Oyster], seat 1: {pool: [Starfish]}, seat 2: {pool: [Blenny]}}
  moves: [attack with Starfish, attack Blenny]
  expect: {seat 1: {hand: [Limpet]}, seat 2: {hand: [Oyster], discard pile: [Blenny]}}

- name: Shore Crab is fiercer at low tide
  position: {tide: low, seat 1: {pool: [Shore Crab]}}
  moves: [attack with Shore Crab, attack seat 2]
  expect: {seat 2: {pearls: 11}}

- name: Shore Crab is calm at high tide
  position: {tide: high, seat 1: {pool: [Shore Crab]}}
  moves: [attack with Shore Crab, attack seat 2]
  expect: {seat 2: {pearls: 13}}

- name: Hermit Crab goes home instead of dying, so the Dog Whelk goes hungry
  position: {tide: low, seat 1: {pool: [Conger Eel, Dog Whelk]}, seat 2: {pool: [Hermit Crab]}}
  moves: [attack with Conger Eel, attack Hermit Crab]
  expect: {seat 1: {food: 3}, seat 2: {hand: [Hermit Crab], pool: [], discard pile: []}}

- name: Sea Urchin stings the attacker's owner, even as it dies
  position: {tide: low, seat 1: {pool: [Starfish]}, seat 2: {pool: [Sea Urchin]}}
  moves: [attack with Starfish, attack Sea Urchin]
  expect: {seat 1: {pearls: 14}, seat 2: {pearls: 15, discard pile: [Sea Urchin]}}

- name: Moon Jelly kills whatever it hurts
  position: {tide: low, seat 1: {pool: [Conger Eel]}, seat 2: {pool: [Moon Jelly]}}
  moves: [attack with Conger Eel, attack Moon Jelly]
  expect: {seat 1: {discard pile: [Conger Eel]}, seat 2: {discard pile: [Moon Jelly]}}

- name: Moon Jelly cannot sting through armour
  position: {tide: low, seat 1: {pool: [Moon Jelly, Blenny]}, seat 2: {pool: [Old Lobster]}}
  moves: [attack with Moon Jelly, attack Old Lobster]
  expect: {seat 2: {pool: [Old Lobster: {wounds: 0}]}}

- name: Oyster makes a pearl on its owner's turn alone
  position: {tide: low, seat 1: {pool: [Oyster]}, seat 2: {pool: [Limpet]}}
  moves: [done, done]
  expect: {seat 1: {pearls: 16}, seat 2: {pearls: 15}}

- name: Dog Whelk feeds on both sides' dead
  position: {tide: low, seat 1: {pool: [Dog Whelk, Glass Shrimp]}, seat 2: {pool: [Stray Arm]}}
  moves: [attack with Glass Shrimp, attack Stray Arm]
  expect: {seat 1: {food: 5, pool: [Dog Whelk]}}

- name: Cleaner Wrasse heals a neighbour
  position: {tide: low, seat 1: {pool: [Cleaner Wrasse: {wounds: 1}, Conger Eel: {wounds: 5}]}}
  moves: [use Cleaner Wrasse, heal Conger Eel]
  expect: {seat 1: {food: 2, pool: [Cleaner Wrasse: {wounds: 1}, Conger Eel: {wounds: 0}]}}

- name: Starfish leaves an arm behind
  position: {tide: low, seat 1: {pool: [Conger Eel, Limpet]}, seat 2: {pool: [Starfish]}}
  moves: [attack with Conger Eel, attack Starfish]
  expect: {seat 2: {pool: [Stray Arm], discard pile: [Starfish]}}

- name: Pufferfish bursts over the other pool
  position: {tide: low, seat 1: {pool: [Conger Eel, Oyster]}, seat 2: {pool: [Pufferfish, Anemone]}}
  moves: [attack with Conger Eel, attack Pufferfish]
  expect:
    seat 1: {pool: [Conger Eel: {wounds: 3}, Oyster: {wounds: 2}]}
    seat 2: {pool: [Anemone: {wounds: 0}]}

- name: Pistol Shrimp fires once in a turn
  position: {tide: low, seat 1: {pool: [Pistol Shrimp]}, seat 2: {pool: [Oyster]}}
  moves: [use Pistol Shrimp, choose Oyster]
  expect: {legal: [attack with Pistol Shrimp, done], seat 1: {food: 2}, seat 2: {pool: [Oyster: {wounds: 2}]}}

- name: Fiddler Crab rallies its own pool, but not itself
  position: {tide: low, seat 1: {pool: [Fiddler Crab, Limpet]}, seat 2: {pool: [Blenny]}}
  expect: {seat 1: {pool: [Fiddler Crab: {claw: 2}, Limpet: {claw: 2}]}, seat 2: {pool: [Blenny: {claw: 2}]}}

- name: Anemone stings an enemy that arrives
  position: {tide: low, seat 1: {hand: [Limpet], pool: [Anemone]}, seat 2: {pool: [Anemone]}}
  moves: [play Limpet]
  expect: {seat 1: {pool: [Anemone, Limpet: {wounds: 1}]}}

- name: Seahorse has one Sprat in a turn
  position: {tide: high, seat 1: {pool: [Seahorse]}}
  moves: [use Seahorse]
  expect: {legal: [attack with Seahorse, done], seat 1: {food: 4, pool: [Seahorse, Sprat: {tired: true}]}}

- name: Herring Gull swoops and steals
  position: {tide: high, seat 1: {hand: [Herring Gull, Limpet]}, seat 2: {food: 2}}
  moves: [play Herring Gull, attack with Herring Gull, attack seat 2]
  expect: {seat 1: {food: 2}, seat 2: {food: 1, pearls: 11}}

- name: Octopus shows an enemy out
  position: {tide: high, seat 1: {hand: [Octopus]}, seat 2: {pool: [Conger Eel]}}
  moves: [play Octopus, return Conger Eel]
  expect: {seat 2: {pool: [], hand: [Conger Eel]}}

- name: Old Lobster guards, and shrugs off 1 damage
  position: {tide: low, seat 1: {pool: [Conger Eel, Starfish]}, seat 2: {pool: [Old Lobster]}}
  moves: [attack with Starfish, attack Old Lobster, attack with Conger Eel]
  expect: {legal: [attack Old Lobster], seat 2: {pool: [Old Lobster: {wounds: 2}]}}

- name: Conger Eel comes out at high tide
  position: {tide: high, seat 1: {pool: [Conger Eel]}}
  moves: [attack with Conger Eel, attack seat 2]
  expect: {seat 2: {pearls: 6}}

# ---------- Waves

- name: Full Moon turns the tide, and the Shore Crab with it
  position: {tide: high, deck: [Limpet, Oyster], seat 1: {hand: [Full Moon], pool: [Shore Crab]}}
  moves: [play Full Moon]
  expect: {tide: low, seat 1: {hand: [Limpet, Oyster], pool: [Shore Crab: {claw: 4}], discard pile: [Full Moon]}}

- name: Breaker goes over a Guard
  position: {tide: low, seat 1: {hand: [Breaker]}, seat 2: {pool: [Limpet]}}
  moves: [play Breaker, choose seat 2]
  expect: {seat 2: {pearls: 12}}

- name: Silver Shoal brings three Sprats
  position: {tide: low, seat 1: {hand: [Silver Shoal]}}
  moves: [play Silver Shoal]
  expect: {seat 1: {pool: [Sprat, Sprat, Sprat]}}

- name: Storm Surge at high tide reaches the other player too
  position: {tide: high, seat 1: {hand: [Storm Surge], pool: [Limpet]}, seat 2: {pool: [Oyster, Blenny]}}
  moves: [play Storm Surge]
  expect: {seat 1: {pool: [Limpet: {wounds: 0}]}, seat 2: {pearls: 13, pool: [Oyster: {wounds: 2}]}}

- name: Storm Surge at low tide stays in the pool
  position: {tide: low, seat 1: {food: 1, hand: [Storm Surge], pool: [Limpet]}, seat 2: {pool: [Oyster]}}
  moves: [play Storm Surge]
  expect: {seat 2: {pearls: 15, pool: [Oyster: {wounds: 2}]}}

# ---------- Finds

- name: Kelp Forest keeps a Creature alive
  position: {tide: low, seat 1: {pool: [Starfish, Blenny]}, seat 2: {pool: [Kelp Forest, Limpet]}}
  moves: [attack with Starfish, attack Limpet]
  expect: {seat 1: {pool: [Starfish: {shell: 4}, Blenny]}, seat 2: {pool: [Kelp Forest, Limpet: {wounds: 3}]}}

- name: Rusty Anchor softens each blow, and cannot be attacked
  position: {tide: low, seat 1: {pool: [Starfish, Blenny]}, seat 2: {pool: [Rusty Anchor]}}
  moves: [attack with Starfish, attack seat 2, attack with Blenny]
  expect: {legal: [attack seat 2], seat 2: {pearls: 13}}

- name: Bottled Letter trades one card for another
  position: {tide: high, deck: [Limpet, Octopus], seat 1: {pool: [Bottled Letter]}}
  moves: [use Bottled Letter, discard Limpet]
  expect: {seat 1: {food: 5, hand: [Octopus], discard pile: [Limpet]}}

- name: Bottled Letter brings a card when it is found
  position: {tide: high, deck: [Limpet, Octopus], seat 1: {hand: [Bottled Letter]}}
  moves: [play Bottled Letter]
  expect: {seat 1: {hand: [Limpet, Octopus], pool: [Bottled Letter]}}

# ---------- Traps

- name: Ink Cloud wastes an attack
  position: {tide: low, seat 1: {pool: [Conger Eel, Blenny]}, seat 2: {food: 1, hand: [Ink Cloud]}}
  moves: [attack with Conger Eel, attack seat 2, spring Ink Cloud]
  expect:
    seat 1: {strikes: 1, pool: [Conger Eel: {tired: true}, Blenny]}
    seat 2: {pearls: 15, food: 0, discard pile: [Ink Cloud]}

- name: Ink Cloud needs food
  position: {tide: low, seat 1: {pool: [Conger Eel, Blenny]}, seat 2: {food: 0, hand: [Ink Cloud]}}
  moves: [attack with Conger Eel, attack seat 2]
  expect: {asked: 1, seat 2: {pearls: 9, hand: [Ink Cloud]}}

- name: Undertow drags a Wave away
  position: {tide: high, deck: [Limpet, Oyster], seat 1: {hand: [Silver Shoal]}, seat 2: {food: 1, hand: [Undertow]}}
  moves: [play Silver Shoal, spring Undertow]
  expect:
    seat 1: {food: 2, pool: [], discard pile: [Silver Shoal]}
    seat 2: {food: 0, hand: [Oyster], discard pile: [Undertow]}

- name: Lobster Pot catches a Creature as it arrives
  position: {tide: high, seat 1: {hand: [Herring Gull, Limpet]}, seat 2: {food: 1, hand: [Lobster Pot]}}
  moves: [play Herring Gull, spring Lobster Pot]
  expect: {seat 1: {pool: [], discard pile: [Herring Gull]}, seat 2: {food: 0, discard pile: [Lobster Pot]}}

- name: A second Lobster Pot cannot hurt a Hermit Crab that has gone home
  position: {tide: high, seat 1: {hand: [Hermit Crab, Limpet]}, seat 2: {food: 4, hand: [Lobster Pot, Lobster Pot]}}
  moves: [play Hermit Crab, spring Lobster Pot, spring Lobster Pot, play Hermit Crab]
  expect: {seat 1: {pool: [Hermit Crab: {wounds: 0}]}}

# ---------- Tokens

- name: Sprat guards, and leaves the game when it dies
  position: {tide: low, seat 1: {pool: [Starfish, Blenny]}, seat 2: {pool: [Sprat, Sprat]}}
  moves: [attack with Starfish, attack Sprat, attack with Blenny]
  expect: {legal: [attack Sprat], seat 2: {pool: [Sprat], discard pile: []}}

- name: Stray Arm never reaches a hand
  position: {tide: high, seat 1: {hand: [Octopus]}, seat 2: {pool: [Stray Arm]}}
  moves: [play Octopus, return Stray Arm]
  expect: {seat 2: {pool: [], hand: []}}
