"""Reads what speaks of cards together: "3 cards of the same rank", "each pair of Beasts"."""

from dataclasses import replace
from functools import reduce

from deckforge import limits
from deckforge.rules.meaning.binding import group_of, number_with, values_of
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted, walk
from deckforge.rules.tree.steps import Modifier, Steps
from deckforge.rules.tree.values import (
    Arithmetic,
    Constant,
    Filtered,
    FirstOf,
    Holder,
    HowMany,
    NameOf,
    Overall,
    Value,
    all_of,
    computed,
    lesser,
    same,
)


def count_sets(scope: Scope, node: Node, usual: Value | None = None) -> Value:
    """As in "for each pair of Beasts", "…set of 3 cards of the same suit" or "…set of A, B and C"."""
    if not (cards := node.get("described")):
        parts = [scope.thing(each) for each in node.need("things").all("thing")]
        if not 2 <= len(parts) <= limits.STEP_DEPTH or any(
            each.quantity not in ("a", "number") for each in parts
        ):
            raise scope.misread(
                node, "does not say what is in a set", 'say it like "set of a Sun and a Moon"'
            )
        place = parts[-1].source or parts[-1].implied or usual
        owner = [
            each for each in getattr(parts[-1].test, "tests", ()) if Holder(parts[-1].member) in walk(each)
        ]
        for part in parts[:-1]:
            part.narrowed(substituted(all_of(*owner), {parts[-1].member: part.member}))
        counts: list[Value] = [
            Arithmetic("//", HowMany(group_of(scope, each, place)), each.count) for each in parts
        ]
        return reduce(lesser, counts)
    size = scope.number(node.need("NUMBER")) if node.has("NUMBER") else Constant(2)
    phrase = scope.described(cards)
    group = group_of(scope, replace(phrase, alike=None), usual)
    if phrase.alike is None:
        return Arithmetic("//", HowMany(group), size)
    value = scope.name("number", f"that {phrase.alike.name}")
    sets = Arithmetic("//", number_with(scope, group, phrase.alike, value), size)
    return Overall("total", values_of(phrase.alike), value, sets)


def worth_of_sets(scope: Scope, node: Node) -> Steps:
    """ "Each pair of Suns is worth 5" is on every Sun, so only a player's first copy counts it."""
    this, card, other = scope.this(node), scope.name("card", "that card"), scope.name("card", "a copy")
    zones = scope.game.in_play or [zone for zone in scope.game.zones if zone.is_personal]
    held = scope.piles(zones, scope.you)
    first = FirstOf(Filtered(held, other, same(NameOf(other), NameOf(this))))
    size = computed(
        "*", scope.number(node.need("NUMBER", "SIGNED")), count_sets(scope, node.need("sets"), held)
    )
    return (
        scope.begun(
            Modifier(scope.game.fields["worth"], card, all_of(same(card, this), same(first, this)), size)
        ),
    )
