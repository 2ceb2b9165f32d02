"""What a seat sees of the zones and counters, and its choices, laid out for a screen."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.screen import Choice
from deckforge.names import counted

Marks = tuple[tuple[str, int], ...]
SeenCounter = tuple[str, int | None, Any]
"""Its name, its seat and its value."""
NOT_SET = "none"
_BETWEEN = " · "
_OF_A_NUMBER = re.compile(r"\w+ (-?[0-9]+)")
_LONGEST_PILE = 12
_KEPT_OF_A_PILE = 8


@dataclass(frozen=True)
class SeenZone:
    name: str
    seat: int | None
    size: int
    cards: tuple[tuple[str, Marks], ...]
    """Those that the seat knows, top first, each with whatever has changed about it."""
    is_sorted: bool = False
    """Whether they are listed by kind, as their order means nothing."""
    is_in_play: bool = False


def screen_facts(
    reader: Seat, zones: Sequence[SeenZone], counters: Sequence[SeenCounter], printed: Mapping[str, Marks]
) -> Iterator[tuple[str, str]]:
    """What is shared comes first, and the reader's own last. `printed` is of the cards in play."""
    seats = {zone.seat for zone in zones} | {seat for _, seat, _ in counters}
    for seat in sorted(seats, key=lambda seat: (seat == reader, seat or 0)):
        who, whose = _called(seat, reader)
        own = [zone for zone in zones if zone.seat == seat and zone.size]
        figures = [f"{name} {value}" for name, owner, value in counters if owner == seat and value != NOT_SET]
        figures += (f"{zone.name} {counted(zone.size, 'card')}" for zone in own if not zone.cards)
        if figures:
            yield who, _BETWEEN.join(figures)
        for zone in own:
            if zone.cards:
                label = f"{whose}{zone.name}"
                yield label[:1].upper() + label[1:], _BETWEEN.join(_contents(zone, printed))


def with_marks(printed: Marks, marks: Marks) -> str:
    """A card's numbers as they are now, and then its counters and states."""
    now = dict(printed) | dict(marks)
    return ", ".join(name if value is True else f"{name} {value}" for name, value in now.items())


def keyed_by_number(choices: Sequence[Choice[str]]) -> tuple[Choice[str], ...]:
    """Where the choices are "bid 4" and "bid 7", to type 4 must not pick the fourth."""
    numbered = [each for each in choices if not each.key]
    numbers = {found[1] for each in numbered if (found := _OF_A_NUMBER.fullmatch(each.label))}
    if len(numbers) < len(numbered):
        return tuple(choices)
    return tuple(replace(each, key=each.key or each.label.split()[-1]) for each in choices)


def _called(seat: int | None, reader: Seat) -> tuple[str, str]:
    if seat is None:
        return "Game", ""
    return ("You", "Your ") if seat == reader else (f"Seat {seat}", f"Seat {seat}'s ")


def _contents(zone: SeenZone, printed: Mapping[str, Marks]) -> list[str]:
    """A pile reads in the order that it was laid down."""
    shown: Counter[str] = Counter()
    for name, marks in zone.cards if zone.is_sorted else reversed(zone.cards):
        about = with_marks(printed.get(name, ()) if zone.is_in_play else (), marks)
        shown[f"{name} ({about})" if about else name] += 1
    rows, unlisted = list(shown.items()), zone.size - len(zone.cards)
    if len(rows) > _LONGEST_PILE and not zone.is_sorted and not zone.is_in_play:
        unlisted += sum(copies for _, copies in rows[:-_KEPT_OF_A_PILE])
        rows = rows[-_KEPT_OF_A_PILE:]
    parts = [f"{name} ×{copies}" if copies > 1 else name for name, copies in rows]
    others = [counted(unlisted, "other card")] if unlisted else []
    return [*parts, *others] if zone.is_sorted else [*others, *parts]
