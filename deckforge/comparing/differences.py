"""How two versions of a deck's cards differ, field by field."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import to_json
from deckforge.names import fold


class Change(NamedTuple):
    field: str
    """A field, or a path into one, such as `points.bio`."""
    old: Any
    new: Any
    """As JSON data; None where the card lacks the field."""


class ChangedCard(NamedTuple):
    card: Card
    changes: list[Change]


@dataclass(frozen=True)
class Differences:
    added: list[Card]
    removed: list[Card]
    changed: list[ChangedCard]

    def __str__(self) -> str:
        return f"{len(self.added):,} added, {len(self.removed):,} removed, {len(self.changed):,} changed"

    def lines(self) -> Iterator[str]:
        for sign, cards in (("+", self.added), ("-", self.removed)):
            yield from (f"{sign} {card.name}{f' ×{card.copies}' * (card.copies != 1)}" for card in cards)
        for card, changes in self.changed:
            yield f"~ {card.name}"
            yield from (f"    {field}: {_shown(old)} → {_shown(new)}" for field, old, new in changes)

    def as_json(self) -> dict[str, Any]:
        return {
            "added": [card.as_json() for card in self.added],
            "removed": [card.as_json() for card in self.removed],
            "changed": [
                {"name": card.name, "id": card.id, "changes": [change._asdict() for change in changes]}
                for card, changes in self.changed
            ],
        }


def compare(old: Deck, new: Deck) -> Differences:
    """Cards are matched by id, and those left over by name."""
    unmatched = {card.id: card for card in old.cards}
    earlier = {card: unmatched.pop(card.id) for card in new.cards if card.id in unmatched}
    by_name = {fold(card.name): card for card in reversed(unmatched.values())}
    for card in new.cards:
        if card not in earlier and (namesake := by_name.pop(fold(card.name), None)):
            earlier[card] = unmatched.pop(namesake.id)
    changed = [
        ChangedCard(card, changes)
        for card in new.cards
        if card in earlier and (changes := list(_changes(earlier[card].fields, card.fields)))
    ]
    return Differences([card for card in new.cards if card not in earlier], list(unmatched.values()), changed)


def _changes(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> Iterator[Change]:
    for key in {**new, **old}:
        before, after = to_json(old.get(key)), to_json(new.get(key))
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _changes(before, after, f"{path}{key}.")
        elif repr(before) != repr(after):  # 1, 1.0 and true are equal to Python, and print differently.
            yield Change(path + key, before, after)


def _shown(value: Any) -> str:
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False)
