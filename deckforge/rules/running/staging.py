"""A position as a scenario writes it: sets a game up so, and says how a game differs from one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import to_bool, whole_between
from deckforge.deck.parsing.values import spelling
from deckforge.engine.game import BadSetup
from deckforge.findings.finding import BadValue
from deckforge.names import fold, suggest
from deckforge.rules.compiling.numbering import BOX, UNMADE
from deckforge.rules.running.machine import Machine
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind

_SEAT = re.compile(r"(?:seat|player)[ _]?(\d{1,2})")
_to_number = whole_between(-limits.GAME_NUMBER, limits.GAME_NUMBER)


def seat_in(key: str, players: int) -> int:
    found = _SEAT.fullmatch(fold(key))
    return int(found[1]) if found and 1 <= int(found[1]) <= players else 0


def _parts(machine: Machine, holder: str) -> dict[str, ZoneKind | CounterKind]:
    tree = machine.numbering.tree
    zones = [zone for zone in tree.zones if holder != "card" and zone.is_personal == (holder == "player")]
    counters = [
        each
        for each in tree.counters
        if each.use != "limit" and each.holders & {holder, holder.replace("player", "team")}
    ]
    parts: list[ZoneKind | CounterKind] = [*counters, *zones]
    return {fold(each.name): each for each in parts}


def _entries(machine: Machine, given: Any, owner: int = 0) -> Iterator[tuple[str, Any, int, Any]]:
    """Each key with the zone or counter that it names, its owner, and its value. Raises BadSetup."""
    players = machine.numbering.players
    parts = _parts(machine, "shared" if not owner else "player" if owner <= players else "card")
    if not isinstance(given, Mapping):
        raise BadSetup("a position is made of keys and values", "write it like seat 1: {hand: [A Card]}")
    for key, value in given.items():
        if (name := fold(key).replace("_", " ")) not in parts and not (not owner and seat_in(key, players)):
            seats = [f"seat {seat}" for seat in range(1, players + 1)] * (not owner)
            raise BadSetup(f'there is no "{key}" here', suggest(key, [*parts, *seats]) or "leave it out")
        yield key, parts.get(name), owner if name in parts else seat_in(key, players), value


def _listed(value: Any) -> list[tuple[str, Any]]:
    """Each card's name, and any counters on it."""
    items = value if isinstance(value, list) else [] if value is None else [value]
    return [
        next(iter(each.items()), ("", {})) if isinstance(each, Mapping) else (spelling(each), {})
        for each in items
    ]


def place_cards(machine: Machine, position: Mapping[str, Any], owner: int = 0) -> list[tuple[int, int]]:
    """Gives the counters' slots and values, to be set once the turn has begun. Raises BadSetup."""
    numbering, values = machine.numbering, []
    for key, part, whose, value in _entries(machine, position, owner):
        if part is None:
            values += place_cards(machine, value or {}, whose)
        elif isinstance(part, CounterKind):
            values.append((numbering.slot(part, whose), _counter_value(machine, key, part, value)))
        else:
            cards = _listed(value)
            # A hidden pile is listed from the top, and any other from its oldest card.
            for name, marks in reversed(cards) if part.seen_by == "nobody" else cards:
                card = _unused(machine, name)
                machine.move(card, numbering.location(part, whose))
                values += place_cards(machine, marks or {}, card)
    return values


def _unused(machine: Machine, name: str) -> int:
    numbering = machine.numbering
    if card := next(
        (
            each
            for at in (BOX, UNMADE)
            for each in machine.zones[at]
            if fold(numbering.names[each]) == fold(name)
        ),
        0,
    ):
        return card
    names = [card.name for card in numbering.tree.cards]
    if fold(name) in map(fold, names):
        raise BadSetup(f"the position uses more copies of {name} than the deck has", "use another card")
    raise BadSetup(f'no card is called "{name}"', suggest(name, names))


def _counter_value(machine: Machine, key: str, counter: CounterKind, value: Any) -> int:
    choices = counter.holds.choices if isinstance(counter.holds, CardField) else machine.numbering.names[1:]
    try:
        if counter.use == "state":
            return int(to_bool(value))
        if counter.holds == "number" or (
            counter.holds == "player" and isinstance(value, int) and 0 < value <= machine.numbering.players
        ):
            return _to_number(value)
        if counter.holds == "player":
            choices = choices[: machine.numbering.players]
        if fold(spelling(value)) not in map(fold, choices):
            raise BadValue(f'cannot be "{spelling(value)}"', suggest(spelling(value), choices))
        return [*map(fold, choices)].index(fold(spelling(value))) + 1
    except BadValue as fault:
        raise BadSetup(f"{key} {fault.message}", fault.hint) from None


def observed(machine: Machine, expected: Mapping[str, Any], owner: int = 0) -> dict[str, Any]:
    """What the game has for these keys; the very value expected wherever it agrees. Raises BadSetup."""
    numbering, found = machine.numbering, dict[str, Any]()
    for key, part, whose, value in _entries(machine, expected, owner):
        if part is None:
            found[key] = observed(machine, value or {}, whose)
        elif isinstance(part, CounterKind):
            held = machine.counters[numbering.slot(part, whose)]
            if held == _counter_value(machine, key, part, value):
                found[key] = value
            elif isinstance(part.holds, CardField) and held:
                found[key] = part.holds.choices[held - 1]
            else:
                found[key] = held
        else:
            cards = machine.all_in(numbering.location(part, whose))[:: -1 if part.seen_by == "nobody" else 1]
            found[key] = _zone_as_expected(machine, part, cards, value)
    return found


def _zone_as_expected(machine: Machine, zone: ZoneKind, cards: list[int], value: Any) -> Any:
    if type(value) is int:
        return len(cards)
    names, wanted = [machine.numbering.names[card] for card in cards], _listed(value)
    arranged: Any = list if zone.seen_by == "nobody" else Counter
    if arranged(map(fold, names)) != arranged(fold(name) for name, _ in wanted):
        return names
    left, found = list(cards), []
    for name, marks in wanted:
        card = next(each for each in left if fold(machine.numbering.names[each]) == fold(name))
        left.remove(card)
        found.append(_card_as_expected(machine, card, marks or {}))
    if all(seen == (marks or {}) for seen, (_, marks) in zip(found, wanted, strict=True)):
        return value
    return [{name: seen} if seen else name for seen, (name, _) in zip(found, wanted, strict=True)]


def _card_as_expected(machine: Machine, card: int, marks: Any) -> dict[str, Any]:
    """Its fields can be asked after too, with any bonuses."""
    fields = {fold(field.name): field for field in machine.numbering.tree.fields if not field.choices}
    asked = (
        {key: fields[fold(key)] for key in marks if fold(key) in fields} if isinstance(marks, Mapping) else {}
    )
    found = observed(
        machine, {key: marks[key] for key in marks if key not in asked} if asked else marks, card
    )
    for key, field in asked.items():
        now = machine.program.fields.get(field.name)
        found[key] = now(machine, card) if now else field.values[machine.numbering.kinds[card]]
    return found
