"""Reads "a track of your choice" and "the lowest track", where a term stands for several counters.

The clause is read once with a stand-in counter, and then repeated for each counter that it could be.
"""

from dataclasses import replace
from typing import Any, TypeVar

from deckforge.rules.meaning.glossary import CounterGroup
from deckforge.rules.meaning.scope import Binding, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.steps import ChangeCounter, Choose, ChosenBy, ForEach, IfElse, Steps
from deckforge.rules.tree.values import (
    ONE,
    ZERO,
    Arithmetic,
    Best,
    Constant,
    CounterValue,
    Filtered,
    Numbers,
    Taken,
    Value,
    all_of,
    any_of,
    has_any,
    negated,
    same,
)

T = TypeVar("T")


def one_counter(scope: Scope, node: Node) -> CounterKind:
    """From a node that has a GROUP. Gives the stand-in."""
    named = node.get("GROUP")
    earlier = scope.latest(lambda each: any(each.sort is group.sort for group in scope.game.counter_groups))
    if named:
        group: CounterGroup = scope.sense(named)
    elif earlier:
        group = next(each for each in scope.game.counter_groups if each.sort is earlier.sort)
    else:
        raise scope.misread(node, "does not say of what", "add the noun")
    stand_in = replace(group.counters[0], name=group.sort.name)
    index = scope.name(group.sort, f"that {group.sort.name}")
    member = scope.name(group.sort, index.label)
    candidates: Value = Numbers(ONE, Constant(len(group.counters)))
    if node.has("highest", "lowest"):
        best = Best(candidates, member, _value_at(scope, group, member), node.has("highest"))
        candidates = Taken(best, ONE, False)
    elif node.has("that", "DONE", "another", "other"):
        if earlier is None or earlier.sort is not group.sort:
            raise scope.misread(node, "has nothing before it to stand for", "choose it first")
        is_other = node.has("another", "other")
        candidates = Filtered(candidates, member, negated(same(member, earlier.value), is_other))
    is_all = node.has("each", "all")
    is_chosen = not is_all and not node.has("the", "that")
    picked, chooser, citation = scope.name(group.sort, is_group=True), scope.actor, scope.citation

    def cases(tree: T) -> list[tuple[Value, T]]:
        return [
            (same(index, Constant(number, group.sort)), _with_counter(tree, stand_in, counter))
            for number, counter in enumerate(group.counters, 1)
        ]

    def around_steps(body: Steps) -> Steps:
        branches: Steps = ()
        for test, steps in reversed(cases(body)) if _uses(body, stand_in) else ():
            branches = (IfElse(test, steps, branches),)
        if not is_chosen:
            return (ForEach(index, candidates, branches or body),)
        by: ChosenBy = "chance" if node.has("random") else "choice"
        return (
            Choose(chooser, index, candidates, ONE, ONE, picked, "choose", branches or body, by, citation),
        )

    def around_test(test: Value) -> Value:
        holds = any_of(*(all_of(*case) for case in cases(test)))
        return negated(has_any(Filtered(candidates, index, negated(holds, is_all))), is_all)

    # "The lowest track" is settled before the clause changes anything.
    scope.bindings += (Binding(index, candidates, around_steps, around_test),)
    scope.mention(index, group.sort)
    return stand_in


def _value_at(scope: Scope, group: CounterGroup, index: Value) -> Value:
    values = tuple(
        CounterValue(each, None if "shared" in each.holders else scope.actor) for each in group.counters
    )
    total: Value = ZERO
    for number, value in enumerate(values, 1):
        term = Arithmetic("*", same(index, Constant(number, group.sort)), value)
        total = term if total == ZERO else Arithmetic("+", total, term)
    return total


def _uses(tree: object, counter: CounterKind) -> bool:
    return any(
        isinstance(each, CounterValue | ChangeCounter) and each.counter is counter for each in walk(tree)
    )


def _with_counter(tree: T, old: CounterKind, new: CounterKind) -> T:
    def change(node: Any) -> Any:
        if isinstance(node, CounterValue | ChangeCounter) and node.counter is old:
            return rewritten(replace(node, counter=new), change)
        return None

    return rewritten(tree, change)
