"""Which names steps set and read, and how much work they are."""

from collections import Counter
from dataclasses import replace
from typing import Any

from deckforge.rules.compiling.survey import nodes_in
from deckforge.rules.tree.steps import (
    Ability,
    AtOnce,
    Attempt,
    Choose,
    CreateCard,
    ForEach,
    Instruction,
    Let,
    Modifier,
    Obligation,
    Particulars,
    Perform,
    Prohibition,
    Roll,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import (
    THIS,
    YOU,
    Best,
    Filtered,
    Found,
    Gathered,
    Joined,
    Named,
    Overall,
    Value,
    names_in,
)

_NODES_A_STEP = 30
_NODES_A_SCAN = 10


class Probe(Value):
    """Calls a helper with the machine and these values. Only the prover's variants of a game have any."""

    helper: str
    arguments: tuple[Value, ...]


class Unseal(Instruction):
    """Gives a name the value that it had for this seat when all chose at once."""

    name: Named
    seat: Named


_SETS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((Let, Roll, CreateCard, Found, Unseal), ("name",)),
    **dict.fromkeys((ForEach, AtOnce), ("member",)),
    Attempt: ("done",),
    Perform: ("results",),
    Choose: ("member", "picked"),
}
_SCANS = {Filtered, Gathered, Best, Overall, Joined}


class NameUse:
    """How often each name is set and read in a tree. `work` is in the steps that `limits` counts."""

    def __init__(self, tree: object) -> None:
        nodes = nodes_in(tree)
        self.set = [
            getattr(node, part) for node in nodes if type(node) in _SETS for part in _SETS[type(node)]
        ]
        """Each name as often as it is set."""
        self._sets = Counter([name.number for name in self.set])
        self._uses = Counter([node.number for node in nodes if type(node) is Named])
        scans = len([node for node in nodes if type(node) in _SCANS])
        self.work = 1 + (len(nodes) + scans * _NODES_A_SCAN) // _NODES_A_STEP

    def sets(self, name: Named) -> int:
        return self._sets[name.number]

    def reads(self, name: Named) -> int:
        return self._uses[name.number] - self._sets[name.number]


def pruned(steps: Steps, kept: object = ()) -> tuple[Steps, NameUse]:
    """Without the names that nothing reads. Those in `kept` are read afterwards."""
    while True:
        use = NameUse((steps, kept))
        if (shorter := _pruned(steps, use)) is steps:
            return steps, use
        steps = shorter


def _pruned(steps: tuple[Any, ...], use: NameUse) -> tuple[Any, ...]:
    """The same tuple if nothing changes."""
    kept: list[Any] = []
    for step in steps:
        if isinstance(step, Let) and not use.reads(step.name) and not has_probe(step.value):
            continue
        for part in ("body", "otherwise", "alternatives"):
            if (inner := vars(step).get(part)) and (shorter := _pruned(inner, use)) is not inner:
                step = replace(step, **{part: shorter})
        last = kept[-1] if kept else None
        if (
            isinstance(last, Let)
            and isinstance(step, ForEach)
            and step.group == last.name
            and use.reads(last.name) == 1
        ):
            kept[-1] = replace(step, group=last.value)
        else:
            kept.append(step)
    is_same = len(kept) == len(steps) and all(new is old for new, old in zip(kept, steps, strict=True))
    return steps if is_same else tuple(kept)


def has_probe(value: Value) -> bool:
    return any(isinstance(node, Probe) for node in nodes_in(value))


def event_names(event: Particulars) -> tuple[Named, ...]:
    """A word's function takes all but the last."""
    return event.actor, event.source, event.first, event.second, event.amount, event.origin


def given_to(ability: Ability) -> tuple[Named, ...]:
    """What its test and its body are given, after "you" and "this"."""
    if isinstance(ability, Modifier):
        return (ability.card,)
    if isinstance(ability, Trigger | Prohibition | Obligation):
        return event_names(ability.particulars)
    return ()


def captured_by(ability: Ability) -> tuple[Named, ...]:
    """The names that it takes from the steps that start it."""
    own = {YOU, THIS, *NameUse(ability).set}
    for node in nodes_in(ability):
        if isinstance(node, Particulars):
            own.update(event_names(node))
        elif isinstance(node, Modifier):
            own.add(node.card)
        elif isinstance(node, Filtered | Gathered | Best | Overall):
            own.add(node.member)
    return tuple(sorted(names_in(ability) - own, key=lambda name: name.number))
