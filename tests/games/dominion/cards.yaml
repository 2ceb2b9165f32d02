# A test deck. Its mechanics are those of the base set of Dominion, by Donald X. Vaccarino.
format: 1
game: {title: A deck-builder, ruleset: rules.yaml}
defaults: {copies: 10, type: Action}

cards:
  - {name: Copper, type: Treasure, cost: 0, copies: 60, text: +1 coin.}
  - {name: Silver, type: Treasure, cost: 3, copies: 40, text: +2 coins.}
  - {name: Gold, type: Treasure, cost: 6, copies: 30, text: +3 coins.}
  - {name: Estate, type: Victory, cost: 2, copies: 24, text: Worth 1 point.}
  - {name: Duchy, type: Victory, cost: 5, copies: 12, text: Worth 3 points.}
  - {name: Province, type: Victory, cost: 8, copies: 12, text: Worth 6 points.}
  - {name: Curse, type: Curse, cost: 0, copies: 30, text: Worth -1 point.}
  - name: Cellar
    cost: 2
    text: +1 Action. Discard any number of cards, then draw that many.
  - name: Chapel
    cost: 2
    text: Trash up to 4 cards.
  - name: Moat
    cost: 2
    type: Action, Reaction
    text: |-
      +2 Cards.
      When an Attack would affect you, you may reveal this from your hand. If you do, it doesn't affect you.
  - name: Harbinger
    cost: 3
    text: +1 Card. +1 Action. You may topdeck a card from your discard pile.
  - name: Merchant
    cost: 3
    text: |-
      +1 Card. +1 Action.
      When you play a Silver, if you have exactly one Silver in play, +1 coin.
  - name: Vassal
    cost: 3
    text: +2 coins. Discard the top card of your deck. If it is an Action, you may play it.
  - name: Village
    cost: 3
    text: +1 Card. +2 Actions.
  - name: Workshop
    cost: 3
    text: Gain a card costing 4 or less.
  - name: Bureaucrat
    cost: 4
    type: Action, Attack
    text: Gain a Silver onto your deck. Each opponent topdecks a Victory card.
  - name: Gardens
    cost: 4
    type: Victory
    text: This is worth 1 point for every 10 cards you own.
  - name: Militia
    cost: 4
    type: Action, Attack
    text: +2 coins. Each opponent discards down to 3 cards.
  - name: Moneylender
    cost: 4
    text: You may trash a Copper. If you do, +3 coins.
  - name: Poacher
    cost: 4
    text: +1 Card. +1 Action. +1 coin. Discard a card for each empty supply pile.
  - name: Remodel
    cost: 4
    text: Trash a card. Then gain a card costing up to 2 more than it.
  - name: Smithy
    cost: 4
    text: +3 Cards.
  - name: Throne Room
    cost: 4
    text: Play an Action twice.
  - name: Bandit
    cost: 5
    type: Action, Attack
    text: >-
      Gain a Gold. Each opponent reveals the top 2 cards of their deck, trashes the cheapest revealed non-
      Copper Treasure, and discards the rest.
  - name: Council Room
    cost: 5
    text: +4 Cards. +1 Buy. Each opponent draws a card.
  - name: Festival
    cost: 5
    text: +2 Actions. +1 Buy. +2 coins.
  - name: Laboratory
    cost: 5
    text: +2 Cards. +1 Action.
  - name: Library
    cost: 5
    text: >-
      Until you have 7 cards in hand, draw a card, and if it is an Action, set it aside or keep it. Then
      discard your set-aside cards.
  - name: Market
    cost: 5
    text: +1 Card. +1 Action. +1 Buy. +1 coin.
  - name: Mine
    cost: 5
    text: >-
      You may trash a Treasure. If you do, gain a Treasure costing up to 3 more than it into your hand.
  - name: Sentry
    cost: 5
    text: >-
      +1 Card. +1 Action. Look at the top 2 cards of your deck. Trash any number of them, then discard any
      number of the rest. Put the rest back in any order.
  - name: Witch
    cost: 5
    type: Action, Attack
    text: +2 Cards. Each opponent gains a Curse.
  - name: Artisan
    cost: 6
    text: Gain a card costing 5 or less into your hand, then topdeck a card.
