"""For a test, a value that says how far it is from true: 0 when it holds. The search climbs on these."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

from deckforge.rules.compiling.expressions import Probe
from deckforge.rules.proving.clauses import ClauseTest
from deckforge.rules.tree import values
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.steps import Particulars
from deckforge.rules.tree.values import ONE, ZERO, Arithmetic, Comparison, HowMany, Named, Value, names_in

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def distance(test: Value, wanted: bool = True) -> Value:
    """How far the test is from being as wanted. Working it out changes nothing."""
    return _distance(rewritten(test, _without_effects), wanted)


def distance_from_any(group: Value, named: Mapping[Named, Value]) -> Value:
    """How far the group is from having a member. `named` is what the names before it stand for."""
    return distance(values.has_any(named.get(group, group) if isinstance(group, Named) else group))


def standing_part(gap: Value) -> Value | None:
    """As much of a distance as can be worked out at any time, knowing only who "you" are."""
    bound = {getattr(node, "member", None) for node in walk(gap) if hasattr(node, "group")}
    bound |= names_in(tuple(node for node in walk(gap) if isinstance(node, Particulars)))
    if names_in(gap) <= bound | {values.YOU, values.THIS}:
        return gap
    if not isinstance(gap, Arithmetic) or gap.operator != "+":
        return None
    parts = [part for each in (gap.left, gap.right) if (part := standing_part(each))]
    return _total(parts) if parts else None


def _without_effects(node: Any) -> Value | None:
    if isinstance(node, values.Found):
        return values.has_any(rewritten(node.group, _without_effects))
    return values.TRUE if isinstance(node, ClauseTest) else None


def _distance(test: Value, wanted: bool) -> Value:
    match test:
        case values.Negation():
            return _distance(test.test, not wanted)
        case values.AllOf(tests) | values.AnyOf(tests) if tests:
            parts = [_distance(each, wanted) for each in tests]
            return _total(parts) if isinstance(test, values.AllOf) == wanted else _least(parts)
        case Comparison(">", HowMany(values.Filtered() as group), values.Constant(0)) if wanted:
            nearest = values.Overall("lowest", group.group, group.member, _distance(group.test, True))
            return _total([nearest, values.Negation(values.has_any(group.group))])
        case Comparison(sign, left, right) if values.sort_of(left) == values.sort_of(right) == "number":
            return _gap(sign if wanted else _OPPOSITES[sign], left, right)
    return values.Negation(test if wanted else values.Negation(test))


def _gap(sign: str, left: Value, right: Value) -> Value:
    match sign, left:
        case ">=" | ">" | "==", values.EmptyPiles(pile):
            return Probe("cards_to_empty", (pile, _gap(sign, Arithmetic("+", left, ZERO), right)))
        case "<=" | "<" | "==", HowMany(values.Filtered(values.Pile(zone)) as group) if zone.has_piles:
            left = Probe("cards_in_piles", (group,))
    over, under = Arithmetic("-", left, right), Arithmetic("-", right, left)
    gaps = {"<=": over, "<": _total([over, ONE]), ">=": under, ">": _total([under, ONE])}
    if sign in gaps:
        return Arithmetic("max", ZERO, gaps[sign])
    return Arithmetic("max", over, under) if sign == "==" else Comparison("==", left, right)


def _total(parts: Iterable[Value]) -> Value:
    return reduce(lambda left, right: Arithmetic("+", left, right), parts)


def _least(parts: Iterable[Value]) -> Value:
    negatives: Iterable[Value] = (Arithmetic("-", ZERO, each) for each in parts)
    return Arithmetic("-", ZERO, reduce(lambda left, right: Arithmetic("max", left, right), negatives))
