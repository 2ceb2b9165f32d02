"""What every ruleset does as it reads a deck: refuses stray fields and repeated names, and finds settings."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding, Place
from deckforge.names import closest, listing, suggest

_COLOR = re.compile(r"#[0-9a-fA-F]{6}")
GENERATED_FIELDS = ("rule", "styled_rule")
"""A card's rule as the ruleset words it: plain, and with its emphasis."""


def report_unknown_fields(table: Table, deck: Deck, given: Collection[str], reader: Reader) -> dict[str, str]:
    """`given` are the ruleset's own fields. Returns the one of them that each was probably meant to be."""
    known = (*STANDARD_FIELDS, *given, *deck.fields)
    unknown = [key for key in table if key not in known]
    for key in unknown:
        if key in GENERATED_FIELDS:
            message = f"{key} is written for you, from {listing(given)}"
            hint = "remove it; a further rule in your own words goes under text:"
        else:
            message, hint = f'a card has no field "{key}"', suggest(key, known)
            if not closest(key, known):
                hint += "; or declare a field of your own under fields:"
        reader.report(Finding("unknown-key", message, table.key_place(key), hint))
    meant = {key: closest(key, known) for key in unknown}
    return {key: field for key, field in meant.items() if field and field in given and field not in table}


def report_repeated_name(card: Card, deck: Deck, reader: Reader) -> None:
    if (first := deck.cards_called(card.name)[0]) is not card:
        message = f'there is already a card called "{first.name}", at {first.place_of("name")}'
        hint = "rename one: rules refer to cards by name"
        reader.report(Finding("duplicate-name", message, card.place_of("name"), hint))


def setting_place(deck: Deck, *keys: str) -> Place:
    """Where the first of these that is under `rules:` is given, or else where the cards start."""
    rules = Reader([]).table(deck.document, "rules", "")
    given = [key for key in keys if key in rules]
    return rules.place_of(given[0]) if given else deck.document.key_place("cards")


def value_at(data: Any, *path: str | int) -> Any:
    """From under `game:`, where a deck may hold anything. None if it is not there."""
    for key in path:
        if isinstance(key, int):
            data = data[key] if isinstance(data, list | tuple) and key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, Mapping) else None
    return data


def color_at(data: Any, *path: str | int) -> str | None:
    value = value_at(data, *path)
    return value if isinstance(value, str) and _COLOR.fullmatch(value) else None
