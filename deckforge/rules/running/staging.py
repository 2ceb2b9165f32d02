"""A position as a scenario writes it: sets a game up so, and says how a game differs from one."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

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
_CARD_FORM = "write it like [A Card, Another Card: {wounds: 1}]"


def seat_in(key: str, players: int) -> int:
    found = _SEAT.fullmatch(fold(key))
    return int(found[1]) if found and 1 <= int(found[1]) <= players else 0


def _parts(machine: Machine, owner: int) -> dict[str, ZoneKind | CounterKind]:
    tree, holder = machine.numbering.tree, "shared"
    if owner:
        holder = "player" if owner <= machine.numbering.players else "card"
    zones = [zone for zone in tree.zones if holder != "card" and zone.is_personal == (holder == "player")]
    counters = [
        each
        for each in tree.counters
        if each.use != "limit" and each.holders & {holder, holder.replace("player", "team")}
    ]
    parts: list[ZoneKind | CounterKind] = [*counters, *zones]
    return {fold(each.name): each for each in parts}


class _Given(NamedTuple):
    """One key of a position, with its value. `part` is None for a seat, which is then the owner."""

    key: str
    part: ZoneKind | CounterKind | None
    owner: int
    value: Any


def _entries(machine: Machine, given: Any, owner: int, others: Sequence[str] = ()) -> Iterator[_Given]:
    """`owner` is 0 for the table, or a seat, or a card. `others` are keys to suggest. Raises BadSetup."""
    players, parts = machine.numbering.players, _parts(machine, owner)
    seats = [] if owner else [f"seat {seat}" for seat in range(1, players + 1)]
    if not isinstance(given, Mapping | None):
        if owner > players:
            raise BadSetup("what is on a card is keys and values", _CARD_FORM)
        raise BadSetup("a position is made of keys and values", "write it like seat 1: {hand: [A Card]}")
    for key, value in (given or {}).items():
        if part := parts.get(fold(str(key)).replace("_", " ")):
            yield _Given(key, part, owner, value)
        elif seats and (seat := seat_in(str(key), players)):
            yield _Given(key, None, seat, value)
        else:
            raise BadSetup(
                f'there is no "{str(key)[:60]}" here',
                _advice(machine, str(key), owner, [*parts, *seats, *others]),
            )


def _advice(machine: Machine, key: str, owner: int, known: list[str]) -> str:
    if not owner and fold(key) in _parts(machine, 1):
        return f"each player has their own, so write it like seat 1: {{{key}: …}}"
    if owner and fold(key) in _parts(machine, 0):
        return "it is shared, so put it beside the seats"
    return suggest(key, known) or "leave it out"


def _listed(value: Any) -> list[tuple[str, Any]]:
    """Each card's name, and any counters on it. Raises BadSetup."""
    items = value if isinstance(value, list) else [value]
    cards = []
    for item in items if value is not None else ():
        if isinstance(item, list) or (isinstance(item, Mapping) and len(item) != 1):
            raise BadSetup("a zone is a list of cards", _CARD_FORM)
        name, marks = next(iter(item.items())) if isinstance(item, Mapping) else (item, None)
        cards.append((spelling(name), marks))
    return cards


def place_cards(machine: Machine, position: Any) -> list[tuple[int, int]]:
    """Gives the counters' slots and values, to be set once the turn has begun. Raises BadSetup."""
    numbering, unused = machine.numbering, dict[str, list[int]]()
    for card in reversed(numbering.cards):
        unused.setdefault(fold(numbering.names[card]), []).append(card)
    counters = list(_place(machine, position, 0, unused))
    return [
        (numbering.slot(part, each.owner), _counter_value(machine, part, each)) for part, each in counters
    ]


def _place(
    machine: Machine, position: Any, owner: int, unused: dict[str, list[int]]
) -> Iterator[tuple[CounterKind, _Given]]:
    for given in _entries(machine, position, owner):
        if given.part is None:
            yield from _place(machine, given.value, given.owner, unused)
        elif isinstance(given.part, CounterKind):
            yield given.part, given
        else:
            cards = _listed(given.value)
            # A hidden pile is listed from the top, and any other from its oldest card.
            for name, marks in reversed(cards) if given.part.seen_by == "nobody" else cards:
                _check_name(machine, name, unused)
                if not unused[fold(name)]:
                    raise BadSetup(
                        f"the position uses more copies of {name} than the deck has", "use another card"
                    )
                machine.move(
                    card := unused[fold(name)].pop(), machine.numbering.location(given.part, given.owner)
                )
                yield from _place(machine, marks, card, unused)


def _check_name(machine: Machine, name: str, folded: Container[str]) -> None:
    if fold(name) not in folded:
        names = [card.name for card in machine.numbering.tree.cards]
        raise BadSetup(f'no card is called "{name[:60]}"', suggest(name, names))


