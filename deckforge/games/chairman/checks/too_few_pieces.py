"""The kit has too few of some piece for its `players`.

Each player needs three of each verb, of each kind of amount card and of each other player's card; a
vote for every proposal; `start` points; and a seat card, a screen, a ballot and a purse. The table needs
one each of the rest. A deck with only `reference` cards is for play on a computer, and needs nothing.

Bad:

    game: {ruleset: chairman}
    rules: {players: 3, start: 5, goal: 10, talk: free, max_points: 4}
    cards:
      - {name: "{{ piece }}", copies: 9, deckforge: {each: {piece: [give, take, look]}}}
      - {name: "Player {{ value }}", piece: player, copies: 6, deckforge: {each: {value: [1..3]}}}
      - {name: "Seat {{ value }}", piece: seat, deckforge: {each: {value: [1..3]}}}
      - {name: "{{ piece }}", copies: 3, deckforge: {each: {piece: [screen, ballot, purse]}}}
      - name: "{{ piece }}"
        deckforge: {each: {piece: [courier, chairman, first seat, round track, round marker]}}
      - {name: Amount, piece: amount, value: [1, 2, 3, 4], copies: 9}
      - {name: Point, piece: points, value: 1, copies: 12}
      - {name: Vote, piece: vote, copies: 27}

Good:

    game: {ruleset: chairman}
    rules: {players: 3, start: 5, goal: 10, talk: free, max_points: 4}
    cards:
      - {name: "{{ piece }}", copies: 9, deckforge: {each: {piece: [give, take, look]}}}
      - {name: "Player {{ value }}", piece: player, copies: 6, deckforge: {each: {value: [1..3]}}}
      - {name: "Seat {{ value }}", piece: seat, deckforge: {each: {value: [1..3]}}}
      - {name: "{{ piece }}", copies: 3, deckforge: {each: {piece: [screen, ballot, purse]}}}
      - name: "{{ piece }}"
        deckforge: {each: {piece: [courier, chairman, first seat, round track, round marker]}}
      - {name: Amount, piece: amount, value: [1, 2, 3, 4], copies: 9}
      - {name: Point, piece: points, value: 1, copies: 15}
      - {name: Vote, piece: vote, copies: 27}
"""

from collections.abc import Iterator

from deckforge.deck.model import Deck
from deckforge.engine.deck_reading import setting_place
from deckforge.findings.finding import Finding
from deckforge.games.chairman.kit import Piece, cards_of
from deckforge.games.chairman.settings import ChairmanSettings
from deckforge.games.chairman.supply import Need, is_kit, needs
from deckforge.names import counted


def check(deck: Deck, settings: ChairmanSettings) -> Iterator[Finding]:
    # A card that could not be made out may be the very piece that seems to be missing.
    if not is_kit(deck) or any("rule" not in card.fields for card in deck.cards):
        return
    for need in needs(deck, settings):
        if need.held < need.wanted:
            yield _shortage(need, deck, settings.players)
    points = cards_of(deck, Piece.POINTS)
    if points and all(card.fields["value"] > 1 for card in points):
        message, hint = "no points piece is worth 1, so 1 point cannot be paid", "add one with value: 1"
        yield Finding("too-few-pieces", message, points[0].place_of("value"), hint)


def _shortage(need: Need, deck: Deck, players: int) -> Finding:
    short = need.wanted - need.held
    message = (
        f"the kit is {counted(short, need.noun)}{need.which} short: "
        f"it has {need.held:,}, and {players} players need {need.wanted:,}"
    )
    if not need.cards:
        value = f", value: {need.value}" if need.value else ""
        hint = f"add a card with piece: {need.piece}{value}, copies: {short}"
        return Finding("too-few-pieces", message, setting_place(deck, "players"), hint)
    card = need.cards[0]
    worth = card.fields["value"] if need.piece is Piece.POINTS else 1
    hint = f'give "{card.name}" copies: {card.copies + -(-short // worth)}'
    return Finding("too-few-pieces", message, card.place_of("copies"), hint)
