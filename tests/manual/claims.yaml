# What the reference pages say will happen, as scenarios of their sample game.
# `says` is quoted from a page. `cards` are added as Units with 1 attack and 3 health, or as Spells if they are under `spells`.
# `with` adds the examples of that section of rules-file.md. `add` adds these rules. `recipe` is played in place of the sample.
# A turn begins with 2 more gold, so seat 1 starts with 5.

- says: you do both or neither
  spells: {Trade: "You may discard a card, then draw a card."}
  position: {seat 1: {hand: [Trade, Bolt], deck: [Wolf, Bear]}}
  moves: [play Trade, done]
  expect: {seat 1: {hand: [Bolt, Wolf]}}

- says: you draw either way
  spells: {Trade: You may discard a card. Draw a card.}
  position: {seat 1: {hand: [Trade, Bolt], deck: [Wolf, Bear]}}
  moves: [play Trade, done]
  expect: {seat 1: {hand: [Bolt, Wolf, Bear]}}

- says: discards that card and gains the gold
  spells: {Sale: Discard 2 cards. Gain 1 gold.}
  position: {seat 1: {hand: [Sale, Bolt], field: [Wolf]}}
  moves: [play Sale, discard Bolt]
  expect: {seat 1: {hand: [], gold: 6}}

- says: A cost is paid in full or not at all
  spells: {Sale: You may discard 2 cards to gain 4 gold.}
  position: {seat 1: {hand: [Sale, Bolt]}}
  moves: [play Sale]
  expect: {seat 1: {hand: [Bolt], gold: 5}, legal: [play Bolt, done]}

- says: offered only for cards whose cost can be paid
  position: {seat 1: {gold: 0, hand: [Bear, Medic]}}
  expect: {legal: [play Medic, done]}

- says: can be played even if its text would do nothing, unless the text has a requirement
  spells: {Cull: Destroy a Beast., Tame: Play this only if you control a Beast. Draw 2 cards.}
  position: {seat 1: {hand: [Cull, Tame]}}
  expect: {legal: [play Cull, done]}

- says: each opponent picks their own card
  spells: {Raid: Each opponent discards a card.}
  position: {seat 1: {hand: [Raid]}, seat 2: {hand: [Bolt, Wolf]}}
  moves: [play Raid]
  expect: {asked: 2, legal: [discard Bolt, discard Wolf]}

- says: '"the Unit with the highest attack" is the first of them'
  spells: {Topple: Destroy the Unit with the highest attack.}
  position: {seat 1: {hand: [Topple]}, seat 2: {field: [Medic, Squire]}}
  moves: [play Topple]
  expect: {seat 2: {field: [Squire]}}

- says: '"a Unit with the highest attack" lets the player choose'
  spells: {Topple: Destroy a Unit with the highest attack.}
  position: {seat 1: {hand: [Topple]}, seat 2: {field: [Medic, Squire]}}
  moves: [play Topple]
  expect: {legal: [destroy Medic, destroy Squire]}

- says: mean at least 3
  spells: {Audit: "If you have 3 gold, gain 1 life. If your gold is 3, gain 2 life. If you have exactly 5 gold, gain 4 life."}
  position: {seat 1: {hand: [Audit]}}
  moves: [play Audit]
  expect: {seat 1: {life: 25}}

- says: division rounds down unless you say "rounded up"
  spells: {Half: "Gain life equal to half your gold. Each opponent loses life equal to half your gold, rounded up."}
  position: {seat 1: {hand: [Half]}}
  moves: [play Half]
  expect: {seat 1: {life: 22}, seat 2: {life: 17}}

- says: only then is anything done
  spells: {Toll: Each player at once discards a card.}
  position: {seat 1: {hand: [Toll, Bear]}, seat 2: {hand: [Wolf]}}
  moves: [play Toll, discard Bear]
  expect: {asked: 2, seat 1: {hand: [Bear]}}

