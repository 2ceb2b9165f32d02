"""What one seat may know, copied out of the game so that it holds nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from deckforge.deck import markup
from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.engine.screen import Choice, Screen, Zone
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import DONE, card_of, is_face_down, labels_of, options_of
from deckforge.rules.running.screen import (
    NOT_SET,
    Marks,
    SeenCounter,
    SeenZone,
    keyed_by_number,
    screen_facts,
    with_marks,
)
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind


@dataclass(frozen=True)
class RulesView(View[str]):
    seat: Seat
    choices: tuple[Choice[str], ...]
    question: str
    zones: tuple[SeenZone, ...]
    counters: tuple[SeenCounter, ...]
    active: int
    round: int
    deal: int
    direction: int
    out: tuple[int, ...]
    printed: tuple[tuple[str, Marks], ...]
    """The numbers on each card that the seat sees in play."""
    order: tuple[int, ...]
    """That in which a screen lists the choices."""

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
        facts = tuple(screen_facts(self.seat, self.zones, self.counters, dict(self.printed)))
        choices = keyed_by_number([self.choices[index] for index in self.order])
        return Screen(heading, (), facts, choices, self.question.removesuffix("."), zones)


def view_of(watcher: Watcher, seat: Seat) -> RulesView:
    machine, numbering = watcher.machine, watcher.machine.numbering
    bit, question = watcher.bit_of(seat), machine.question
    is_asked = question is not None and question[1] == seat
    zones, changed = [], machine.aside(lambda: _changed_fields(watcher, bit), dict[int, Marks]())
    for location, zone in enumerate(numbering.zones):
        if zone and zone is not numbering.tree.zones[0]:
            zones.append(_seen_zone(watcher, location, zone, bit, changed))
    choices = _choices(watcher, bit, changed) if is_asked else ()
    in_play = {name for zone in zones if zone.is_in_play for name, _ in zone.cards}
    kinds = enumerate(numbering.tree.cards) if in_play else ()
    return RulesView(
        seat,
        choices,
        _question(watcher, bit) if is_asked else "",
        tuple(zones),
        tuple(_counters(watcher, bit)),
        machine.active,
        max(1, machine.round),
        machine.deal,
        machine.direction,
        tuple(each for each in range(1, numbering.players + 1) if each not in machine.orders[0]),
        tuple(
            (card.name, _printed(numbering.tree, kind, "cost"))
            for kind, card in kinds
            if card.name in in_play
        ),
        _order(watcher, len(choices)),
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
    if is_sorted := zone.seen_by == "owner" or zone.has_piles:
        known.sort()
    seen = tuple((numbering.tree.cards[kind].name, marks) for kind, marks in known)
    return SeenZone(
        zone.name, numbering.zone_seats[location] or None, len(cards), seen, is_sorted, zone.is_in_play
    )


def _choices(watcher: Watcher, bit: int, changed: dict[int, Marks]) -> tuple[Choice[str], ...]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    choices, labels = [], labels_of(machine)
    for label, option in zip(labels, options_of(machine), strict=False):
        card = card_of(*option)
        if card <= numbering.players or is_face_down(machine, card):
            choices.append(Choice(label, move=label))
            continue
        kind = numbering.tree.cards[numbering.kinds[card]]
        marks = _marks(watcher, card, bit) + changed.get(card, ())
        detail = " ".join(markup.plain(kind.text).split())
        if kind.is_manual:
            detail += " (The engine cannot run this.)"
        summary = with_marks(_printed(numbering.tree, numbering.kinds[card]), marks)
        choices.append(Choice(label, summary, detail, label))
    if len(labels) > len(choices):
        choices.append(Choice(DONE, move=DONE, key="d"))
    return tuple(choices)


def _question(watcher: Watcher, bit: int) -> str:
    """The sentence that asks, after the name of its card. A heading such as "one of" asks nothing."""
    machine = watcher.machine
    assert machine.question
    question = machine.program.questions[machine.question[0]]
    text = markup.plain(question.citation.text)
    if question.offers[1:] and not text.endswith("."):
        return ""
    card = machine.running[-1][0] if machine.running else 0
    is_seen = card > machine.numbering.players and watcher.knowing(card) & bit
    return f"{machine.numbering.names[card]}: {text}" if is_seen else text


def _order(watcher: Watcher, count: int) -> tuple[int, ...]:
    """Within each line of the question, cards go as a hand is sorted. "done" stays last."""
    numbering, options = watcher.machine.numbering, options_of(watcher.machine)[:count]
    lines = list(dict.fromkeys(offer for offer, _ in options))

    def key(index: int) -> tuple[int, int]:
        card = card_of(*options[index])
        kind = len(numbering.kinds) if is_face_down(watcher.machine, card) else numbering.kinds[card]
        return lines.index(options[index][0]), kind

    return *sorted(range(len(options)), key=key), *range(len(options), count)


def _printed(tree: GameTree, kind: int, left_out: str = "") -> Marks:
    """Its numbers, but for those that it lacks, and one that is only its name again."""
    name = tree.cards[kind].name
    return tuple(
        (field.name, field.values[kind])
        for field in tree.fields
        if not field.choices and not field.is_keyword and field.name != left_out
        if (field.values[kind] or field.name == "cost") and str(field.values[kind]) != name
    )


def _marks(watcher: Watcher, card: int, bit: int) -> Marks:
    machine = watcher.machine
    if not machine.program.card_counters:
        return ()
    return tuple(
        (counter.name, True if counter.use == "state" else value)
        for counter in machine.numbering.tree.counters
        if counter.use in ("counter", "state") and "card" in counter.holders
        if (value := machine.counters[machine.numbering.counter(counter) + card])
        if not counter.is_private or watcher.knowing_counter(counter, card) & bit
    )


def _changed_fields(watcher: Watcher, bit: int) -> dict[int, Marks]:
    """Of the cards that the seat sees in play, in its own hands, or on offer in a shared zone."""
    machine, numbering = watcher.machine, watcher.machine.numbering
    fields = [
        each for each in numbering.tree.fields if each.name in machine.program.fields and each.name != "worth"
    ]
    changed: dict[int, Marks] = {}
    for location, zone in enumerate(numbering.zones if fields else ()):
        if not zone or not watcher.sees[location] & bit:
            continue
        if zone.is_in_play or zone.seen_by == "owner" or not zone.is_personal:
            changed |= {card: _fields_now(machine, card, fields) for card in machine.zones[location]}
    return changed


def _fields_now(machine: Machine, card: int, fields: list[CardField]) -> Marks:
    """Those that are not as printed."""
    kind = machine.numbering.kinds[card]
    now = ((field, machine.program.fields[field.name](machine, card)) for field in fields)
    return tuple((field.name, value) for field, value in now if value != field.values[kind])


def _counters(watcher: Watcher, bit: int) -> Iterator[SeenCounter]:
    machine, numbering = watcher.machine, watcher.machine.numbering
    for counter in numbering.tree.counters:
        if counter.use == "limit":
            continue
        if "shared" in counter.holders and not counter.is_private:
            yield (
                counter.name,
                None,
                _held(watcher, counter, machine.counters[numbering.counter(counter)], bit),
            )
        for seat in range(1, numbering.players + 1) if counter.holders & {"player", "team"} else ():
            value = machine.counters[numbering.slot(counter, seat)]
            if watcher.knowing_counter(counter, seat) & bit and not _is_idle(machine, counter, seat, value):
                yield counter.name, seat, value


def _is_idle(machine: Machine, counter: CounterKind, seat: int, value: int) -> bool:
    """A state that the player is not in, or what they will have only in their own turn."""
    if counter.use == "state":
        return not value
    return counter.resets == "turn" and seat != machine.active and "turn" in machine.program.parts


def _held(watcher: Watcher, counter: CounterKind, value: int, bit: int) -> Any:
    if counter.holds == "number":
        return value
    if not value:
        return NOT_SET
    if isinstance(counter.holds, CardField):
        return counter.holds.choices[value - 1]
    return watcher.machine.numbering.names[value] if watcher.knowing(value) & bit else "a card"
