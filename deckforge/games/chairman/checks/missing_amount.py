"""The amount cards cannot show some number of points that a player may want to name.

A proposal holds one amount card of each kind, and its amount is the sum of the numbers on top. The
sums must cover every number up to `max_points`, or else up to all the points in the game.

Bad:

    game: {ruleset: chairman}
    rules: {players: 3, start: 5, goal: 10, talk: free}
    cards:
      - {name: "{{ piece }}", copies: 9, deckforge: {each: {piece: [give, take, look]}}}
      - {name: "Player {{ value }}", piece: player, copies: 6, deckforge: {each: {value: [1..3]}}}
      - {name: "Seat {{ value }}", piece: seat, deckforge: {each: {value: [1..3]}}}
      - {name: "{{ piece }}", copies: 3, deckforge: {each: {piece: [screen, ballot, purse]}}}
      - name: "{{ piece }}"
        deckforge: {each: {piece: [courier, chairman, first seat, round track, round marker]}}
      - {name: Point, piece: points, value: 1, copies: 15}
      - {name: Vote, piece: vote, copies: 27}
      - {name: Ones, piece: amount, value: [0, 1, 2, 3], copies: 9}
      - {name: Fives, piece: amount, value: [0, 5, 10, 15], copies: 9}

Good:

    game: {ruleset: chairman}
    rules: {players: 3, start: 5, goal: 10, talk: free}
    cards:
      - {name: "{{ piece }}", copies: 9, deckforge: {each: {piece: [give, take, look]}}}
      - {name: "Player {{ value }}", piece: player, copies: 6, deckforge: {each: {value: [1..3]}}}
      - {name: "Seat {{ value }}", piece: seat, deckforge: {each: {value: [1..3]}}}
      - {name: "{{ piece }}", copies: 3, deckforge: {each: {piece: [screen, ballot, purse]}}}
      - name: "{{ piece }}"
        deckforge: {each: {piece: [courier, chairman, first seat, round track, round marker]}}
      - {name: Point, piece: points, value: 1, copies: 15}
      - {name: Vote, piece: vote, copies: 27}
      - {name: Ones, piece: amount, value: [0, 1, 2, 3], copies: 9}
      - {name: Fours, piece: amount, value: [0, 4, 8, 12], copies: 9}
"""

from collections.abc import Iterator

from deckforge.deck.model import Deck
from deckforge.findings.finding import Finding
from deckforge.games.chairman.kit import Piece, cards_of
from deckforge.games.chairman.settings import ChairmanSettings
from deckforge.games.chairman.supply import first_missing_amount, largest_useful_amount


def check(deck: Deck, settings: ChairmanSettings) -> Iterator[Finding]:
    cards = cards_of(deck, Piece.AMOUNT)
    if not cards or any("rule" not in card.fields for card in deck.cards):
        return
    if missing := first_missing_amount(deck, settings):
        largest = largest_useful_amount(settings)
        message = f"the amount cards cannot add up to {missing}, and a proposal may need up to {largest}"
        hint = f"change their numbers, or add a card with piece: amount, value: [0, {missing}]"
        hint += f"; or set max_points: {missing - 1} under rules:" if missing > 1 else ""
        yield Finding("missing-amount", message, cards[-1].place_of("value"), hint)
