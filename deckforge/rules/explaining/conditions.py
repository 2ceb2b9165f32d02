"""Words what is true or false."""

from deckforge.rules.explaining.events import event_in_words
from deckforge.rules.explaining.naming import Phrasing
from deckforge.rules.explaining.narrowing import kind_noun, parts_of, trait_of, zone_in_words
from deckforge.rules.parsing.english import singulars, with_article
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.steps import Lately, Possible
from deckforge.rules.tree.values import (
    YOU,
    AllOf,
    AnyOf,
    AreAllies,
    Comparison,
    Constant,
    Contains,
    CounterValue,
    Found,
    GameFigure,
    HowMany,
    IsKind,
    IsListed,
    IsPile,
    IsPlayer,
    LocationOf,
    Named,
    Negation,
    Pile,
    Value,
    sort_of,
)

_BOUNDS = {"==": "", "!=": "not ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}
_COUNTS = _BOUNDS | {"==": "exactly ", "!=": "not exactly ", "<": "fewer than "}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def condition_in_words(say: Phrasing, test: Value, is_negated: bool) -> str:
    """Empty for what is no test."""

    def is_(subject: Value, rest: str, is_not: bool = is_negated) -> str:
        return f"{_subject_is(say, subject)} {'not ' if is_not else ''}{rest}"

    if found := trait_of(test):
        holder, trait, holds = found
        if isinstance(trait, CardField):
            return f"{say.value(holder)} {'has' if holds != is_negated else 'lacks'} {trait.name}"
        return is_(holder, trait.name, holds == is_negated)
    match test:
        case Negation(inner):
            return say.test(inner, not is_negated)
        case AllOf():
            return _several(say, parts_of(test), not is_negated, is_negated)
        case AnyOf(tests):
            return _several(say, tests, is_negated, is_negated)
        case Found(group):
            return _there_is(say, group, is_negated)
        case Comparison(sign, left, right):
            return _comparison(say, _OPPOSITES[sign] if is_negated else sign, left, right)
        case IsKind(card):
            return is_(card, with_article(kind_noun(say, test)))
        case IsListed(card, setting):
            return is_(card, f'listed in the setting "{setting.name}"')
        case IsPlayer(target):
            return is_(target, "a player")
        case AreAllies(left, right) if is_negated:
            return is_(left, "an opponent" if right == YOU else f"an opponent of {say.value(right)}", False)
        case AreAllies(left, right):
            return is_(left, f"on {say.whose(right)} side")
        case IsPile(LocationOf(card), zone, owner):
            return is_(card, f"in {zone_in_words(say, zone, owner)}")
        case IsPile(place, zone, owner) if say.value(place).endswith(" place"):
            return is_(place, zone_in_words(say, zone, owner))
        case IsPile(origin, zone, owner):
            came = "did not come" if is_negated else "came"
            return f"{say.value(origin)} {came} from {zone_in_words(say, zone, owner)}"
        case Contains(group, member):
            return is_(member, say.group(group).one())
        case Possible():
            return f"that {'cannot' if is_negated else 'can'} be done"
        case Named():
            return f"that was {'not done' if is_negated else 'done'}"
    return ""


def _subject_is(say: Phrasing, subject: Value) -> str:
    text = say.value(subject)
    is_plural = isinstance(subject, CounterValue) and len(singulars(subject.counter.name)) > 1
    return f"{text} {'are' if text == 'you' or is_plural else 'is'}"


def _several(say: Phrasing, tests: tuple[Value, ...], needs_all: bool, is_negated: bool) -> str:
    if not tests:
        return "anything at all is so" if needs_all else "the impossible is so"
    texts = [say.test(each, is_negated) for each in tests]
    if len(texts) == 1:
        return texts[0]
    other_word = " or " if needs_all else " and "
    return (" and " if needs_all else " or ").join(
        f"({each})" if other_word in each else each for each in texts
    )


def _there_is(say: Phrasing, group: Value, is_negated: bool) -> str:
    if isinstance(group, Pile):
        return f"{say.pile(group)} is {'empty' if is_negated else 'not empty'}"
    if isinstance(group, Lately):
        event = event_in_words(say, group.occasion, group.particulars, group.test)
        return f"there has been {'no' if is_negated else 'a'} time this turn when {event}"
    described = say.group(group).narrowable
    return f"there is no {described.singular()}" if is_negated else f"there is {described.one()}"


def _comparison(say: Phrasing, sign: str, left: Value, right: Value) -> str:
    match left, right:
        case HowMany(group), Constant(0) if sign in (">", "!=", "<=", "=="):
            return _there_is(say, group, sign in ("<=", "=="))
        case HowMany(group), Constant(number) if not isinstance(group, Lately):
            some = say.group(group).narrowable.some(f"{_COUNTS[sign]}{number}")
            return f"there {'is' if number == 1 else 'are'} {some}"
        case GameFigure("active"), _ if sign in ("==", "!="):
            return f"this is {_BOUNDS[sign]}{say.part_of(right, 'turn')}"
        case _, Constant(0, "number") if sign in ("==", "!=") and sort_of(left) in (
            "card",
            "player",
            "target",
        ):
            return f"{say.value(left)} {'exists' if sign == '!=' else 'does not exist'}"
        case _, Constant(0, "number") if isinstance(sort_of(left), CardField):
            return f"{_subject_is(say, left)} {_BOUNDS[sign]}blank"
    return f"{_subject_is(say, left)} {_BOUNDS[sign]}{say.value(right)}"
