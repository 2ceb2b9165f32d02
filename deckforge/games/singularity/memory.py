"""What sentences leave behind them, beyond the board and the hands. Every seat may know it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deckforge.engine.events import Seat
from deckforge.games.singularity.laws import NO_POINTS, Totals
from deckforge.games.singularity.rules import DealtCard, Move, SentenceAnswer


class SentenceMemory(NamedTuple):
    laid: Mapping[int, Seat] = {}
    """Who played each card, oldest first, by its `key`. Those that have left the table may linger."""
    granted: Totals = NO_POINTS
    """The points that sentences have added or removed for good."""
    skips: tuple[Seat, ...] = ()
    owed: tuple[Seat, ...] = ()
    """Extra turns, each to follow the present or the next turn of that seat."""
    turn: int = 1
    lasting: tuple[Any, ...] = ()
    """Rules that hold for a time, such as "this turn"."""
    marks: tuple[int, ...] = ()
    """The machine's counters, while any card bears a mark."""
    lately: tuple[Any, ...] = ()
    """This turn's events, of the kinds that a sentence asks after."""
    is_rough: bool = False
    """In a game that a bot only imagines: its views do not work out what a play sets off."""

    def laying(self, key: int, seat: Seat) -> "SentenceMemory":
        return self._replace(laid={**{k: each for k, each in self.laid.items() if k != key}, key: seat})

    def after(self, seat: Seat, card: DealtCard, play: Move) -> "SentenceMemory":
        if card.stays or card.is_ban:
            return self.laying(card.number if card.stays else key_of_ban_on(play[1]), seat)
        return self


def key_of_ban_on(target: int) -> int:
    """A Technology's or an Event's key is its number. A Ban may have copies, so it goes by its target."""
    return -1 - target


class Reply(NamedTuple):
    """One way to answer."""

    move: SentenceAnswer
    card: int | None = None
    seat: int | None = None
    """What it picks."""


class Query(NamedTuple):
    """What a sentence asks, and of whom."""

    seat: int
    card: int
    sentence: str
    replies: tuple[Reply, ...]
    """Only that seat may know them."""
