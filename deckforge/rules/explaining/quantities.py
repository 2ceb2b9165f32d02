"""Words what a choice is among, with how many are chosen."""

from dataclasses import replace

from deckforge.rules.explaining.naming import Phrasing
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import (
    Choose,
)
from deckforge.rules.tree.values import (
    ONE,
    ZERO,
    Arithmetic,
    Constant,
    HowMany,
    Pile,
)


def chosen_in_words(say: Phrasing, step: Choose) -> str:
    least, most = step.least, step.most
    described = say.members(step.group, step.member)
    is_in_play = any(isinstance(each, Pile) and each.zone.is_in_play for each in walk(step.group))
    if described.place.startswith("in ") and not is_in_play:
        described = replace(described, place="from " + described.place.removeprefix("in "))
    if most is None:
        return described.some("any number of" if least == ZERO else f"at least {say.value(least)}")
    if least == most == ONE:
        return described.one()
    match most:
        case Constant(number):
            return described.some(str(number) if least == most else f"up to {number}")
        case Arithmetic("-", HowMany(group), kept) if group == step.group:
            return f"all but {say.value(kept)} of {say.group(group).whole()}"
    return f"{described.some('as many' if least == most else 'up to as many')} as {say.value(most)}"
