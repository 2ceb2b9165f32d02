"""Swaps cards for one another in a machine, even in the middle of an ability."""

from collections.abc import Mapping
from typing import Any

from deckforge.rules.running.machine import Machine
from deckforge.rules.running.position import Placement

_NOT_SEARCHED = {"zones", "locations", "holders", "owners", "luck", "is_special", "zone_seats", "orders"}
_SEARCHED = [name for name in (*Placement.__slots__, *Machine.__slots__) if name not in _NOT_SEARCHED]


class CardNumber(int):
    """Waiting steps hold cards among other numbers. In a game played with these, the cards can be found."""

    __slots__ = ()


def mark_cards(machine: Machine) -> None:
    for zone in machine.zones:
        zone[:] = map(CardNumber, zone)


def renumbered(machine: Machine, swaps: Mapping[int, int]) -> Machine:
    """An unwatched copy with no past, in which each value of `swaps` stands wherever its key stood."""

    def rewritten(value: Any) -> Any:
        if isinstance(value, CardNumber):
            return swaps.get(value) or int(value)
        if isinstance(value, list):
            return [each if type(each) is int else rewritten(each) for each in value]
        if isinstance(value, tuple):
            return tuple.__new__(type(value), map(rewritten, value))
        return value

    twin = machine.copy()
    twin.watcher, twin.luck = None, ()
    for name in _SEARCHED:
        setattr(twin, name, rewritten(getattr(twin, name)))
    twin.zones = [[swaps.get(card) or int(card) for card in zone] for zone in machine.zones]
    for old, new in swaps.items():
        twin.locations[new] = machine.locations[old]
        twin.holders[new], twin.owners[new] = machine.holders[old], machine.owners[old]
        for start in machine.program.card_counters:
            twin.counters[start + new] = machine.counters[start + old]
    return twin
