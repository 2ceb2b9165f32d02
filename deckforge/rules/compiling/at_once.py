"""Makes what all do at once into two loops: one for their choices alone, and then one for their deeds.

Whatever the first loop chooses or finds out is sealed. The second goes by that, whatever has been done since.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from deckforge.rules.compiling.names import Unseal
from deckforge.rules.compiling.survey import steps_in
from deckforge.rules.compiling.unit import Unit
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.steps import (
    Affect,
    AtOnce,
    Attempt,
    Begin,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    Instruction,
    Let,
    Require,
    Sentence,
    Settle,
    Steps,
    Unperformed,
)
from deckforge.rules.tree.values import (
    ONE,
    ZERO,
    Best,
    Constant,
    Contains,
    Filtered,
    Found,
    Joined,
    Named,
    Pile,
    Taken,
    Value,
    names_in,
    same,
)


class Together(Instruction):
    """No standing rule is applied until it is over."""

    body: Steps


class Secretly(Instruction):
    body: Steps


class Seal(Instruction):
    name: Named
    seat: Named


class _Halves(NamedTuple):
    asking: Steps
    doing: Steps
    has_acted: bool


def without_at_once(steps: Steps, unit: Unit) -> Steps:
    def change(node: object) -> Any:
        if isinstance(node, Value | Begin):
            return node
        if isinstance(node, AtOnce):
            return _Splitter(unit, node.member).loops(node.group, rewritten(node.body, change))
        return None

    return rewritten(steps, change) if any(isinstance(each, AtOnce) for each in steps_in(steps)) else steps


def has_choice(steps: Steps) -> bool:
    return any(isinstance(each, Choose | ChooseOne) for each in steps_in(steps))


class _Splitter:
    def __init__(self, unit: Unit, seat: Named) -> None:
        self._unit, self._seat = unit, seat
        self._found: list[Named] = []
        """The names that the first loop sets for the second."""

    def loops(self, group: Value, body: Steps) -> Instruction:
        seat, players = self._seat, self._unit.new_name("player", is_group=True)
        asking, doing, _ = self._split(body)
        read = names_in(doing)
        sealed = [name for name in dict.fromkeys(self._found) if name in read]
        cleared = [Let(name, Joined(()) if name.is_group else ZERO) for name in sealed]
        first = ForEach(seat, players, (*cleared, Sentence(asking), *(Seal(name, seat) for name in sealed)))
        second = ForEach(seat, players, (*(Unseal(name, seat) for name in sealed), *doing))
        return Sentence((Let(players, group), Together((Secretly((first,)), second))))

    def _split(self, steps: Steps) -> _Halves:
        """As far as the first deed."""
        asking: Steps = ()
        doing: Steps = ()
        for index, step in enumerate(steps):
            halves = self._step(step)
            asking, doing = asking + halves.asking, doing + halves.doing
            if halves.has_acted:
                return _Halves(asking, doing + steps[index + 1 :], True)
        return _Halves(asking, doing, False)

    def _step(self, step: Instruction) -> _Halves:
        match step:
            case Let(name, value) if not (name.is_group and _has_shared_cards(value)):
                self._found.append(name)
                return _Halves((step,), (), False)
            case Let() | Settle() | Unperformed():
                return _Halves((step,), (step,), False)
            case Require(test, citation):
                met = self._flag(test)
                return _Halves((step, Let(met, ONE)), (Require(met, citation),), False)
            case IfElse(test, body, otherwise):
                met, then, other = self._flag(test), self._split(body), self._split(otherwise)
                asking = IfElse(test, (Let(met, ONE), *then.asking), other.asking)
                return _Halves(
                    (asking,), (IfElse(met, then.doing, other.doing),), then.has_acted or other.has_acted
                )
            case Sentence() | Affect() | Attempt():
                inner = self._split(step.body)
                return _Halves((Sentence(inner.asking),), (replace(step, body=inner.doing),), inner.has_acted)
            case Cost(body) if has_choice(body):
                inner = self._split(body)
                return _Halves((replace(step, body=inner.asking),), (replace(step, body=inner.doing),), True)
            case Choose(by="choice"):
                return self._choose(step)
            case Choose(by="chance") if not _has_shared_cards(step.group):
                return self._choose(step)
            case ChooseOne():
                return self._choose_one(step)
        return _Halves((), (step,), True)

    def _flag(self, test: Value) -> Named:
        flag = self._unit.new_name()
        self._found += [flag, *(node.name for node in walk(test) if isinstance(node, Found))]
        return flag

    def _choose(self, step: Choose) -> _Halves:
        inner = self._split(step.body) if step.most == ONE else _Halves((), step.body, True)
        self._found.append(step.picked)
        source, picked = step.group, step.picked
        while isinstance(source, Filtered | Best | Taken):
            source = source.group
        is_own = isinstance(source, Pile) and source.owner == self._seat
        # Of two who pick the same card, the later finds it gone.
        can_be_gone = step.member.sort in ("card", "target") and not is_own
        left = Filtered(picked, step.member, Contains(source, step.member)) if can_be_gone else picked
        asking = replace(step, body=(Unperformed(step.body), *inner.asking))
        return _Halves((asking,), (ForEach(step.member, left, inner.doing),), inner.has_acted)

    def _choose_one(self, step: ChooseOne) -> _Halves:
        self._found.append(which := self._unit.new_name())
        offered, doing, has_acted = [], [], False
        for number, alternative in enumerate(step.alternatives, 1):
            inner = self._split(alternative.body)
            asking = (
                inner.asking if has_choice(inner.asking) else (Unperformed(alternative.body), *inner.asking)
            )
            offered.append(replace(alternative, body=(*asking, Let(which, Constant(number)))))
            doing.append(IfElse(same(which, Constant(number)), inner.doing))
            has_acted |= inner.has_acted
        return _Halves((replace(step, alternatives=tuple(offered)),), (_first_of(doing),), has_acted)


def _first_of(branches: list[IfElse]) -> IfElse:
    first, *rest = branches
    return replace(first, otherwise=(_first_of(rest),)) if rest else first


def _has_shared_cards(value: Value) -> bool:
    """Each player gets their own from such a zone, as the top card of a deck, so they are not sealed."""
    return any(isinstance(node, Pile) and not node.zone.is_personal for node in walk(value))
