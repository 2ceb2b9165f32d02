"""Describes a group of cards or players."""

from dataclasses import replace

from deckforge.names import listing
from deckforge.rules.explaining.description import Description
from deckforge.rules.explaining.events import event_in_words
from deckforge.rules.explaining.naming import Phrasing, noun_of
from deckforge.rules.explaining.narrowing import narrowed
from deckforge.rules.explaining.values import measure_in_words
from deckforge.rules.parsing.english import with_s
from deckforge.rules.tree.steps import Lately
from deckforge.rules.tree.values import (
    ONE,
    Alone,
    Arithmetic,
    Best,
    Constant,
    Contains,
    EveryCard,
    Filtered,
    Gathered,
    HowMany,
    Joined,
    Named,
    Negation,
    Numbers,
    OneOfEach,
    Pile,
    Players,
    Taken,
    Usable,
    Value,
    sort_of,
)


def described(say: Phrasing, group: Value) -> Description | None:
    match group:
        case Named() if group in say.groups:
            return say.group(say.groups[group])
        case Named(is_group=True):
            name = say.name_of(group)
            return Description(noun_of(group), name=name, is_one=name.endswith(f" {noun_of(group)}"))
        case Pile():
            return Description(place=f"in {say.pile(group)}")
        case EveryCard():
            return Description(place="anywhere in the game")
        case Players():
            return Description("player")
        case Numbers(least, most):
            return Description("number", place=f"from {say.value(least)} to {say.value(most)}")
        case Alone(member):
            noun = "player" if sort_of(member) == "player" else "card"
            return Description(noun, name=say.value(member), is_one=True)
        case Joined(groups):
            return _joined([say.group(each) for each in groups])
        case Gathered(outer, member, inner):
            with say.calling(member, f"any {say.group(outer).singular()}"):
                return say.group(inner)
        case Filtered(
            Taken(Pile() as pile, Arithmetic("+", HowMany(seen), Constant(1))), _, Negation(Contains(same))
        ) if seen == same:
            return Description(name=f"the next card from the top of {say.pile(pile)}", is_one=True)
        case Filtered(inner, member, test):
            return narrowed(say, say.group(inner), member, test)
        case Best(inner, member, measure, is_highest):
            best = (
                f"with the {'highest' if is_highest else 'lowest'} {measure_in_words(say, member, measure)}"
            )
            return say.group(inner).narrowable.with_clause(best)
        case OneOfEach(inner):
            return say.group(inner).narrowable.with_clause("(one copy of each)")
        case Taken():
            return _taken(say, group)
        case Usable(who):
            return Description("ability", clauses=(f"that {say.value(who)} can use now",))
        case Lately(occasion, particulars, test):
            event = event_in_words(say, occasion, particulars, test)
            return Description(clauses=(f"from each time this turn that {event}",))
    return None


def _joined(parts: list[Description]) -> Description:
    if not parts:
        return Description(name="nothing", is_one=True)
    bare = {replace(each, place="") for each in parts}
    if len(bare) == 1 and all(each.place.startswith("in ") for each in parts):
        first, *others = (each.place.removeprefix("in ") for each in parts)
        whose = first.split()[0] + " "
        if whose == "your " and all(each.startswith(whose) for each in others):
            others = [each.removeprefix(whose) for each in others]
        return replace(parts[0], place=f"in {listing([first, *others], 'or')}")
    if parts[1:] == [Description("player")] and not parts[0].name:
        return replace(parts[0], or_player="player")
    nouns = {each.noun for each in parts}
    return Description(
        nouns.pop() if len(nouns) == 1 else "card or player", name=listing(map(Description.whole, parts))
    )


def _taken(say: Phrasing, taken: Taken) -> Description:
    inner, count = say.group(taken.group), taken.count
    if inner.is_one:
        return inner
    if isinstance(taken.group, Pile):
        end, one, several = "top" if taken.from_top else "bottom", "card", "cards"
        rest = f" of {say.pile(taken.group)}"
    else:
        end, one, several, rest = "last" if taken.from_top else "first", inner.singular(), inner.plural(), ""
    if count == ONE and isinstance(taken.group, Best):
        name = f"the {one} (the {end}, if several tie)"
    elif count == ONE:
        name = f"the {end} {one}{rest}"
    elif isinstance(count, Constant):
        name = f"the {end} {count.number} {several}{rest}"
    else:
        name = f"the {end} {several}{rest} (as many {with_s(inner.noun)} as {say.value(count)})"
    return Description(inner.noun, name=name, is_one=count == ONE)


def first_player(say: Phrasing, group: Value) -> Value | None:
    """With whom a group of players starts."""
    while isinstance(group, Filtered) or (isinstance(group, Named) and group in say.groups):
        group = group.group if isinstance(group, Filtered) else say.groups[group]
    return group.first if isinstance(group, Players) else None