def _counter_value(machine: Machine, counter: CounterKind, given: _Given) -> int:
    try:
        if counter.use == "state":
            return int(to_bool(given.value))
        if counter.holds == "number":
            least = -limits.GAME_NUMBER if counter.least is None else counter.least
            return whole_between(least, limits.GAME_NUMBER if counter.most is None else counter.most)(
                given.value
            )
        return _marker_value(machine, counter, spelling(given.value))
    except BadValue as fault:
        raise BadSetup(f"{given.key} {fault.message}", fault.hint) from None


def _marker_value(machine: Machine, marker: CounterKind, text: str) -> int:
    numbering = machine.numbering
    if isinstance(marker.holds, CardField):
        choices = dict(enumerate(marker.holds.choices, 1))
    elif marker.holds == "player":
        choices = {seat: numbering.names[seat] for seat in range(1, numbering.players + 1)}
        text = f"seat {text}" if text.isdecimal() else re.sub("(?i)^player", "seat", text)
    else:
        # Of several copies, one that is in the game is meant.
        cards = sorted(numbering.cards, key=lambda card: machine.locations[card] in (BOX, UNMADE))
        choices = {card: numbering.names[card] for card in cards}
    found = next((value for value, name in choices.items() if fold(name) == fold(text)), 0)
    if not found and fold(text) not in ("", "none", "nobody"):
        raise BadValue(f'cannot be "{text[:60]}"', suggest(text, dict.fromkeys(choices.values())))
    return found


def observed(machine: Machine, expected: Any, owner: int = 0, others: Sequence[str] = ()) -> dict[str, Any]:
    """What the game has for these keys; the very value expected wherever it agrees. Raises BadSetup."""
    found: dict[str, Any] = {}
    for given in _entries(machine, expected, owner, others):
        if given.part is None:
            found[given.key] = observed(machine, given.value, given.owner)
        elif isinstance(given.part, CounterKind):
            found[given.key] = _counter_as_expected(machine, given.part, given)
        else:
            found[given.key] = _zone_as_expected(machine, given.part, given)
    return found


def _counter_as_expected(machine: Machine, counter: CounterKind, given: _Given) -> Any:
    numbering = machine.numbering

    def worded(value: int) -> Any:
        if counter.holds == "number":
            return bool(value) if counter.use == "state" else value
        if not value:
            return "none"
        return (
            counter.holds.choices[value - 1]
            if isinstance(counter.holds, CardField)
            else numbering.names[value]
        )

    held = worded(machine.counters[numbering.slot(counter, given.owner)])
    return given.value if held == worded(_counter_value(machine, counter, given)) else held


def _zone_as_expected(machine: Machine, zone: ZoneKind, given: _Given) -> Any:
    """A number is how many cards it has. Only in a hidden pile does their order count."""
    numbering = machine.numbering
    cards = machine.all_in(numbering.location(zone, given.owner))
    if type(given.value) is int:
        return len(cards)
    wanted, known = _listed(given.value), {fold(card.name) for card in numbering.tree.cards}
    for name, _ in wanted:
        _check_name(machine, name, known)
    arranged: Any = sorted
    if zone.seen_by == "nobody":
        cards, arranged = cards[::-1], list
    names = [numbering.names[card] for card in cards]
    if arranged(map(fold, names)) != arranged(fold(name) for name, _ in wanted):
        return names
    found = _matched(machine, cards, wanted)
    if all(seen == (marks or {}) for seen, (_, marks) in zip(found, wanted, strict=True)):
        return given.value
    return [{name: seen} if seen else name for seen, (name, _) in zip(found, wanted, strict=True)]


def _matched(machine: Machine, cards: list[int], wanted: list[tuple[str, Any]]) -> list[dict[str, Any]]:
    """What is on each wanted card. Of several copies, one that is as expected is meant."""
    left, found = list(cards), dict[int, dict[str, Any]]()
    for index, (name, marks) in enumerate(wanted):
        if marks:
            copies = (card for card in left if fold(machine.numbering.names[card]) == fold(name))
            seen = {card: _card_as_expected(machine, card, marks) for card in copies}
            card = next((card for card in seen if seen[card] == marks), next(iter(seen)))
            left.remove(card)
            found[index] = seen[card]
    return [found.get(index, {}) for index in range(len(wanted))]


def _card_as_expected(machine: Machine, card: int, marks: Any) -> dict[str, Any]:
    """Its fields can be asked after too, with any bonuses."""
    if not isinstance(marks, Mapping):
        return observed(machine, marks, card)
    fields = {fold(field.name): field for field in machine.numbering.tree.fields if not field.choices}
    asked = {key: fields[name] for key in marks if (name := fold(str(key)).replace("_", " ")) in fields}
    found = observed(machine, {key: marks[key] for key in marks if key not in asked}, card)
    for key, field in asked.items():
        found[key] = field.values[machine.numbering.kinds[card]]
        if now := machine.program.fields.get(field.name):
            found[key] = machine.aside(partial(now, machine, card), found[key])
    return found
