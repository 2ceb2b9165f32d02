"""What one seat sees of a table with no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.engine.screen import Screen
from deckforge.table.free.spread import Laid, TableSpread


@dataclass(frozen=True)
class FreeView(View[Any]):
    seat: Seat
    scene: dict[str, Any]

    @property
    def moves(self) -> Sequence[Any]:
        """They are too many to list."""
        return ()

    def as_json(self) -> dict[str, Any]:
        return self.scene

    def screen(self) -> Screen[Any]:
        return Screen("A table with no rules", (), (), ())


def scene_of(spread: TableSpread, seat: int, backs: Sequence[int]) -> dict[str, Any]:
    """`backs` has, for each face, which back it has."""
    bit = 1 << seat

    def card(laid: Laid) -> dict[str, Any]:
        return {
            "handle": laid.handle,
            "face": laid.face if laid.seen_by & bit else None,
            "back": backs[laid.face],
            "is_down": not laid.is_up,
            "is_turned": laid.is_turned,
            "marks": dict(laid.counters),
        }

    zones = []
    for key, area in spread.areas.items():
        cards: Sequence[Laid] = spread.cards[key]
        if area.shape == "hand":
            cards = sorted(cards, key=lambda laid: laid.face) if area.seat == seat else ()
        elif area.shape == "pile":
            cards = [*cards[-1:], *(laid for laid in reversed(cards[:-1]) if laid.seen_by & bit)]
        size = len(spread.cards[key])
        zones.append({"id": key, **area._asdict(), "size": size, "cards": list(map(card, cards))})
    counters = [{"name": name, "seat": of, "value": value} for (name, of), value in spread.counters.items()]
    return {"seat": seat, "zones": zones, "counters": counters, "roll": spread.roll and spread.roll._asdict()}
