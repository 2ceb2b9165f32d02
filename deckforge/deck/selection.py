"""Picks cards by name or by what is in their fields."""

import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import number_or_text, spelling
from deckforge.findings.finding import BadValue, DeckError, Finding, reported_at
from deckforge.names import did_you_mean, fold, fold_key, listing, suggest

_CONDITION = re.compile(r"([^=!<>]+)(==|!=|<=|>=|=|<|>)\s*(.*)", re.DOTALL)
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class FieldTest:
    field: str
    """A field, or a path into one, such as `points.bio`."""
    test: str
    wanted: str

    @classmethod
    def parse(cls, text: str) -> "FieldTest":
        if not (match := _CONDITION.fullmatch(text.strip())):
            raise BadValue(f'"{text}" is not a condition', 'write it like faction=Beast or "cost>=3"')
        if match[2] in _ORDERINGS and isinstance(number_or_text(match[3]), str):
            raise BadValue(
                f'{match[2]} compares numbers, and "{match[3]}" is not one', "use = or != for text"
            )
        return cls(match[1].strip(), match[2], match[3])

    def holds(self, card: Card) -> bool:
        values, wanted = values_of(card, self.field), number_or_text(self.wanted)
        if compare := _ORDERINGS.get(self.test):
            return any(isinstance(value, int | float) and compare(value, wanted) for value in values)
        equal = any(value == wanted or fold(spelling(value)) == fold(self.wanted) for value in values)
        return equal != (self.test == "!=")

    def __str__(self) -> str:
        return f"{self.field}{self.test}{self.wanted}"


def select(deck: Deck, names: Sequence[str] = (), where: Sequence[FieldTest] = ()) -> list[Card]:
    """The cards, in the deck's order, that are among `names` (if any) and meet every condition."""
    with reported_at(None):
        named = {card for text in names for card in _named(deck, text)}
        cards = [card for card in deck.cards if card in named or not names]
        for condition in where:
            cards = _meeting(condition, cards, deck)
    return cards


def spread(cards: Sequence[Card], count: int) -> list[Card]:
    """So many from all over the deck, to show it by. Those with art come first in the choosing."""
    pictured = [card for card in cards if card.fields.get("art")]
    cards = pictured if len(pictured) >= count else cards
    count = min(count, len(cards))
    return [cards[(2 * index + 1) * len(cards) // (2 * count)] for index in range(count)]


def values_of(card: Card, field: str) -> list[Any]:
    """Each item of a list; else the one value, which is None if the card lacks the field."""
    value: Any = _look_up(card.fields, field)
    if value is None:
        value = card.fields
        for key in field.split("."):
            value = _look_up(value, key) if isinstance(value, Mapping) else None
    return (list(value) or [None]) if isinstance(value, list | tuple) else [value]


def require_field(deck: Deck, field: str) -> None:
    known = {fold_key(name) for name in deck.field_names}
    if not known & {fold_key(field), fold_key(field.partition(".")[0])}:
        raise BadValue(f'no card has a field "{field}"', suggest(field, deck.field_names), "unknown-field")


def _look_up(table: Mapping[str, Any], key: str) -> Any:
    if key in table:
        return table[key]
    return next((value for name, value in table.items() if fold_key(name) == fold_key(key)), None)


def _named(deck: Deck, text: str) -> list[Card]:
    """Cards from names or ids between commas. The longest match wins, as a name may hold commas."""
    parts, found = text.split(","), []
    while parts:
        for count in range(len(parts), 0, -1):
            name = ",".join(parts[:count]).strip()
            if cards := deck.cards_called(name) or [card for card in deck.cards if card.id == name]:
                break
        else:
            cards = [deck.card(name)] if name else []
        found += cards
        del parts[:count]
    return found


def _meeting(condition: FieldTest, cards: list[Card], deck: Deck) -> list[Card]:
    require_field(deck, condition.field)
    if kept := [card for card in cards if condition.holds(card)]:
        return kept
    seen = sorted({spelling(value) for card in cards for value in values_of(card, condition.field)} - {""})
    hint = f"the values there are {listing(seen[:12])}" if seen else "none of these cards has that field"
    hint = did_you_mean(condition.wanted, seen) or hint
    raise DeckError(Finding("no-cards", f"no card has {condition}", hint=hint))
