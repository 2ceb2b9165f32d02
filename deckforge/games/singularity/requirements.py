"""The entries of `requires`. Each reads itself and words itself."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from deckforge.deck import markup
from deckforge.deck.convert import to_text
from deckforge.deck.findings import Finding, Place
from deckforge.deck.names import listing
from deckforge.deck.reading import entries
from deckforge.deck.values import Table
from deckforge.games.singularity.context import Context

_FORMS = "a card's name, {any: [A, B]} or {at_least: {bio: 10}}"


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
    table = context.reader.known_keys(table, ("any", "at_least"), f"a requirement, which is {_FORMS}")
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
