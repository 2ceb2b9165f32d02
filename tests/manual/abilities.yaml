# What the example abilities of rules-sentences.md do. "This" is the card with the text: a Soldier with 1 attack and 3 health.
# Seat 1 starts its turn with 5 gold. A Squire is put in each hand, so that the turn does not pass by itself.

"Pay 1 gold, discard a card: Deal 2 damage to a Unit.":
  position: {seat 1: {hand: [Bolt], field: [This]}, seat 2: {field: [Bear]}}
  moves: [use This, discard Bolt, choose Bear]
  expect: {seat 1: {gold: 4, discard pile: [Bolt]}, seat 2: {field: [{Bear: {wounds: 2}}]}}
"Exhaust this: Gain 1 gold.":
  position: {seat 1: {field: [This]}}
  moves: [use This]
  expect: {seat 1: {gold: 6}, legal: [play Squire, done]}
"Pay 1 gold: Gain 2 life. Use this only once per turn.":
  position: {seat 1: {field: [This]}}
  moves: [use This]
  expect: {seat 1: {gold: 4, life: 22}, legal: [play Squire, attack with This, done]}
When this is discarded, gain 2 gold.:
  position: {seat 1: {hand: [This], field: [Scribe]}}
  moves: [use Scribe, discard This]
  expect: {seat 1: {gold: 7}}
Whenever this attacks, gain 1 gold.:
  position: {seat 1: {field: [This, Wolf]}}
  moves: [attack with This, attack seat 2, attack with Wolf, attack seat 2]
  expect: {seat 1: {gold: 6}, seat 2: {life: 17}}
Whenever this deals damage to a player, draw a card.:
  position: {seat 1: {field: [This], deck: [Wolf, Bear]}}
  moves: [attack with This, attack seat 2]
  expect: {seat 1: {deck: 0}}
Whenever an opponent draws a card, they lose 1 life.:
  position: {seat 1: {deck: [Wolf]}, seat 2: {field: [This]}}
  expect: {seat 1: {life: 19}, seat 2: {life: 20}}
Whenever another Unit you control dies, gain 1 gold.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This, Wolf]}}
  moves: [play Bolt, choose Wolf]
  expect: {seat 1: {gold: 4}, seat 2: {gold: 4}}
Whenever a Beast takes damage, gain that much life.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This, Bear]}}
  moves: [play Bolt, choose Bear]
  expect: {seat 2: {life: 23}}
Whenever you gain life, gain 1 gold.:
  position: {seat 1: {hand: [Bolt], field: [This, Medic]}}
  moves: [play Bolt, choose seat 2]
  expect: {seat 1: {gold: 5}}
When this enters play, draw a card.:
  position: {seat 1: {hand: [This], deck: [Wolf, Bear, Bear]}}
  moves: [play This, play Wolf]
  expect: {seat 1: {deck: 1}}
The first time you play a Spell each turn, draw a card.:
  position: {seat 1: {hand: [Bolt, Bolt], field: [This], deck: [Wolf, Bear, Bear]}}
  moves: [play Bolt, choose seat 2, play Bolt, choose seat 2]
  expect: {seat 1: {deck: 1}}
The next time you play a Unit, draw a card.:
  position: {seat 1: {hand: [This, Wolf], deck: [Wolf, Bear, Bear]}}
  moves: [play This, play Wolf, play Wolf]
  expect: {seat 1: {deck: 1}}
Create a Rat. At the end of this turn, destroy it.:
  position: {seat 1: {hand: [This]}}
  moves: [play This, done]
  expect: {asked: 2, seat 1: {field: [This], discard pile: [Rat]}}
Enemy Beasts have -1/-1.:
  position: {seat 1: {field: [This]}, seat 2: {field: [Wolf, Bear]}}
  expect: {seat 2: {field: [{Bear: {attack: 3, health: 4}}]}}
Your Soldiers have Guard.:
  position: {seat 1: {field: [Wolf]}, seat 2: {field: [This, Medic, Bear]}}
  moves: [attack with Wolf]
  expect: {legal: [attack This, attack Medic]}
