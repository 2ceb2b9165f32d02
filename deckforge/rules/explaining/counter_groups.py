"""Puts "the lowest track" back together. Its sentence was read into one case for each counter."""

from dataclasses import replace
from typing import Any, TypeVar

from deckforge.rules.tree.base import TreeNode, rewritten
from deckforge.rules.tree.parts import CounterKind, GameSetting
from deckforge.rules.tree.steps import Choose, ForEach, IfElse, Sentence, Steps
from deckforge.rules.tree.values import (
    AllOf,
    AnyOf,
    Best,
    Comparison,
    Constant,
    Filtered,
    HowMany,
    Named,
    Taken,
    Value,
    all_of,
)

T = TypeVar("T")


def with_cases_joined(tree: T) -> T:
    """For wording only: the counters that it makes up are in no game."""
    return rewritten(tree, _joined)


def _joined(node: Any) -> Any:
    match node:
        case Choose(member=Named(sort=GameSetting() as group)):
            return replace(node, body=_as_one(node.body, f"chosen {group.name}"))
        case ForEach(Named(sort=GameSetting() as group), Taken(Best() as best), body):
            return Sentence(_as_one(body, _name_of(best, group)))
        case ForEach(Named(sort=GameSetting() as group), _, body):
            return replace(node, body=_as_one(body, group.name))
        case Comparison(">", HowMany(Filtered(Taken(Best() as best), Named(sort=group), cases))):
            match group, cases:
                case GameSetting() as kind, AnyOf((AllOf((_, *first)), AllOf((_, *second)), *_)):
                    test: Value = _merged(all_of(*first), all_of(*second), _name_of(best, kind))
                    return with_cases_joined(test)
    return None


def _name_of(best: Best, group: GameSetting) -> str:
    return f"{'highest' if best.is_highest else 'lowest'} {group.name}"


def _as_one(body: Steps, name: str) -> Steps:
    match body:
        case (IfElse(Comparison("==", Named(), Constant(1, GameSetting())), first, (IfElse(_, second),)),):
            body = _merged(first, second, name)
    return with_cases_joined(body)


def _merged(first: Any, second: Any, name: str) -> Any:
    """Two cases differ only where the group's counter stands."""
    if isinstance(first, CounterKind):
        return first if first is second else replace(first, name=name)
    if isinstance(first, TreeNode):
        return type(first)(*_merged((*vars(first).values(),), (*vars(second).values(),), name))
    if type(first) is tuple:
        return tuple(_merged(one, other, name) for one, other in zip(first, second, strict=True))
    return first
