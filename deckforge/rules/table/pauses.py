"""Finds the moments at which a player might react with a hidden card, going by what everyone knows.

A game asks only those who can react, and being asked would show what they hold. So a table follows it with a
second machine, which notes these moments whether or not the card is there.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from deckforge import limits
from deckforge.engine.chance import RandomChance
from deckforge.rules.compiling.program import AbilityCode, Program
from deckforge.rules.running.machine import Interruption, Listener, Machine
from deckforge.rules.running.position import OverLimit
from deckforge.rules.running.watcher import EVERYONE, Watcher
from deckforge.rules.tree.parts import Citation

_NO_RULE = Citation("", None)


@dataclass(frozen=True)
class ReactionPause:
    seat: int
    progress: int
    """The watcher's, at the time."""
    number: int
    sight: Watcher = field(compare=False)
    """The game as it stood."""


class PauseWatcher(Watcher):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self.progress = 0
        """How many things have happened that everyone was told of."""
        self.pauses: list[ReactionPause] = []
        """Those noted since the last move."""
        self.last_pause: ReactionPause | None = None

    def add(self, what: str, particulars: tuple[Any, ...], seen_by: int = EVERYONE) -> None:
        super().add(what, particulars, seen_by)
        is_bookkeeping = what == "counted" and self.machine.program.counters[particulars[0]].use == "limit"
        if not is_bookkeeping and (seen_by == EVERYONE or what not in ("counted", "begun")):
            self.progress += 1

    def pause_of(self, seat: int) -> ReactionPause | None:
        """The latest pause, if it is this seat's and nothing has happened since."""
        last = self.last_pause
        return last if last and (last.seat, last.progress) == (seat, self.progress) else None

    def may_pick_in_secret(self, seat: int, location: int) -> None:
        machine = self.machine
        is_own_turn = seat == machine.active and "turn" in machine.program.parts
        if seat and not is_own_turn and self._hidden_in(location):
            self._pause_for(seat)

    def may_react(self, seat: int, location: int, topic: int, event: tuple[int, ...]) -> None:
        if self.pause_of(seat) or not self._hidden_in(location):
            return
        machine = self.machine
        kinds, zone = machine.numbering.kinds, machine.numbering.zones[location]
        unseen = self._all_hidden()
        suspects = {kinds[card]: card for card in (*unseen, *machine.zones[location])}
        for kind, codes in machine.program.listeners[topic].by_kind.items():
            for code in codes if kind in suspects else ():
                if zone in (code.zones or ()) and self._would_ask(
                    code, suspects[kind], location, unseen, event
                ):
                    self._pause_for(seat)
                    return

    def _hidden_in(self, location: int) -> list[int]:
        return [card for card in self.machine.all_in(location) if self.knowing(card) != EVERYONE]

    def _all_hidden(self) -> list[int]:
        zones = enumerate(self.machine.numbering.zones)
        hiding = [location for location, zone in zones if zone and zone.seen_by != "everyone"]
        return [card for location in hiding for card in self._hidden_in(location)]

    def _would_ask(
        self, code: AbilityCode, card: int, location: int, unseen: list[int], event: tuple[int, ...]
    ) -> bool:
        """With the card in a hand of the true size, or in one that has every card whose place is a secret.

        Neither hand depends on what is really there.
        """
        hidden, kinds = self._hidden_in(location), self.machine.numbering.kinds
        others = sorted((each for each in unseen if each != card), key=kinds.__getitem__)
        fitting = others[: len(hidden) - (card in unseen)]
        return any(self._asks(code, card, location, hidden, hand, event) for hand in (fitting, others))

    def _asks(
        self,
        code: AbilityCode,
        card: int,
        location: int,
        hidden: list[int],
        others: list[int],
        event: tuple[int, ...],
    ) -> bool:
        twin, seat = self.machine.copy(), self.machine.zone_seats[location]
        twin.watcher, twin.chance, twin.fuel = None, RandomChance(Random(0)), limits.STEPS_PER_MOVE
        twin.zones[location] = [each for each in twin.zones[location] if each not in (*hidden, card)]
        for each in (*others, card):
            if each in twin.zones[twin.locations[each]]:
                twin.zones[twin.locations[each]].remove(each)
            twin.zones[location].append(each)
            twin.locations[each], twin.holders[each] = location, seat
        twin.running += ((card, code),)
        try:
            if code.body and code.test(twin, seat, card, *event):
                code.body(twin, 0, seat, card, *event)
        except (Interruption, OverLimit, RecursionError):
            return False
        return bool(twin.question and twin.question[1] == seat)

    def _pause_for(self, seat: int) -> None:
        if self.pause_of(seat):
            return
        machine = self.machine.copy()
        machine.watcher, sight = None, self.copy(machine)
        sight.pauses, sight.last_pause, machine.ending = [], None, None
        number = self.last_pause.number + 1 if self.last_pause else 1
        self.last_pause = ReactionPause(seat, self.progress, number, sight)
        self.pauses.append(self.last_pause)


class PauseMachine(Machine):
    """Among those who hear of an event, it puts an onlooker before and after each card of a private zone."""

    __slots__ = ()

    def listeners(self, topic: int, concerned: Iterable[int]) -> list[Listener]:
        found = super().listeners(topic, concerned)
        if not self.watcher or not _has_reactions(self.program, topic):
            return found
        locations = self.program.listeners[topic].locations[self.active]
        by_location: dict[int, list[Listener]] = {location: [] for location in locations}
        first: list[Listener] = []
        last: list[Listener] = []
        for listener in found:
            code, _, card, _, lasting = listener
            if lasting:
                last.append(listener)
            elif code.zones:
                by_location[self.locations[card]].append(listener)
            else:
                first.append(listener)
        for location, listeners in by_location.items():
            onlookers = self._onlookers(topic, location)
            first += onlookers
            for listener in listeners:
                first += (listener, *onlookers)
        return first + last

    def _onlookers(self, topic: int, location: int) -> list[Listener]:
        zone, seat = self.numbering.zones[location], self.zone_seats[location]
        if not zone or zone.seen_by != "owner" or seat not in self.orders[0]:
            return []
        test = partial(_look_on, seat, location, topic)
        return [(AbilityCode(test, test, None, _NO_RULE, topic=topic), seat, 0, (), None)]


def _look_on(
    seat: int, location: int, topic: int, machine: Machine, you: int, this: int, *event: int
) -> bool:
    if isinstance(machine.watcher, PauseWatcher):
        machine.watcher.may_react(seat, location, topic, event)
    return False


def _has_reactions(program: Program, topic: int) -> bool:
    if not any(zone.seen_by == "owner" for zone in program.listeners[topic].zones):
        return False
    name = next(name for name, number in program.topics.items() if number == topic)
    return isinstance(name, tuple) and name[0] in ("before", "after")
