"""What one seat may know, copied out of the game so that it holds nothing else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from deckforge.deck import markup
from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.engine.screen import Choice, Screen, Zone
from deckforge.names import counted
from deckforge.rules.running.moves import DONE, card_of, labels_of, options_of
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind

Marks = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class SeenZone:
    name: str
    seat: int | None
    size: int
    cards: tuple[tuple[str, Marks], ...]
    """Those that the seat knows, top first, each with whatever has changed about it."""


@dataclass(frozen=True)
class RulesView(View[str]):
    seat: Seat
    choices: tuple[Choice[str], ...]
    question: str
    zones: tuple[SeenZone, ...]
    counters: tuple[tuple[str, int | None, Any], ...]
    """Each one's name, seat and value."""
    active: int
    round: int
    deal: int
    direction: int
    out: tuple[int, ...]

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(choice.label for choice in self.choices)

    def as_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "moves": list(self.moves),
            "question": self.question,
            "zones": [
                {
                    "name": zone.name,
                    "seat": zone.seat,
                    "size": zone.size,
                    "cards": [{"name": name, "marks": dict(marks)} for name, marks in zone.cards],
                }
                for zone in self.zones
            ],
            "counters": [{"name": name, "seat": seat, "value": value} for name, seat, value in self.counters],
            **{name: getattr(self, name) for name in ("active", "round", "deal", "direction")},
            "out": list(self.out),
        }

    def screen(self) -> Screen[str]:
        zones = tuple(
            Zone(zone.name.capitalize(), zone.size, tuple(name for name, _ in zone.cards), zone.seat)
            for zone in self.zones
        )
        heading = f"Deal {self.deal}, round {self.round}" if self.deal > 1 else f"Round {self.round}"
        return Screen(heading, (), tuple(self._facts()), self.choices, self.question.removesuffix("."), zones)

    def _facts(self) -> Iterator[tuple[str, str]]:
        for seat in sorted(
            {zone.seat for zone in self.zones} | {seat for _, seat, _ in self.counters},
            key=lambda seat: (seat == self.seat, seat or 0),
        ):
            who = "" if seat is None else "Your " if seat == self.seat else f"Seat {seat}'s "
            if numbers := [f"{name} {value}" for name, owner, value in self.counters if owner == seat]:
                yield (
                    "Table" if seat is None else "You" if seat == self.seat else f"Seat {seat}",
                    " · ".join(numbers),
                )
            for zone in self.zones:
                if zone.seat == seat and zone.size:
                    yield f"{who}{zone.name}".capitalize(), _contents(zone)


def _contents(zone: SeenZone) -> str:
    shown = Counter(
        name + f" ({', '.join(f'{mark} {value}' for mark, value in marks)})" * bool(marks)
        for name, marks in zone.cards
    )
    parts = [name + f" ×{copies}" * (copies > 1) for name, copies in shown.items()]
    unknown = zone.size - len(zone.cards)
    return " · ".join(parts + [counted(unknown, "other card" if parts else "card")] * bool(unknown))


def view_of(watcher: Watcher, seat: Seat) -> RulesView:
    machine, numbering = watcher.machine, watcher.machine.numbering
    bit, question = watcher.bit_of(seat), machine.question
    is_asked = question is not None and question[1] == seat
    zones, changed = [], machine.aside(lambda: _changed_fields(watcher, bit), dict[int, Marks]())
    for location, zone in enumerate(numbering.zones):
        if zone and zone is not numbering.tree.zones[0]:
            zones.append(_seen_zone(watcher, location, zone, bit, changed))
    return RulesView(
        seat,
        _choices(watcher, bit, changed) if is_asked else (),
        machine.program.questions[question[0]].citation.text if question and is_asked else "",
        tuple(zones),
        tuple(_counters(watcher, bit)),
        machine.active,
        max(1, machine.round),
        machine.deal,
        machine.direction,
        tuple(each for each in range(1, numbering.players + 1) if each not in machine.orders[0]),
    )


