"""What has happened in a game."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deckforge.engine.events import Fact, Seat
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.rules import NO_TARGET, Move

NO_MOVE: Move = (-4, NO_TARGET)
"""That of a Turn which only tells what sentences did."""


class Turn(NamedTuple):
    seat: Seat
    move: Move
    board: Board | None
    """Afterwards. None where the world could not play the card that it turned up."""
    round: int
    order: list[int] | None
    """The deck that a shuffle gave, top first. A secret."""
    deeds: tuple[Fact, ...] = ()
    luck: Mapping[str, list[Any]] = {}
    """The shuffles and rolls of those deeds, as a record gives them. A secret."""


History = tuple[Any, ...] | None
"""The earlier history, then the last Turn's fields: a chain, which copies of a state can share."""


def turns_of(history: History) -> list[Turn]:
    turns = []
    while history:
        turns.append(Turn(*history[1:]))
        history = history[0]
    return turns[::-1]