This has +1 attack for each other Beast you control.:
  position: {seat 1: {field: [This, Wolf, Bear]}, seat 2: {field: [Bear]}}
  expect: {seat 1: {field: [{This: {attack: 3}}, Wolf, Bear]}}
While you have at least 5 gold, this has +2 attack.:
  position: {seat 1: {field: [This]}}
  moves: [attack with This, attack seat 2, play Squire]
  expect: {seat 2: {life: 17}, seat 1: {field: [{This: {attack: 1}}, Squire]}}
Your Spells cost 1 less.:
  position: {seat 1: {hand: [Bolt, Wolf], field: [This]}}
  moves: [play Bolt, choose seat 2, play Wolf]
  expect: {seat 1: {gold: 4}}
Your Spells deal 1 more damage.:
  position: {seat 1: {hand: [Bolt], field: [This]}}
  moves: [play Bolt, choose seat 2, attack with This, attack seat 2]
  expect: {seat 2: {life: 15}}
This takes 1 less damage.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This]}}
  moves: [play Bolt, choose This]
  expect: {seat 2: {field: [{This: {wounds: 2}}]}}
This cannot attack.:
  position: {seat 1: {field: [This, Wolf]}}
  expect: {legal: [play Squire, attack with Wolf, done]}
Your opponents cannot play Spells.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This]}}
  expect: {legal: [play Squire, done]}
This cannot be destroyed.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This]}}
  moves: [play Bolt, choose This]
  expect: {asked: 1, seat 2: {field: [This]}}
You cannot gain life.:
  position: {seat 1: {hand: [Bolt], field: [This, Medic]}}
  moves: [play Bolt, choose seat 2]
  expect: {seat 1: {life: 20}}
This can only attack Units.:
  position: {seat 1: {field: [This]}, seat 2: {field: [Bear]}}
  moves: [attack with This]
  expect: {legal: [attack Bear]}
If this would die, return it to its owner's hand instead.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This]}}
  moves: [play Bolt, choose This]
  expect: {seat 2: {hand: [Squire, This], discard pile: []}}
If you would draw a card, you may gain 2 gold instead.:
  position: {seat 1: {field: [This], deck: [Wolf]}}
  moves: [gain 2 gold]
  expect: {seat 1: {gold: 7, deck: 1}}
If you would take damage, deal that much damage to this instead.:
  position: {seat 1: {field: [Wolf]}, seat 2: {field: [This]}}
  moves: [attack with Wolf, attack seat 2]
  expect: {seat 2: {life: 20, field: [{This: {wounds: 2}}]}}
If a Unit would take damage, it takes twice that much damage instead.:
  position: {seat 1: {field: [This, Wolf]}, seat 2: {field: [Bear]}}
  moves: [attack with Wolf, attack Bear]
  expect: {seat 2: {field: [{Bear: {wounds: 4}}]}}
If this would take damage, prevent that damage.:
  position: {seat 1: {hand: [Bolt]}, seat 2: {field: [This]}}
  moves: [play Bolt, choose This]
  expect: {seat 2: {field: [{This: {wounds: 0}}]}}
Prevent all damage to you until your next turn.:
  position: {seat 1: {hand: [This]}, seat 2: {hand: [Bolt]}}
  moves: [play This, done, play Bolt, choose seat 1]
  expect: {seat 1: {life: 20}}
When a Unit would attack you, you may discard this from your hand. If you do, cancel it.:
  position: {seat 1: {field: [Wolf]}, seat 2: {hand: [This]}}
  moves: [attack with Wolf, attack seat 2, discard This]
  expect: {seat 2: {life: 20, discard pile: [This]}}
When an opponent plays a Unit, you may play this from your hand.:
  position: {seat 1: {hand: [Wolf]}, seat 2: {hand: [This]}}
  moves: [play Wolf, play This]
  expect: {asked: 1, seat 2: {field: [This]}}
