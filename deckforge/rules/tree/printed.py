"""Tests that depend only on what is printed on a card, and so can be settled before the game."""

import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any

from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.values import (
    AllOf,
    AnyOf,
    Comparison,
    Constant,
    FieldValue,
    IsKind,
    IsListed,
    Negation,
    Value,
)

_COMPARE = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
KindTest = Callable[[int | None], bool]
"""Of a kind of card; None stands for a player, or for no card."""


def printed_test(
    test: Value,
    card: Value,
    changing: Collection[CardField] = (),
    lists: Mapping[Any, Collection[int]] | None = None,
) -> KindTest | None:
    """None if the test depends on anything else, such as a field that is `changing` in play."""
    match test:
        case IsKind(subject, kinds) if subject == card:
            return kinds.__contains__
        case IsListed(subject, setting) if subject == card and lists:
            return lists[setting].__contains__
        case Comparison(sign, FieldValue(field, subject), Constant(number)) if (
            subject == card and field not in changing
        ):
            return lambda kind: bool(_COMPARE[sign](0 if kind is None else field.values[kind], number))
        case Negation(inner) if found := printed_test(inner, card, changing, lists):
            return lambda kind: not found(kind)
        case AllOf(tests) | AnyOf(tests):
            parts = [part for each in tests if (part := printed_test(each, card, changing, lists))]
            combine = all if isinstance(test, AllOf) else any
            return (lambda kind: combine(part(kind) for part in parts)) if len(parts) == len(tests) else None
    return None
