"""What has happened in a game, as typed facts. Every seat may know them all."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from deckforge.engine.events import CardPlayed, Fact
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.history import Turn
from deckforge.games.singularity.rules import LEAVE, REDRAW, Move


@dataclass(slots=True)
class BoardChanged(CardPlayed):
    move: Move
    before: Board
    after: Board


@dataclass(slots=True)
class PutUnder(Fact):
    """The world turned up a card that it could not play."""

    number: int


@dataclass(slots=True)
class Redrew(Fact):
    cards: int


@dataclass(slots=True)
class LeftGame(Fact):
    pass


def facts_of(turns: Iterable[Turn], board: Board) -> Iterator[Fact]:
    """One for each turn, from the opening board on."""
    rules = board.rules
    for seat, move, after, number, order in turns:
        if move == LEAVE:
            yield LeftGame(seat, number)
        elif move == REDRAW:
            yield Redrew(seat, number, min(rules.settings.hand, len(order or ())))
        elif after is None:
            yield PutUnder(seat, number, move[0])
        else:
            yield BoardChanged(seat, number, rules.cards[move[0]].name, move, board, after)
            board = after
