"""What has happened in a game, as typed facts. Every seat may know them all."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from deckforge.engine.events import CardPlayed, Fact
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.history import NO_MOVE, Turn
from deckforge.games.singularity.rules import LEAVE, REDRAW, Answer, Move


@dataclass(slots=True)
class BoardChanged(CardPlayed):
    move: Move
    before: Board
    after: Board
    is_by_sentence: bool = False
    """Whether a sentence had it played, so that it is not a turn's own card."""


@dataclass(slots=True)
class PutUnder(Fact):
    """The world turned up a card that it could not play."""

    number: int
    forbidden_by: str = ""
    """The sentence, if one is why."""


@dataclass(slots=True)
class Redrew(Fact):
    cards: int


@dataclass(slots=True)
class LeftGame(Fact):
    pass


def facts_of(turns: Iterable[Turn], board: Board) -> Iterator[Fact]:
    """One for each turn and for each thing that a sentence did, from the opening board on."""
    rules = board.rules
    for seat, move, after, number, order, deeds, _ in turns:
        if move == NO_MOVE:
            yield from deeds
            board = after or board
        elif isinstance(move, Answer):
            continue  # It is the first of the deeds that follow.
        elif move == LEAVE:
            yield LeftGame(seat, number)
        elif move == REDRAW:
            yield Redrew(seat, number, min(rules.settings.hand, len(order or ())))
        elif after is None:
            yield from deeds or (PutUnder(seat, number, move[0]),)
        else:
            yield BoardChanged(seat, number, rules.cards[move[0]].name, move, board, after)
            board = after
