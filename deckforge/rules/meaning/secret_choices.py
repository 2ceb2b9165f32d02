"""Reads "at once" and "secretly". All choose before anything is done, so no choice may depend on a deed."""

from dataclasses import replace

from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import rewritten
from deckforge.rules.tree.steps import (
    Affect,
    AtOnce,
    Attempt,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    Instruction,
    Let,
    Repeat,
    Require,
    Sentence,
    Settle,
    Steps,
)
from deckforge.rules.tree.values import (
    ONE,
)


def together(scope: Scope, node: Node, steps: Steps, is_needed: bool = True) -> Steps:
    loop = steps[-1] if steps else None
    if not isinstance(loop, ForEach) or loop.member.sort != "player":
        if is_needed:
            raise scope.misread(node, "has no players who could do it at once", 'start with "Each player"')
        return steps
    return *steps[:-1], at_once(loop, node.start)


def at_once(loop: ForEach, at: int) -> AtOnce:
    if _acts(loop.body, False, False) is None:
        hint = 'put the later choice in a step of its own, also "at once"'
        raise Misread(at, "a choice that is made at once must come before anything is done", hint)
    return AtOnce(loop.member, loop.group, loop.body)


def _acts(steps: Steps, has_acted: bool, is_repeated: bool) -> bool | None:
    """Whether anything has been done after these steps. None if a choice among them comes too late."""
    for step in steps:
        match step:
            case Choose(by="choice") | ChooseOne() if has_acted or is_repeated:
                return None
            case Choose(by="choice"):
                found = [_acts(step.body, False, step.most != ONE)]
            case ChooseOne():
                found = [_acts(each.body, False, False) for each in step.alternatives]
            case IfElse():
                found = [_acts(body, has_acted, is_repeated) for body in (step.body, step.otherwise)]
            case Sentence() | Affect() | Attempt() | Cost() | ForEach() | Repeat():
                found = [_acts(step.body, has_acted, is_repeated or isinstance(step, ForEach | Repeat))]
            case _:
                found = [has_acted or not isinstance(step, Let | Settle | Require)]
        if None in found:
            return None
        has_acted = any(found)
    return has_acted


def in_secret(steps: Steps) -> Steps:
    def secret(step: object) -> Instruction | None:
        if isinstance(step, Choose):
            return replace(step, is_secret=True, body=in_secret(step.body))
        return replace(step, is_secret=True) if isinstance(step, ChooseOne) else None

    return rewritten(steps, secret)
