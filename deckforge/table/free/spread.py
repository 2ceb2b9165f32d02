"""Where everything lies at a table with no rules. It is copied before it changes, which allows undo."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from deckforge.engine.game import IllegalMove

ALL_SEATS = -1
DISCARDS, MIDDLE = "discards", "table"


class Area(NamedTuple):
    name: str
    shape: Literal["pile", "row", "hand"]
    seat: int | None = None


class Laid(NamedTuple):
    """One card, as it lies."""

    face: int
    home: str
    """The pile in which it began."""
    handle: int = 0
    """What moves call it. It changes whenever the card moves, so that nobody can follow a hidden one."""
    is_up: bool = False
    is_turned: bool = False
    known_by: int = 0
    """The seats that see it though it is face down, as bits."""
    counters: Mapping[str, int] = {}

    @property
    def seen_by(self) -> int:
        return ALL_SEATS if self.is_up else self.known_by


class DiceRoll(NamedTuple):
    seat: int
    sides: int
    numbers: tuple[int, ...]


@dataclass
class TableSpread:
    areas: Mapping[str, Area]
    cards: dict[str, tuple[Laid, ...]]
    """By area, from the bottom up."""
    counters: dict[tuple[str, int | None], int]
    """By name and seat."""
    roll: DiceRoll | None = None
    handles: int = 0
    """How many have been given out."""

    @classmethod
    def dealt(cls, players: int, piles: Mapping[str, Sequence[int]]) -> TableSpread:
        """Each pile's faces are given top first."""
        areas = {f"pile-{number}": Area(name, "pile") for number, name in enumerate(piles, 1)}
        homes = list(areas)
        areas |= {DISCARDS: Area("discard pile", "pile"), MIDDLE: Area("table", "row")}
        for seat in range(1, players + 1):
            areas |= {hand_of(seat): Area("hand", "hand", seat), f"area-{seat}": Area("area", "row", seat)}
        spread = cls(areas, dict.fromkeys(areas, ()), {})
        for home, faces in zip(homes, piles.values(), strict=True):
            spread.put((Laid(face, home) for face in reversed(faces)), home)
        return spread

    def copy(self) -> TableSpread:
        return replace(self, cards=dict(self.cards), counters=dict(self.counters))

    def find(self, handle: int, seat: int) -> tuple[str, Laid]:
        """Raises IllegalMove, which says the same of a card in another's hand as of one that is not there."""
        for name, cards in self.cards.items():
            if self.areas[name].shape != "hand" or self.areas[name].seat == seat:
                for card in cards:
                    if card.handle == handle:
                        return name, card
        raise IllegalMove("that card has moved")

    def take(self, area: str, count: int) -> list[Laid]:
        """From the top, top first."""
        cards = self.cards[area]
        left = max(0, len(cards) - count)
        self.cards[area] = cards[:left]
        return list(reversed(cards[left:]))

    def remove(self, area: str, card: Laid) -> None:
        self.cards[area] = tuple(each for each in self.cards[area] if each is not card)

    def change(self, area: str, old: Laid, new: Laid) -> None:
        self.cards[area] = tuple(new if each is old else each for each in self.cards[area])

    def put(self, cards: Iterable[Laid], to: str, *, is_up: bool = False, is_under: bool = False) -> None:
        """A card keeps its counters and its turn only from row to row, and who knew it only in a row."""
        area, placed = self.areas[to], []
        for card in cards:
            self.handles += 1
            if area.shape == "row":
                placed.append(card._replace(handle=self.handles, is_up=is_up))
            elif area.shape == "hand":
                placed.append(Laid(card.face, card.home, self.handles, known_by=1 << (area.seat or 0)))
            else:
                placed.append(Laid(card.face, card.home, self.handles, is_up))
        self.cards[to] = (*placed, *self.cards[to]) if is_under else (*self.cards[to], *placed)


def hand_of(seat: int) -> str:
    return f"hand-{seat}"
