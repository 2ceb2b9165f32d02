"""The entries of `requires`. Each reads itself, words itself, and makes the test that the game runs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from deckforge.deck import markup
from deckforge.deck.parsing.convert import to_text
from deckforge.deck.parsing.keys import Key, schemas_of, table_of
from deckforge.deck.parsing.reading import entries
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding, Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.laws import NO_POINTS, Totals, as_totals
from deckforge.games.singularity.settings import POINTS_SCHEMA
from deckforge.names import listing

NOT_IN_PLAY = "is not in play"
_FORMS = "a card's name, {any: [A, B]} or {at_least: {bio: 10}}"
_KEYS = {
    "any": Key("One of these cards is in play.", type="array"),
    "at_least": Key("The world has this many points.", **POINTS_SCHEMA),
}
REQUIREMENT_SCHEMA = table_of(schemas_of(_KEYS)) | {"type": ["string", "object"]}


@dataclass(frozen=True, slots=True)
class Condition:
    """A requirement in the game's own numbers."""

    requirement: Requirement
    any_of: int | None = None
    """A bit for each card that would meet it; None if it asks for no card."""
    floor: Totals = NO_POINTS

    def holds(self, active: int, totals: Totals) -> bool:
        if self.any_of is not None:
            return bool(self.any_of & active)
        floor = self.floor
        return totals[0] >= floor[0] and totals[1] >= floor[1] and totals[2] >= floor[2]


@dataclass(frozen=True)
class Prerequisite:
    name: str
    """As the card spells it; as typed if there is no such card."""
    place: Place = field(compare=False)


@dataclass(frozen=True)
class InPlay:
    """Holds while one of these cards is in play and not banned."""

    options: tuple[Prerequisite, ...]
    place: Place = field(compare=False)

    def phrase(self) -> str:
        return listing((f"**{markup.escape(option.name)}**" for option in self.options), "or")

    def as_data(self) -> Any:
        names = [option.name for option in self.options]
        return names[0] if len(names) == 1 else {"any": names}

    def condition(self, bits: Mapping[str, int], tracks: tuple[str, ...]) -> Condition:
        return Condition(self, any_of=sum({bits.get(option.name, 0) for option in self.options}))

    def lack(self, standing: Callable[[str], str], points: Mapping[str, int]) -> str:
        """Reads on from "needs". `standing` says why a card does not count, such as "is banned"."""
        names = [option.name for option in self.options]
        if len(names) == 1:
            return f"{names[0]}, which {standing(names[0])}"
        if {standing(name) for name in names} == {NOT_IN_PLAY}:
            return f"{listing(names, 'or')}, none of which is in play"
        return listing((f"{name} (which {standing(name)})" for name in names), "or")


@dataclass(frozen=True)
class AtLeast:
    """Holds if the world has this many points before the card is played."""

    points: Mapping[str, int]
    place: Place = field(compare=False)

    def phrase(self) -> str:
        amounts = (f"**{points} {markup.escape(track)}**" for track, points in self.points.items())
        return f"at least {listing(amounts)}"

    def as_data(self) -> Any:
        return {"at_least": dict(self.points)}

    def condition(self, bits: Mapping[str, int], tracks: tuple[str, ...]) -> Condition:
        return Condition(self, floor=as_totals(self.points.get(track, 0) for track in tracks))

    def lack(self, standing: Callable[[str], str], points: Mapping[str, int]) -> str:
        short = (f"{points[track]} {track}" for track, least in self.points.items() if points[track] < least)
        return f"{markup.plain(self.phrase())}, but the world has only {listing(short)}"


Requirement = InPlay | AtLeast


def read_requirements(card: Table, context: Context) -> tuple[Requirement, ...]:
    found: list[Requirement] = []
    for value, place in entries(card, "requires"):
        if isinstance(value, Table):
            found += _read_table(value, context)
        elif prerequisite := _prerequisite(value, place, context):
            found.append(InPlay((prerequisite,), place))
    return tuple(found)


def _read_table(table: Table, context: Context) -> list[Requirement]:
    found: list[Requirement] = []
    table = context.reader.known_keys(table, _KEYS, f"a requirement, which is {_FORMS}")
    for key, value in table.items():
        place = table.place_of(key)
        if not value:
            context.reader.report(Finding("bad-value", f"{key} is empty", place, f"write {_FORMS}"))
        elif key == "at_least":
            found.append(AtLeast(context.points(table, key), place))
        elif options := tuple(
            filter(None, (_prerequisite(*entry, context) for entry in entries(table, key)))
        ):
            found.append(InPlay(options, place))
    return found


def _prerequisite(value: Any, place: Place, context: Context) -> Prerequisite | None:
    if not (name := context.reader.convert(value, place, "a prerequisite", to_text)):
        return None
    cards = context.deck.cards_called(name)
    return Prerequisite(cards[0].name if cards else name, place)
