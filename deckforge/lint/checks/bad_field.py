"""A card's field is not what `fields:` declares it to be.

Mend the card, or loosen the declaration. The types are `int`, `number`, `text`, `bool`, `choice`
(with `of`), `card` (another card's name) and `list`; `min` and `max` bound a number.

Bad:

    fields:
      cost: {type: int, min: 0, max: 9}
      suit: {type: choice, of: [sun, moon]}
    cards:
      - name: Ace
        cost: 12
        suit: star

Good:

    fields:
      cost: {type: int, min: 0, max: 9}
      suit: {type: choice, of: [sun, moon]}
    cards:
      - name: Ace
        cost: 1
        suit: sun
"""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import Any

from deckforge.deck.fields import Field
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing import convert
from deckforge.findings.finding import BadValue, Finding


def check_deck(deck: Deck) -> Iterator[Finding]:
    for name, field in deck.fields.items():
        for card in deck.cards:
            try:
                if (value := card.fields.get(name)) not in (None, ""):
                    _check(value, field, card, deck)
            except BadValue as fault:
                yield replace(fault.at(card.place_of(name), name), code="bad-field", card=card.id)


def _check(value: Any, field: Field, card: Card, deck: Deck) -> None:
    match field.type:
        case "int" if not _number(value, field).is_integer():
            raise convert.wrong(value, "a whole number", "round it, or declare the field as type: number")
        case "number":
            _number(value, field)
        case "text":
            convert.to_text(value)
        case "bool":
            convert.to_bool(value)
        case "choice" if field.of:
            convert.one_of(field.of)(value)
        case "list" if not isinstance(value, list | tuple):
            raise convert.wrong(value, "a list", "write it like [one, two]")
        case "card":
            _check_card(convert.to_text(value), card, deck)
    if field.type in (None, "int", "number"):
        if field.min is not None and _number(value, field) < field.min:
            raise convert.wrong(value, f"at least {field.min:g}", "raise it, or lower min under fields:")
        if field.max is not None and _number(value, field) > field.max:
            raise convert.wrong(value, f"at most {field.max:g}", "lower it, or raise max under fields:")


def _number(value: Any, field: Field) -> float:
    low, high = -inf if field.min is None else field.min, inf if field.max is None else field.max
    return convert.to_number(value, convert.example_between(low, high, whole=field.type == "int"))


def _check_card(name: str, card: Card, deck: Deck) -> None:
    try:
        other = deck.card(name)
    except BadValue as fault:
        raise BadValue(f"must name one card, but {fault.message}", fault.hint) from None
    if other is card:
        raise BadValue("must name another card, but names this one", "name a different card")