def _seen_zone(
    watcher: Watcher, location: int, zone: ZoneKind, bit: int, changed: dict[int, Marks]
) -> SeenZone:
    numbering, cards = watcher.machine.numbering, watcher.machine.all_in(location)[::-1]
    known = [
        (numbering.kinds[card], _marks(watcher, card, bit) + changed.get(card, ()))
        for card in cards
        if watcher.knowing(card) & bit
    ]
    # The order of a hand means nothing, and that of another's is secret.
    if zone.seen_by == "owner" or zone.has_piles:
        known.sort()
    seen = tuple((numbering.tree.cards[kind].name, marks) for kind, marks in known)
    return SeenZone(zone.name, numbering.zone_seats[location] or None, len(cards), seen)


def _choices(watcher: Watcher, bit: int, changed: dict[int, Marks]) -> tuple[Choice[str], ...]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    choices, labels = [], labels_of(machine)
    for label, option in zip(labels, options_of(machine), strict=False):
        if (card := card_of(*option)) <= numbering.players:
            choices.append(Choice(label, move=label))
            continue
        kind = numbering.tree.cards[numbering.kinds[card]]
        marks = _marks(watcher, card, bit) + changed.get(card, ())
        detail = " ".join(markup.plain(kind.text).split())
        if kind.is_manual:
            detail += " (The engine cannot run this.)"
        choices.append(Choice(label, ", ".join(f"{name} {value}" for name, value in marks), detail, label))
    if len(labels) > len(choices):
        choices.append(Choice(DONE, move=DONE, key="d"))
    return tuple(choices)


def _marks(watcher: Watcher, card: int, bit: int) -> Marks:
    machine = watcher.machine
    if not machine.program.card_counters:
        return ()
    return tuple(
        (counter.name, value)
        for counter in machine.numbering.tree.counters
        if counter.use in ("counter", "state") and "card" in counter.holders
        if (value := machine.counters[machine.numbering.counter(counter) + card])
        if not counter.is_private or 1 << machine.holders[card] == bit != 1
    )


def _changed_fields(watcher: Watcher, bit: int) -> dict[int, Marks]:
    """Of the cards that the seat sees in play, in its own hands, or on offer in a shared zone."""
    machine, numbering = watcher.machine, watcher.machine.numbering
    fields = [
        each for each in numbering.tree.fields if each.name in machine.program.fields and each.name != "worth"
    ]
    changed = {}
    for location, zone in enumerate(numbering.zones if fields else ()):
        if (
            zone
            and watcher.sees[location] & bit
            and (zone.is_in_play or zone.seen_by == "owner" or not zone.is_personal)
        ):
            for card in machine.zones[location]:
                now = ((each, machine.program.fields[each.name](machine, card)) for each in fields)
                changed[card] = tuple(
                    (each.name, value) for each, value in now if value != each.values[numbering.kinds[card]]
                )
    return changed


def _counters(watcher: Watcher, bit: int) -> Iterator[tuple[str, int | None, Any]]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    for counter in (each for each in numbering.tree.counters if each.use != "limit"):
        if "shared" in counter.holders and not counter.is_private:
            yield (
                counter.name,
                None,
                _held(watcher, counter, machine.counters[numbering.counter(counter)], bit),
            )
        for seat in range(1, numbering.players + 1) if counter.holders & {"player", "team"} else ():
            value = machine.counters[numbering.slot(counter, seat)]
            is_own = bit == 1 << seat or (
                "team" in counter.holders and numbering.teams[bit.bit_length() - 1] == numbering.teams[seat]
            )
            is_idle = (
                counter.resets == "turn" and seat != machine.active and "turn" in machine.program.parts
            ) or (counter.use == "state" and not value)
            if (is_own or not counter.is_private) and not is_idle:
                yield counter.name, seat, value


def _held(watcher: Watcher, counter: CounterKind, value: int, bit: int) -> Any:
    if counter.holds == "number":
        return value
    if not value:
        return "none"
    if isinstance(counter.holds, CardField):
        return counter.holds.choices[value - 1]
    return watcher.machine.numbering.names[value] if watcher.knowing(value) & bit else "a card"
