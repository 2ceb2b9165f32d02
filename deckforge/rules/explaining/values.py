"""Words a number, a card or a player."""

from deckforge.rules.explaining.events import event_in_words
from deckforge.rules.explaining.naming import Phrasing
from deckforge.rules.parsing.english import with_s
from deckforge.rules.tree.parts import CardField, GameSetting
from deckforge.rules.tree.steps import Lately
from deckforge.rules.tree.values import (
    YOU,
    Alone,
    Arithmetic,
    Constant,
    CounterValue,
    EmptyPiles,
    FieldValue,
    FirstOf,
    GameFigure,
    Holder,
    HowMany,
    Joined,
    LocationOf,
    Named,
    NameOf,
    Neighbour,
    Overall,
    Owner,
    SettingValue,
    Taken,
    Value,
)

_OPERATORS = {"+": "plus", "-": "minus", "*": "times"}
_FIGURES = {"players": "the number of players", "active": "the player whose turn it is"}


def value_in_words(say: Phrasing, value: Value) -> str:
    """Empty for a group or a test."""
    match value:
        case Constant():
            return _constant(value)
        case Named() if not value.is_group:
            return say.name_of(value)
        case GameFigure(name):
            return _FIGURES.get(name, f"the number of this {name}")
        case SettingValue(setting):
            return f'the setting "{setting.name}"'
        case CounterValue(counter, None):
            return f"the {counter.name}"
        case CounterValue(counter, Value() as owner):
            return say.part_of(owner, counter.name)
        case FieldValue(field, card):
            return say.part_of(card, field.name)
        case Arithmetic():
            return _arithmetic(say, value)
        case Holder(card):
            return say.part_of(card, "player")
        case Owner(card):
            return say.part_of(card, "owner")
        case NameOf(card):
            return say.part_of(card, "name")
        case LocationOf(card):
            return say.part_of(card, "place")
        case Neighbour():
            return _neighbour(say, value)
        case EmptyPiles(pile):
            return f"the number of empty piles in {say.pile(pile)}"
        case FirstOf(Joined((Alone(usual), Alone(failing_that)))):
            return f"{say.value(usual)} (or, if none, {say.value(failing_that)})"
        case FirstOf(group):
            return say.group(group if isinstance(group, Taken) else Taken(group, Constant(1), False)).whole()
        case HowMany(Lately(occasion, particulars, test)):
            return f"the number of times this turn that {event_in_words(say, occasion, particulars, test)}"
        case HowMany(group):
            return f"the number of {say.group(group).whole().removeprefix('the ')}"
        case Overall():
            return _overall(say, value)
    return ""


def _constant(constant: Constant) -> str:
    number, sort = constant.number, constant.sort
    if isinstance(sort, GameSetting) and sort.form == "switch":
        return "on" if number else "off"
    if isinstance(sort, CardField | GameSetting) and sort.choices:
        return sort.choices[number - 1] if 0 < number <= len(sort.choices) else "none"
    if sort == "player":
        return f"the player in seat {number}" if number else "nobody"
    return str(number)


def opposite(value: Value) -> Value | None:
    """What the value is the negative of, if it is written as one."""
    match value:
        case Constant(number) if number < 0:
            return Constant(-number)
        case Arithmetic("-", Constant(0), inner):
            return inner
        case Arithmetic("*", left, right) if size := opposite(left):
            return right if size == Constant(1) else Arithmetic("*", size, right)
    return None


def _arithmetic(say: Phrasing, sum_: Arithmetic) -> str:
    def part(value: Value) -> str:
        text = say.value(value)
        return f"({text})" if isinstance(value, Arithmetic) else text

    match sum_:
        case Arithmetic("max", left, right):
            return f"the greater of {part(left)} and {part(right)}"
        case Arithmetic("-", Constant(0), Arithmetic("max", left, right)) if (first := opposite(left)) and (
            second := opposite(right)
        ):
            return f"the lesser of {part(first)} and {part(second)}"
        case Arithmetic("-", Constant(0), right):
            return f"minus {part(right)}"
        case Arithmetic("//", left, Constant(1)):
            return say.value(left)
        case Arithmetic("//", left, right):
            return f"{part(left)}, divided by {part(right)} and rounded down"
        case Arithmetic("%", left, right):
            return f"what is left over when {part(left)} is divided by {part(right)}"
    return f"{part(sum_.left)} {_OPERATORS[sum_.operator]} {part(sum_.right)}"


def _neighbour(say: Phrasing, neighbour: Neighbour) -> str:
    who, backwards = neighbour.player, opposite(neighbour.seats)
    seats = backwards or neighbour.seats
    if neighbour.follows_turns:
        distance = "" if seats == Constant(1) else f"{say.value(seats)} turns "
        return f"the player who goes {distance}{'before' if backwards else 'after'} {say.value(who)}"
    side = "right" if backwards else "left"
    where = f"to your {side}" if who == YOU else f"to the {side} of {say.value(who)}"
    if seats == Constant(1):
        return f"the player {where}"
    if isinstance(seats, Constant):
        return f"the player {seats.number} seats {where}"
    return f"the player as many seats {where} as {say.value(seats)}"


def _overall(say: Phrasing, overall: Overall) -> str:
    members = say.members(overall.group, overall.member)
    if not isinstance(overall.measure, FieldValue | CounterValue | NameOf):
        with say.calling(overall.member, f"that {members.noun}"):
            figures = f"({say.value(overall.measure)}) for {members.each()}"
        what = "number of different values" if overall.operator == "different" else overall.operator
        return f"the {what} of {figures}"
    group, measure = members.whole(), measure_in_words(say, overall.member, overall.measure)
    if overall.operator == "different":
        return f"the number of different {with_s(measure)} among {group}"
    return f"the {overall.operator} {measure} {'of' if overall.operator == 'total' else 'among'} {group}"


def measure_in_words(say: Phrasing, member: Named, measure: Value) -> str:
    """What is measured of each member, such as "cost"."""
    with say.calling(member, say.pronoun()):
        return say.value(measure).removeprefix(f"{say.whose(member)} ").removeprefix("the ")
