"""Counts a deck's cards by the values of one field, or of several."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import spelling, to_json
from deckforge.deck.selection import values_of
from deckforge.names import fold

_LONGEST_CURVE = 40


@dataclass
class CardCount:
    value: Any
    """None for the cards that lack the field."""
    cards: int = 0
    copies: int = 0


class CardTally:
    def __init__(self, cards: Sequence[Card], fields: list[str]) -> None:
        self.cards, self.fields, is_one = cards, fields, len(fields) == 1
        self.groups = _tally(cards, fields[0]) if is_one else _tally_together(cards, fields)
        self.rows = [([group.value] if is_one else group.value, group) for group in self.groups]
        self.mean = _mean(self.groups)

    def as_json(self) -> dict[str, Any]:
        field = self.fields[0] if len(self.fields) == 1 else self.fields
        return {"field": field, "groups": [to_json(vars(group)) for group in self.groups], "mean": self.mean}

    def as_rows(self) -> list[list[object]]:
        rows = ([*values, group.cards, group.copies] for values, group in self.rows)
        return [[*self.fields, "cards", "copies"], *rows]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _tally(cards: Sequence[Card], field: str) -> list[CardCount]:
    """Numbers in order, then words from the commonest. A card counts under each item of a list."""
    groups: dict[object, CardCount] = {}
    for card in cards:
        for key, value in _distinct_values(card, field).items():
            group = groups.setdefault(key, CardCount(value))
            group.cards += 1
            group.copies += card.copies
    numbers = [group for group in groups.values() if _is_number(group.value)]
    others = [group for group in groups.values() if not _is_number(group.value)]
    others.sort(key=lambda group: (group.value is None, -group.copies))
    return sorted(numbers + _gaps(numbers), key=lambda group: group.value) + others


def _tally_together(cards: Sequence[Card], fields: Sequence[str]) -> list[CardCount]:
    """A group for each combination that some card has. Its value is a list, with an item for each field."""
    spelt = [{_key(group.value): group.value for group in _tally(cards, field)} for field in fields]
    ranks = [{key: rank for rank, key in enumerate(values)} for values in spelt]
    groups: dict[tuple[int, ...], CardCount] = {}
    for card in cards:
        for keys in product(*(_distinct_values(card, field) for field in fields)):
            order = tuple(rank[key] for rank, key in zip(ranks, keys, strict=True))
            group = groups.setdefault(
                order, CardCount([each[key] for each, key in zip(spelt, keys, strict=True)])
            )
            group.cards += 1
            group.copies += card.copies
    return [groups[order] for order in sorted(groups)]


def _key(value: Any) -> object:
    return value if value is None or _is_number(value) else fold(spelling(value))


def _distinct_values(card: Card, field: str) -> dict[object, Any]:
    return {_key(value): value for value in values_of(card, field)}


def _gaps(numbers: list[CardCount]) -> list[CardCount]:
    """A hole in a cost curve is worth seeing."""
    values = {group.value for group in numbers}
    if (
        not values
        or not all(isinstance(v, int) for v in values)
        or max(values) - min(values) > _LONGEST_CURVE
    ):
        return []
    return [CardCount(value) for value in range(min(values), max(values)) if value not in values]


def _mean(groups: Sequence[CardCount]) -> float | None:
    """Of the values that are numbers, weighted by copies."""
    numbers = [group for group in groups if _is_number(group.value)]
    copies = sum(group.copies for group in numbers)
    return sum(group.value * group.copies for group in numbers) / copies if copies else None
