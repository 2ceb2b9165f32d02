"""What can be worked out without changing the game: a number, a truth, a card, a player, or a group.

Cards and players are numbers too, and 0 is no card and nobody.
"""

from typing import Literal

from deckforge.rules.tree.base import TreeNode, remark, walk
from deckforge.rules.tree.parts import CardField, CounterKind, GameSetting, Sort, ZoneKind


class Value(TreeNode):
    pass


class Constant(Value):
    number: int
    sort: Sort = "number"


class Named(Value):
    """A variable. Its number is the only one of its kind in the whole game."""

    number: int
    sort: Sort = "number"
    is_group: bool = False
    label: str = remark("")


class GameFigure(Value):
    name: Literal["players", "round", "deal", "turn", "active"]


class SettingValue(Value):
    setting: GameSetting


class CounterValue(Value):
    counter: CounterKind
    owner: Value | None


class FieldValue(Value):
    field: CardField
    card: Value


class Arithmetic(Value):
    operator: Literal["+", "-", "*", "//", "%", "max"]
    left: Value
    right: Value


class Comparison(Value):
    operator: str
    left: Value
    right: Value


class Negation(Value):
    test: Value


class AllOf(Value):
    tests: tuple[Value, ...]


class AnyOf(Value):
    tests: tuple[Value, ...]


class IsKind(Value):
    card: Value
    kinds: frozenset[int]
    label: str = remark("")


class IsListed(Value):
    card: Value
    setting: GameSetting


class IsPlayer(Value):
    target: Value


class AreAllies(Value):
    """On one team. Without teams, a player's only ally is that player."""

    left: Value
    right: Value


class Holder(Value):
    """Whose zone the card is in, or was in last. A player is their own."""

    card: Value


class Owner(Value):
    """Who first had the card."""

    card: Value


class NameOf(Value):
    card: Value


class Neighbour(Value):
    player: Value
    seats: Value
    follows_turns: bool = False
    """Whether it goes the way that play does, or else to the left."""


class Pile(Value):
    """The cards of one zone, from the bottom up."""

    zone: ZoneKind
    owner: Value | None


class LocationOf(Value):
    card: Value


class IsPile(Value):
    """Whether a location is this zone: that of one owner, or else of anyone."""

    location: Value
    zone: ZoneKind
    owner: Value | None


class EmptyPiles(Value):
    pile: Pile


class EveryCard(Value):
    pass


class Players(Value):
    """Those still in the game, in turn order."""

    first: Value


class Numbers(Value):
    least: Value
    most: Value


class Alone(Value):
    """A group of one, or of none."""

    member: Value


class Joined(Value):
    groups: tuple[Value, ...]


class Gathered(Value):
    """`inner` for each member, joined."""

    group: Value
    member: Named
    inner: Value


class Filtered(Value):
    group: Value
    member: Named
    test: Value


class Best(Value):
    """All that tie for the highest or the lowest."""

    group: Value
    member: Named
    measure: Value
    is_highest: bool


class OneOfEach(Value):
    group: Value


class Taken(Value):
    """The first few, or else the last few with the very last first."""

    group: Value
    count: Value
    from_top: bool


class FirstOf(Value):
    group: Value
    sort: Sort = "card"


class Found(Value):
    """Whether the group has a member. The first is given the name, so that "it" can follow an "if"."""

    group: Value
    name: Named


class Contains(Value):
    group: Value
    member: Value


class HowMany(Value):
    group: Value


class Overall(Value):
    operator: Literal["total", "highest", "lowest", "different"]
    group: Value
    member: Named
    measure: Value


class Usable(Value):
    """The paid abilities that a player could use now."""

    player: Value


YOU, THIS = Named(0, "player", label="you"), Named(1, "card", label="this card")
ZERO, ONE = Constant(0), Constant(1)
TRUE, FALSE = AllOf(()), AnyOf(())
ACTIVE = GameFigure("active")


def all_of(*tests: Value) -> Value:
    parts = tuple(part for test in tests for part in (test.tests if isinstance(test, AllOf) else (test,)))
    return parts[0] if len(parts) == 1 else AllOf(parts)


def any_of(*tests: Value) -> Value:
    return TRUE if TRUE in tests else tests[0] if len(tests) == 1 else AnyOf(tests)


def negated(test: Value, really: bool = True) -> Value:
    if not really:
        return test
    return test.test if isinstance(test, Negation) else Negation(test)


def same(left: Value, right: Value) -> Value:
    return TRUE if left == right else Comparison("==", left, right)


def has_any(group: Value) -> Value:
    return Comparison(">", HowMany(group), ZERO)


def filtered(group: Value, member: Named, test: Value) -> Value:
    return group if test == TRUE else Filtered(group, member, test)


def joined(*groups: Value) -> Value:
    return groups[0] if len(groups) == 1 else Joined(groups)


def computed(operator: Literal["+", "-", "*"], left: Value, right: Value) -> Value:
    if isinstance(left, Constant) and isinstance(right, Constant):
        a, b = left.number, right.number
        return Constant(a + b if operator == "+" else a - b if operator == "-" else a * b)
    return right if operator == "*" and left == ONE else Arithmetic(operator, left, right)


def lesser(left: Value, right: Value) -> Value:
    return computed("-", ZERO, Arithmetic("max", computed("-", ZERO, left), computed("-", ZERO, right)))


def names_in(tree: object) -> set[Named]:
    return {node for node in walk(tree) if isinstance(node, Named)}


def sort_of(value: Value) -> Sort:
    """Of one value, not of a group."""
    match value:
        case Constant(sort=sort) | Named(sort=sort) | FirstOf(sort=sort):
            return sort
        case CounterValue(counter=counter):
            return counter.holds
        case FieldValue(field=field) | Overall("highest" | "lowest", measure=FieldValue(field=field)):
            return field if field.choices else "number"
        case SettingValue(setting=setting) if setting.form != "number":
            return setting
        case Holder() | Owner() | Neighbour() | GameFigure("active"):
            return "player"
    return "number"
