"""Words what keeps a clause from ever working, and what a designer can do about it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from deckforge.names import listing
from deckforge.rules.proving.reasoning.evaluation import Evaluation, Known, with_member
from deckforge.rules.proving.reasoning.ranges import ANY_VALUE
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import CounterKind, ZoneKind
from deckforge.rules.tree.values import THIS, Value, names_in


class Obstacle(NamedTuple):
    cause: str
    hint: str
    is_of_card: bool = False
    """Whether it comes of where the card can get to, so that a deeper cause may be known."""
    is_attempted: bool = False
    """Whether a game can get as far as the clause, to no effect."""


NO_TIMES = Obstacle("it is always done no times", "make the number of times able to be more than 0")
NO_OTHERWISE = Obstacle("the condition before it is always true", "change that condition, or remove this")
NO_USE_OF_ABILITIES = Obstacle(
    "the rules never let a player use an ability", 'add "Use an ability." to the choices of a turn'
)
TEXT_NEVER_DONE = Obstacle(
    "the rules never do this card's text", 'let it be played, by a word that says "Do its text."', True
)
NO_STEP_REACHED = Obstacle(
    "no step that would bring it about is ever done", "add one, or remove those there are"
)


def never_there(zones: Sequence[ZoneKind]) -> Obstacle:
    where = listing((f"the {zone.name}" for zone in zones), "or")
    return Obstacle(f"it works only in {where}, and the card never gets there", "add a way for it to", True)


def never_true(value: Evaluation, test: Value, known: Known) -> Obstacle:
    detail = _why_false(value, _failing(value, test, known), known)
    hint = "change the condition, or add a card that can make it true"
    return Obstacle("its condition is never true" + (f" ({detail})" if detail else ""), hint)


def never_paid(value: Evaluation, cost: steps.ChangeCounter, known: Known) -> Obstacle:
    price, most = value(cost.amount, known).low, value.counter(cost.counter).high
    name = cost.counter.name
    return Obstacle(
        f"nobody can ever afford it (it takes {price:.0f} {name}, and nobody ever has more than {most:.0f})",
        f"lower the cost, or give the players a way to have more {name}",
    )


def too_few(value: Evaluation, group: Value, known: Known) -> Obstacle:
    if found := value(group, known):
        return Obstacle(f"there are never more than {found.size:.0f} cards to choose", "ask for fewer")
    if isinstance(group, values.Filtered) and group.member.sort == "player":
        return never_true(value, group.test, with_member(known, group.member, value.player))
    detail = _why_none(value, group)
    hint = "change what it acts on, or add a way for such a card to get there"
    return Obstacle("there is never anything for it to act on" + (f" ({detail})" if detail else ""), hint)


def never_set_off(
    value: Evaluation, ability: steps.Trigger | steps.Prohibition | steps.Obligation, event: Known | None
) -> Obstacle:
    start = "nothing ever sets it off" if isinstance(ability, steps.Trigger) else "it never applies"
    hint, deed = "add a card or a rule that does that, or wait for another event", _deed(ability.occasion)
    if event is None:
        return Obstacle(f"{start} (no rule or card can ever {deed or 'cause that'})", hint)
    failing = _failing(value, ability.test, event)
    is_of_card = THIS in names_in(failing)
    if names_in(failing) & set(vars(ability.particulars).values()) and not _zones_in(failing):
        which = "this card" if is_of_card else _label(failing) or "what it describes"
        detail = f"no rule or card can ever {deed} with {which}" if deed else ""
    else:
        detail = _why_false(value, failing, event)
    return Obstacle(start + (f" ({detail})" if detail else ""), hint, is_of_card)


def never_applied(value: Evaluation, ability: steps.Modifier, known: Known) -> Obstacle:
    anything = with_member(known, ability.card, ANY_VALUE)
    if value.given(_unmarked(ability.test), anything) is None:
        return never_true(value, ability.test, anything)
    name = ability.field.name
    return Obstacle(
        f"it never applies to a card whose {name} any rule looks at",
        f"add a rule that depends on {name}, or a way for such a card to come into play",
        THIS in names_in(ability.test),
    )


def never_read(counter: CounterKind) -> Obstacle:
    return Obstacle(
        f'it only changes "{counter.name}", which nothing ever reads',
        f"add a cost, a condition or a way to win that depends on {counter.name}, or remove this",
        is_attempted=True,
    )


def _unmarked(test: Value) -> Value:
    """A lasting clause's mark comes last."""
    return values.AllOf(test.tests[:-1]) if isinstance(test, values.AllOf) else values.TRUE


def _failing(value: Evaluation, test: Value, known: Known) -> Value:
    """The first of its parts that cannot hold along with those before it."""
    if isinstance(test, values.AnyOf) and test.tests:
        return _failing(value, test.tests[0], known)
    so_far: Known | None = known
    for part in test.tests if isinstance(test, values.AllOf) else ():
        if so_far is None or (so_far := value.given(part, so_far)) is None:
            return part
    return test


def _why_false(value: Evaluation, test: Value, known: Known) -> str:
    match test:
        case values.Found(group) | values.Comparison(">", values.HowMany(group), values.Constant(0)):
            if isinstance(group, values.Filtered) and group.member.sort == "player":
                known = with_member(known, group.member, value.player)
                return _why_false(value, _failing(value, group.test, known), known)
            return _why_none(value, group)
        case values.IsPile(zone=zone):
            return f"no such card is ever in the {zone.name}"
        case values.Comparison(_, left, right) if (name := _quantity(left)) and values.sort_of(
            left
        ) == "number":
            own, other = value(left, known), value(right, known)
            if own.high <= other.low and own.high != inf:
                return f"{name} is never more than {own.high:.0f}"
            if own.low >= other.high and own.low != -inf:
                return f"{name} is never less than {own.low:.0f}"
        case values.Comparison("==", values.CounterValue(counter)):
            return f'nothing ever sets "{counter.name}" to that'
    return f"it is never {_label(test)}" if isinstance(test, values.IsKind) and test.label else ""


def _why_none(value: Evaluation, group: Value) -> str:
    if not (zones := _zones_in(group)):
        return ""
    where = listing((f"the {zone.name}" for zone in zones), "or")
    return f"no {'such ' if any(map(value.zone, zones)) else ''}card is ever in {where}"


def _zones_in(tree: Value) -> list[ZoneKind]:
    return [*dict.fromkeys(node.zone for node in walk(tree) if isinstance(node, values.Pile | values.IsPile))]


def _quantity(value: Value) -> str:
    match value:
        case values.CounterValue(counter):
            return f'the count of "{counter.name}"'
        case values.FieldValue(field):
            return f"that {field.name}"
        case values.HowMany() | values.EmptyPiles():
            return "the number of those"
        case values.GameFigure(name):
            return "the number of players" if name == "players" else f"the {name} number"
    return "that number"


def _label(test: Value) -> str:
    return f'a card that is "{test.label}"' if isinstance(test, values.IsKind) and test.label else ""


def _deed(occasion: steps.Occasion) -> str:
    if isinstance(occasion.of, steps.Word):
        return f'do "{occasion.of.verb}"'
    if isinstance(occasion.of, CounterKind):
        return f"make anyone {occasion.name} {occasion.of.name}"
    return "affect another player" if occasion.name == "affect" else ""
