"""What happens in a game, as typed facts. The story words them, and statistics count them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

Seat = int | str
"""Players count from 1. A role that is no player's, such as "world", has a name."""


@dataclass(slots=True)
class Fact:
    """One thing that happened. A game adds kinds of its own by subclassing."""

    seat: Seat | None
    round: int


@dataclass(slots=True)
class CardPlayed(Fact):
    card: str


@dataclass(slots=True)
class GameEnded(Fact):
    ending: str
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Event:
    """One thing that happened, in a plain sentence or two."""

    text: str
    seat: Seat | None
    round: int
    move: int | None
    """Its number in the record, from 1. None for what follows by itself."""
    figures: Mapping[str, int]
    """The game's running numbers afterwards."""
    cards: tuple[str, ...] = ()
    """The names of the cards concerned."""
    fact: Fact | None = field(default=None, compare=False)
    """What the text words."""


def cards_played(facts: Iterable[Fact]) -> list[str]:
    return [fact.card for fact in facts if isinstance(fact, CardPlayed)]