- says: A card that leaves play loses its counters, states and bonuses
  spells: {Rescue: Give a Unit +1/+1. Return it to its owner's hand.}
  position: {seat 1: {hand: [Rescue], field: [{Bear: {wounds: 2}}]}}
  moves: [play Rescue, choose Bear]
  expect: {seat 1: {hand: [{Bear: {wounds: 0, attack: 4}}]}}

- says: A card's triggers work while it is in play
  position: {seat 1: {hand: [Bolt, Medic]}}
  moves: [play Bolt, choose seat 2]
  expect: {seat 1: {life: 20}, seat 2: {life: 17}}

- says: The sentences after a trigger or a paid ability belong to it, up to the end of the line
  cards: {Imp: "When this dies, gain 1 life. Gain 2 life.\nGain 4 life."}
  position: {seat 1: {hand: [Imp]}}
  moves: [play Imp]
  expect: {seat 1: {life: 24}}

- says: It narrows the choice when they do
  cards: {Wall: Guard.}
  position: {seat 1: {field: [Wolf]}, seat 2: {field: [Wall, Bear]}}
  moves: [attack with Wolf]
  expect: {legal: [attack Wall]}

- says: A cancelled card has been paid for and played, but its text is skipped
  spells: {Hush: "When an opponent plays a Spell, you may discard this from your hand. If you do, cancel that Spell."}
  position: {seat 1: {hand: [Bolt, Wolf]}, seat 2: {hand: [Hush]}}
  moves: [play Bolt, discard Hush]
  expect: {asked: 1, seat 1: {gold: 4, discard pile: [Bolt]}, seat 2: {life: 20, hand: []}}

- says: A card *affects* you when
  spells:
    Raid: Each opponent loses 3 life.
    Ward: "When a Spell would affect you, you may reveal this from your hand. If you do, it doesn't affect you."
  players: 3
  position: {seat 1: {hand: [Raid]}, seat 2: {hand: [Ward]}}
  moves: [play Raid, reveal Ward]
  expect: {seat 2: {life: 20}, seat 3: {life: 17}}

- says: is no longer among "each player", but their cards stay where they are
  spells: {Doom: The next player loses the game. Each player gains 1 life.}
  players: 3
  position: {seat 1: {hand: [Doom, Wolf]}, seat 2: {field: [Bear]}, seat 3: {hand: [Wolf]}}
  moves: [play Doom, done]
  expect: {asked: 3, seat 2: {life: 20, field: [Bear]}, seat 3: {life: 21}}

- says: '"You win" ends the game with that winner, whatever the scores'
  spells: {Coup: You win the game.}
  position: {seat 1: {life: 1, hand: [Coup]}}
  moves: [play Coup]
  expect: {ending: won, winners: [1]}

# Timing

- says: '"At the start of your turn" triggers happen. 3. The `turn` steps are done'
  cards: {Bank: "At the start of your turn, double your gold."}
  position: {seat 1: {field: [Bank]}}
  expect: {seat 1: {gold: 8}}

- says: '"At the end of your turn" triggers happen. 5. The `cleanup` steps are done. 6. "This turn" effects end'
  add: {cleanup: Gain life equal to the total attack of your Units.}
  cards: {Clock: "At the end of your turn, double your life."}
  spells: {Rage: A Unit gets +2 attack this turn.}
  position: {seat 1: {hand: [Rage], field: [Clock]}, seat 2: {hand: [Wolf]}}
  moves: [play Rage, choose Clock, done]
  expect: {asked: 2, seat 1: {life: 43, field: [{Clock: {attack: 1}}]}}

- says: this player's "until your next turn" effects end. 2. "At the start of your turn" triggers happen
  cards:
    Clock: At the start of your turn, gain life equal to this card's attack.
    Bell: At the end of your turn, gain life equal to the total attack of enemy Units.
  spells: {Rage: Your Units get +2 attack until your next turn.}
  position: {seat 1: {hand: [Rage], field: [Clock]}, seat 2: {field: [Bell]}}
  moves: [play Rage, done, done]
  expect: {asked: 1, seat 1: {life: 22}, seat 2: {life: 23}}

- says: '"At the start of the round" triggers happen, and then the `round` steps'
  add: {round: Each player gains 1 life.}
  cards: {Dawn: "At the start of each round, double your life."}
  position: {seat 1: {field: [Dawn]}}
  expect: {seat 1: {life: 41}}

- says: '"at the end of the game" triggers happen, the `scoring` steps are done'
  add: {ends when: your gold is 5, scoring: Each player gains 1 life.}
  cards: {Will: "At the end of the game, double your life."}
  position: {seat 1: {field: [Will]}}
  moves: [done]
  expect: {ending: finished, scores: [41, 21], winners: [1]}

- says: If one cancels the event, it does not happen, nothing is paid, and nothing triggers on it
  cards: {Censor: "If an opponent would play a Spell, gain 1 life instead."}
  position: {seat 1: {hand: [Bolt], field: [Medic]}, seat 2: {field: [Censor]}}
  moves: [play Bolt]
  expect: {seat 1: {gold: 5, life: 20, hand: [Bolt]}, seat 2: {life: 21}}

- says: A replacement does not apply to what it does itself
  cards: {Sage: "If you would draw a card, draw 2 cards instead."}
  position: {seat 1: {field: [Sage], deck: [Wolf, Wolf, Bear, Bear]}}
  expect: {seat 1: {hand: [Wolf, Wolf]}}

- says: they happen just before that text
  spells: {Boon: Double your life.}
  position: {seat 1: {hand: [Boon], field: [Medic]}}
  moves: [play Boon]
  expect: {seat 1: {life: 42}}

- says: '"Draw 3 cards" is three events'
  cards: {Spy: "Whenever an opponent draws a card, gain 1 life.", Thorn: "Whenever you take damage, gain 1 gold."}
  spells: {Storm: Draw 3 cards. Deal 3 damage to each opponent.}
  position: {seat 1: {deck: [Storm, Wolf, Wolf, Wolf]}, seat 2: {field: [Spy, Thorn]}}
  moves: [play Storm]
  expect: {seat 2: {life: 21, gold: 4}}

- says: Where several replacements or several triggers answer one event, they go in this order
  # Each multiplies by 10 and adds its place in the order.
  add:
    counters: {shared: [tally]}
    always: ["Whenever a Unit dies, set the tally to the tally times 10 plus 1."]
  cards:
    Victim: When this dies, set the tally to the tally times 10 plus 2.
    Elder: Whenever a Unit dies, set the tally to the tally times 10 plus 3.
    Younger: Whenever a Unit dies, set the tally to the tally times 10 plus 4.
    Rival: Whenever a Unit dies, set the tally to the tally times 10 plus 5.
  spells:
    Omen: This turn, whenever a Unit dies, set the tally to the tally times 10 plus 6.
    Slay: Destroy a Unit.
  position:
    turn: 2
    seat 1: {field: [Rival, Victim]}
    seat 2: {hand: [Omen, Slay], field: [Elder, Younger]}
  moves: [play Omen, play Slay, destroy Victim]
  expect: {tally: 123456}

- says: A card that has left play before its place in this order comes does nothing
  cards: {Zealot: "Whenever you play a Spell, destroy each Medic."}
  position: {seat 1: {hand: [Bolt], field: [Zealot, Medic]}}
  moves: [play Bolt, choose seat 2]
  expect: {seat 1: {life: 20}}

- says: wounds them all before any dies
  cards: {Ghost: "When this dies, remove all wounds from each Bear."}
  spells: {Quake: Deal 3 damage to each Unit. Gain 1 life for each Unit.}
  position: {seat 1: {hand: [Quake]}, seat 2: {field: [Ghost, Bear]}}
  moves: [play Quake]
  expect: {seat 1: {life: 21}, seat 2: {field: [{Bear: {wounds: 0}}]}}

- says: Any rule that sets it replaces that number, and then all bonuses are added
  cards: {Captain: Your other Units have +1 attack.}
  spells: {Curse: Set a Unit's attack to 0.}
  position: {seat 1: {hand: [Curse], field: [Captain, Bear]}}
  moves: [play Curse, choose Bear]
  expect: {seat 1: {field: [Captain, {Bear: {attack: 1}}]}}

- says: A result below 0 counts as 0
  cards: {Hag: Enemy Units have -3 attack.}
  position: {seat 1: {field: [Hag]}, seat 2: {field: [Wolf]}}
  expect: {seat 2: {field: [{Wolf: {attack: 0}}]}}

# The rules file

- says: that other zone is shuffled and put under it
  spells: {Study: Draw 2 cards.}
  position: {seat 1: {deck: [Study, Wolf], discard pile: [Bear, Bear]}}
  moves: [play Study]
  expect: {seat 1: {hand: [Wolf, Bear], deck: [Bear]}}

- says: It stops at these
  with: Counters
  spells: {Surge: Gain 20 energy. Lose 30 debt. Lose 30 fame.}
  position: {seat 1: {hand: [Surge, Wolf]}}
  moves: [play Surge]
  expect: {seat 1: {energy: 10, debt: -20, fame: 0}}

- says: Under this heading, "you" is that player
  with: Headings for steps
  position: {seat 1: {deck: [Wolf]}, seat 2: {hand: [Wolf, Wolf, Bear, Bear, Bolt, Bolt]}}
  moves: [done, done]
  expect: {asked: 2, legal: [discard Wolf, discard Bear, discard Bolt]}

- says: Teammates are not opponents, and they win together
  with: Teams
  spells: {Coup: Each opponent loses 1 life. You win the game.}
  position: {seat 1: {hand: [Coup]}}
  moves: [play Coup]
  expect: {winners: [1, 3], seat 3: {life: 20}, seat 4: {life: 19}}

- says: Later parts break ties
  with: The winner
  spells: {Truce: End the game.}
  position: {seat 1: {hand: [Truce]}, seat 2: {field: [Wolf]}}
  moves: [play Truce]
  expect: {ending: ended, winners: [2], scores: [20, 20]}

- says: stands for the start of a sentence
  with: Keywords
  position: {seat 1: {hand: [Bolt], field: [Martyr], deck: [Wolf, Bear]}}
  moves: [play Bolt, choose Martyr]
  expect: {seat 1: {hand: [Wolf, Bear]}}

- says: put the sentences that run under `does`
  with: Printed words that differ
  position: {seat 1: {hand: [Tax Collector, Wolf]}}
  moves: [play Tax Collector]
  expect: {seat 1: {gold: 6}, seat 2: {gold: 2}}

- says: the label adds the place and then a number
  spells: {Slay: Destroy an enemy Unit.}
  position: {seat 1: {hand: [Slay]}, seat 2: {field: [Bear, Bear, {Bear: {wounds: 1}}]}}
  moves: [play Slay]
  expect: {legal: ["destroy Bear #1", "destroy Bear #2"]}

# Recipes

- says: makes players follow suit
  recipe: Trick-taking
  position: {leader: 1, trump suit: Leaf, seat 1: {hand: [Sun 8]}, seat 2: {hand: [Sun 1, Leaf 1]}}
  moves: [play Sun 8]
  expect: {legal: [play Sun 1]}

- says: Two teams play with trumps
  recipe: Trick-taking
  position:
    leader: 1
    trump suit: Leaf
    seat 1: {hand: [Sun 8]}
    seat 2: {hand: [Leaf 1]}
    seat 3: {hand: [Moon 8]}
    seat 4: {hand: [Sun 2]}
  moves: [play Sun 8, play Leaf 1, play Moon 8, play Sun 2]
  expect: {winners: [2, 4]}

- says: picks a card in secret and passes the rest on
  recipe: Drafting
  position: {seat 1: {hand: [Sun 1, Sun 2]}, seat 2: {hand: [Moon 1, Moon 2]}}
  moves: [draft Sun 1, draft Moon 1]
  expect: {seat 1: {hand: [Moon 2], collection: [Sun 1]}, seat 2: {hand: [Sun 2]}}

- says: until nobody but the top bidder is left
  recipe: An auction
  players: 3
  position: {deck: [Sun 8]}
  moves: [bid 2, pass, bid 3, bid 5, pass]
  expect: {seat 1: {coins: 15}, seat 2: {coins: 10, collection: [Sun 8]}}

- says: all who bid the most gain the prize's value
  recipe: Sealed bids
  players: 3
  position: {deck: [Sun 8]}
  moves: [bid 4, bid 3, bid 4]
  expect: {scores: [8, 0, 8], seat 2: {coins: 15}, seat 3: {coins: 11}}

- says: only those that the player can afford are offered
  recipe: A market row
  position: {deck: [Sun 4, Sun 5, Sun 6, Sun 7, Sun 1]}
  expect: {legal: [buy Sun 4, buy Sun 5, gain 3 coins]}

- says: a suit comes up twice and you get nothing
  recipe: Push your luck
  position: {deck: [Sun 4, Moon 5, Sun 6, Leaf 1, Moon 2, Star 1]}
  moves: [go on, go on, go on, bank]
  expect: {scores: [0, 3]}

- says: neither dies before it has struck
  recipe: Combat with blockers
  position: {seat 1: {field: [Hawk]}, seat 2: {field: [Squire]}}
  moves: [attack with Hawk, block Squire]
  expect: {graveyard: [Hawk, Squire]}

# Doing things together, and leaving play

- says: if all are out, nobody does
  spells: {Doom: Each player loses 20 life.}
  position: {seat 1: {hand: [Doom]}}
  moves: [play Doom]
  expect: {ending: lost, winners: []}

- says: For a co-operative game
  add: {teams: 1}
  spells: {Coup: You win the game.}
  position: {seat 1: {hand: [Coup]}}
  moves: [play Coup]
  expect: {ending: won, winners: [1, 2]}

- says: the later one gets nothing
  add: {zones: {shared: {market: open}}}
  spells: {Rush: Each player at once takes a card from the market.}
  position: {market: [Bear, Wolf], seat 1: {hand: [Rush]}}
  moves: [play Rush, take Bear, take Bear]
  expect: {market: [Wolf], seat 1: {hand: [Bear]}, seat 2: {hand: []}}

- says: once the word that is under way has finished
  spells: {Nap: End your turn. Gain 1 life.}
  position: {seat 1: {hand: [Nap, Wolf]}, seat 2: {hand: [Wolf]}}
  moves: [play Nap]
  expect: {asked: 2, seat 1: {life: 20, discard pile: [Nap]}}

- says: keeps its counters and bonuses until the abilities under way are over
  cards: {Jar: "When this dies, gain 1 life for each charge on it."}
  position: {seat 1: {hand: [Bolt, Wolf], field: [{Jar: {charge: 3}}]}}
  moves: [play Bolt, choose Jar]
  expect: {seat 1: {life: 23, discard pile: [{Jar: {charge: 0}}, Bolt]}}

- says: On a 5 or 6, draw a card. On 1-2, lose 1 life.
  spells: {Gamble: "Roll a die. On a 5 or 6, draw a card. On 1-2, lose 1 life."}
  position: {rolls: [6], seat 1: {hand: [Gamble], deck: [Wolf, Bear]}}
  moves: [play Gamble]
  expect: {seat 1: {life: 20, hand: [Wolf, Bear]}}

# Smaller points

- says: '"kill" works for your `destroy`, "cast" for `play`, and "tap" for `exhaust`'
  spells: {Combo: Kill each Beast. Tap each Unit. Cast a Spell.}
  position: {seat 1: {hand: [Combo, Piper, Wolf]}, seat 2: {field: [Bear, Squire]}}
  moves: [play Combo, play Piper]
  expect: {seat 1: {field: [Rat, Rat]}, seat 2: {field: [{Squire: {exhausted: true}}]}}

- says: means the first such word
  with: Words
  spells: {Study: +2 Cards.}
  position: {seat 1: {deck: [Study, Wolf, Bear]}}
  moves: [play Study]
  expect: {seat 1: {hand: [Wolf, Bear]}}

- says: if the card has several
  cards: {Adept: "Pay 1 gold: Gain 1 life.\nPay 2 gold: Gain 3 life."}
  position: {seat 1: {field: [Adept]}}
  moves: [use Adept (ability 2)]
  expect: {seat 1: {life: 23}}

- says: A loop stops by itself once a whole pass has done nothing
  spells: {Study: Draw cards until you have 5 cards in hand.}
  position: {seat 1: {deck: [Study, Wolf]}}
  moves: [play Study]
  expect: {ending: null, seat 1: {hand: [Wolf]}}

- says: In `setup`, that seat is "the active player"
  add:
    setup: [The active player becomes the champion., Each player puts a Wolf from the box into their hand.]
    ends when: the round number is 1
    match ends when: the deal number is 2
  moves: [done]
  expect: {champion: 2, asked: 2}

- says: To give everyone the same number of turns
  add: {round: "If any player has at least 5 gold, end the game."}
  position: {seat 1: {hand: [Wolf]}, seat 2: {hand: [Wolf]}}
  moves: [done, done]
  expect: {ending: ended}
