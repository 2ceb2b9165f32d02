"""The pieces of the printed kit, and what each card of a deck is."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.convert import list_of, one_of, whole_between, wrong
from deckforge.deck.parsing.keys import Key
from deckforge.deck.parsing.reading import Reader
from deckforge.findings.finding import Finding
from deckforge.names import listing

_EDGES = 4
_LARGEST_VALUE = 1_000_000


class Piece(StrEnum):
    GIVE = "give"
    TAKE = "take"
    LOOK = "look"
    PLAYER = "player"
    AMOUNT = "amount"
    SEAT = "seat"
    SCREEN = "screen"
    BALLOT = "ballot"
    VOTE = "vote"
    POINTS = "points"
    PURSE = "purse"
    COURIER = "courier"
    CHAIRMAN = "chairman"
    FIRST_SEAT = "first seat"
    ROUND_TRACK = "round track"
    ROUND_MARKER = "round marker"
    VOCABULARY = "vocabulary"
    REFERENCE = "reference"


GIVEN_FIELDS = {
    "piece": Key("Which piece of the kit it is.", one_of(each.value for each in Piece)),
    "value": Key("Its seat, its worth in points, or the numbers on an amount card's edges."),
}


def cards_of(deck: Deck, piece: str) -> list[Card]:
    """The printed cards of one piece, in a deck to which the ruleset has been applied."""
    wanted = Piece(piece)
    return [
        card
        for card in deck.cards
        if card.copies and "rule" in card.fields and card.fields["piece"] == wanted
    ]


def _to_edges(value: Any) -> list[int]:
    numbers = list_of(whole_between(0, _LARGEST_VALUE), commas=True)(value)
    if not 1 <= len(numbers) <= _EDGES:
        raise wrong(value, f"1 to {_EDGES} numbers, one for each edge", "write it like value: [0, 1, 2, 3]")
    return list(numbers)


_to_number = whole_between(1, _LARGEST_VALUE)
_VALUES: dict[Piece, tuple[Callable[[Any], int | list[int]], str]] = {
    Piece.PLAYER: (_to_number, "the seat that it names, like value: 2"),
    Piece.AMOUNT: (_to_edges, "the numbers on its edges, like value: [0, 1, 2, 3]"),
    Piece.SEAT: (_to_number, "its seat, like value: 2"),
    Piece.POINTS: (_to_number, "what it is worth, like value: 1"),
}
_MAY_NAME_A_SEAT = (Piece.SCREEN, Piece.BALLOT, Piece.PURSE)


def read_piece(card: Card, reader: Reader) -> tuple[Piece, int | list[int] | None] | None:
    """A card's piece and value. None, with a finding, if either cannot be made out."""
    if card.fields.get("piece") is None:
        message, hint = (
            f'"{card.name}" does not say what piece it is',
            f"add piece: with {listing(Piece, 'or')}",
        )
        reader.report(Finding("missing-piece", message, card.place_of("name"), hint))
        return None
    if not (name := reader.get(card.table_with("piece"), "piece", GIVEN_FIELDS["piece"], None)):
        return None
    piece, table = Piece(name), card.table_with("value")
    if piece in _VALUES:
        convert, meaning = _VALUES[piece]
        if table.get("value") is None:
            message = f'"{card.name}" has no value, which every {piece} piece needs'
            reader.report(Finding("missing-key", message, card.place_of("piece"), f"add {meaning}"))
        value = reader.get(table, "value", convert, None)
        return None if value is None else (piece, value)
    if piece in _MAY_NAME_A_SEAT:
        return piece, reader.get(table, "value", _to_number, None)
    if card.entry.get("value") is not None:
        message = f"a {piece} piece has no value"
        reader.report(Finding("unknown-key", message, card.entry.key_place("value"), "remove it"))
    return piece, None
