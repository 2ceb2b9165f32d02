"""What sentences have done, as typed facts."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from deckforge.engine.events import Fact, Seat
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import Totals

Where = int | Literal["deck", "under the deck", "table", "out"]
"""A number is that seat's hand."""


@dataclass(slots=True)
class SentenceDeed(Fact):
    source: int | None
    """The card whose sentence it is."""
    board: Board
    """Afterwards."""
    then: tuple["SentenceDeed", ...] = field(default=(), kw_only=True)
    """What the same card went on to do before the next move."""

    def as_seen_by(self, seat: Seat) -> Self:
        return self


@dataclass(slots=True)
class CardsDeed(SentenceDeed):
    cards: tuple[int | None, ...]
    """None for one that the reader has not seen."""
    known_to: tuple[Seat, ...] | None = field(default=None, kw_only=True)
    """None for everyone."""

    def as_seen_by(self, seat: Seat) -> Self:
        if self.known_to is None or seat in self.known_to:
            return self
        return replace(self, cards=(None,) * len(self.cards))


@dataclass(slots=True)
class CardsSent(CardsDeed):
    origin: Where
    to: Where


@dataclass(slots=True)
class CardsShown(CardsDeed):
    origin: Where


@dataclass(slots=True)
class CardsOrdered(CardsDeed):
    """Top first."""


@dataclass(slots=True)
class DeckShuffled(SentenceDeed):
    pass


@dataclass(slots=True)
class DiceRolled(SentenceDeed):
    total: int
    sides: int


@dataclass(slots=True)
class TracksMoved(SentenceDeed):
    change: Totals


@dataclass(slots=True)
class TargetMoved(SentenceDeed):
    pass


@dataclass(slots=True)
class BanChanged(SentenceDeed):
    """A sentence has banned this Technology, or lifted its Ban."""

    target: int
    change: Totals


@dataclass(slots=True)
class TurnsChanged(SentenceDeed):
    what: Literal["skip", "extra turn", "skipped"]


@dataclass(slots=True)
class RuleBegun(SentenceDeed):
    sentence: str


@dataclass(slots=True)
class Answered(SentenceDeed):
    label: str
    """Empty for a reader who may not know it."""
    is_secret: bool

    def as_seen_by(self, seat: Seat) -> Self:
        return replace(self, label="") if self.is_secret and seat != self.seat else self
