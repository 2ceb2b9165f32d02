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
from deckforge.rules.tree.parts import CardField, CounterKind


@dataclass(frozen=True)
class SeenZone:
    name: str
    seat: int | None
    size: int
    cards: tuple[tuple[str, tuple[tuple[str, int], ...]], ...]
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
    bit, question = (
        1 << seat if isinstance(seat, int) and 0 < seat <= numbering.players else 1,
        machine.question,
    )
    is_asked = question is not None and question[1] == seat
    zones = []
    for location, zone in enumerate(numbering.zones):
        if zone and zone is not numbering.tree.zones[0]:
            cards = machine.all_in(location)[::-1]
            known = [card for card in cards if watcher.knowing(card) & bit]
            # The order of a hand means nothing, and that of another's is secret.
            known = sorted(known) if zone.seen_by == "owner" or zone.has_piles else known
            seen = tuple(
                (numbering.names[card], _marks(watcher, card, bit) if zone.is_in_play else ())
                for card in known
            )
            zones.append(SeenZone(zone.name, numbering.zone_seats[location] or None, len(cards), seen))
    return RulesView(
        seat,
        _choices(watcher, bit) if is_asked else (),
        machine.program.questions[question[0]].citation.text if question and is_asked else "",
        tuple(zones),
        tuple(_counters(watcher, bit)),
        machine.active,
        max(1, machine.round),
        machine.deal,
        machine.direction,
        tuple(each for each in range(1, numbering.players + 1) if each not in machine.orders[0]),
    )


def _choices(watcher: Watcher, bit: int) -> tuple[Choice[str], ...]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    choices = []
    for label, option in zip(labels := labels_of(machine), options_of(machine), strict=False):
        card = card_of(*option)
        kind = numbering.tree.cards[numbering.kinds[card]] if card > numbering.players else None
        marks = ", ".join(f"{name} {value}" for name, value in _marks(watcher, card, bit)) if kind else ""
        detail = (
            " ".join(markup.plain(kind.text).split()) + " (The engine cannot run this.)" * kind.is_manual
            if kind
            else ""
        )
        choices.append(Choice(label, marks, detail, label))
    return (*choices, *[Choice(DONE, move=DONE, key="d")] * (len(labels) > len(choices)))


def _marks(watcher: Watcher, card: int, bit: int) -> tuple[tuple[str, int], ...]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    marks = [
        (counter.name, value)
        for counter, start in numbering.counter_start.items()
        if counter.use in ("counter", "state") and "card" in counter.holders
        if (value := machine.counters[start + card])
        and (not counter.is_private or 1 << machine.holders[card] == bit)
    ]
    fuel = machine.fuel
    for field in numbering.tree.fields:
        machine.fuel = 10**9
        if (
            (now := machine.program.fields.get(field.name))
            and field.name != "worth"
            and (value := now(machine, card)) != field.values[numbering.kinds[card]]
        ):
            marks.append((field.name, value))
    machine.fuel = fuel
    return tuple(marks)


def _counters(watcher: Watcher, bit: int) -> Iterator[tuple[str, int | None, Any]]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    for counter in numbering.tree.counters:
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
