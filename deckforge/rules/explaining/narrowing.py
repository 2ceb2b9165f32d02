"""Words the tests on a card or a player as adjectives and clauses around its noun."""

from dataclasses import replace

from deckforge.names import listing
from deckforge.rules.explaining.description import Description
from deckforge.rules.explaining.naming import Phrasing
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind
from deckforge.rules.tree.values import (
    YOU,
    ZERO,
    AllOf,
    AnyOf,
    AreAllies,
    Comparison,
    Contains,
    CounterValue,
    FieldValue,
    GameFigure,
    Holder,
    IsKind,
    IsPile,
    IsPlayer,
    LocationOf,
    Named,
    Negation,
    Pile,
    Value,
    names_in,
    negated,
    sort_of,
)

_ANYONES = "any player's"
_GENERAL_NOUNS = ("card", "card or player")


def parts_of(test: Value) -> tuple[Value, ...]:
    """All that must hold, but for what goes without saying, such as that a Unit is no player."""
    if not isinstance(test, AllOf):
        return (test,)
    parts = dict.fromkeys(part for each in test.tests for part in parts_of(each))
    obvious: set[Value] = set()
    for part in parts:
        match part:
            case IsKind(card):
                obvious.add(Negation(IsPlayer(card)))
            case Comparison("==", target, known):
                obvious.add(negated(IsPlayer(target), sort_of(known) == "card"))
    return tuple(each for each in parts if each not in obvious)


def kind_noun(say: Phrasing, test: IsKind) -> str:
    """ "Copper", but "Victory card"."""
    is_name = test.label in say.card_names if say.card_names else len(test.kinds) == 1
    return test.label if is_name and test.label else f"{test.label} card".strip()


def zone_in_words(say: Phrasing, zone: ZoneKind, owner: Value | None) -> str:
    return f"any player's {zone.name}" if owner is None and zone.is_personal else say.pile(Pile(zone, owner))


def trait_of(test: Value) -> tuple[Value, CardField | CounterKind, bool] | None:
    """If it is about a state or a keyword: of what, which one, and whether it holds."""
    match test:
        case Comparison(
            ">" | "==" | "!=" as sign,
            FieldValue(CardField(is_keyword=True) as trait, holder)
            | CounterValue(CounterKind(use="state") as trait, Value() as holder),
            right,
        ) if right == ZERO:
            return holder, trait, sign != "=="
        case Negation(inner) if found := trait_of(inner):
            return found[0], found[1], not found[2]
    return None


def narrowed(say: Phrasing, described: Description, member: Named, test: Value) -> Description:
    described = described.narrowable
    parts = parts_of(test)
    # "The trashed card exists" goes without saying where another part speaks of that card.
    spoken_of = names_in(tuple(each for each in parts if not _is_guard(each)))
    for part in parts:
        if not (isinstance(part, Comparison) and _is_guard(part) and part.left in {member, *spoken_of}):
            described = _with_noun(say, described, member, part) or _with_more(say, described, member, part)
    return described.simplified()


def _is_guard(test: Value) -> bool:
    match test:
        case Comparison("!=", Named(sort="card" | "player" | "target"), right):
            return right == ZERO
    return False


def _with_noun(say: Phrasing, described: Description, member: Named, test: Value) -> Description | None:
    is_general = described.noun in _GENERAL_NOUNS
    match test:
        case IsKind(card) if card == member:
            if is_general:
                return replace(described, noun=kind_noun(say, test), or_player="")
            if described.noun == kind_noun(say, test):
                return described
            return described.with_adjective(test.label)
        case AnyOf((cards, IsPlayer(target)) | (IsPlayer(target), cards)) if target == member:
            if described.or_player or described.noun == "card or player":
                only_cards = replace(described, noun="card") if is_general else described
                return replace(narrowed(say, only_cards, member, cards), or_player="player")
        case AnyOf(tests) if is_general and tests:
            labels = [each.label for each in tests if isinstance(each, IsKind) and each.card == member]
            if len(labels) == len(tests):
                return replace(described, noun="card").with_adjective(listing(labels, "or"))
        case IsPlayer(target) if target == member:
            if described.or_player:
                return Description(described.or_player)
            return replace(described, noun="player") if is_general else described
        case Negation(IsPlayer(target)) if target == member:
            return replace(described, noun="card" if is_general else described.noun, or_player="")
        case Negation(AreAllies(left, right)) if left == member and described.noun == "player":
            described = replace(described, noun="opponent")
            return described if right == YOU else described.with_clause(f"of {say.value(right)}")
    return None


def _with_more(say: Phrasing, described: Description, member: Named, test: Value) -> Description:
    if described.or_player:
        return _of_cards_and_players(say, described, member, test)
    match test:
        case Comparison("==", Holder(card), who) if card == member and _ANYONES in described.place:
            return replace(described, place=described.place.replace(_ANYONES, say.whose(who)))
        case Negation(AreAllies(Holder(card), who)) if card == member and who == YOU:
            if _ANYONES in described.place:
                return replace(described, place=described.place.replace(_ANYONES, "an opponent's"))
            return described.with_adjective("enemy")
        case AreAllies(Holder(card), who) if card == member and who == YOU:
            return described.with_adjective("friendly")
        case Comparison("==", GameFigure("active"), player) if player == member:
            return described.with_clause("whose turn it is")
        case Negation(IsKind(card, _, label)) if card == member:
            return described.with_adjective(f"non-{label}")
        case IsPile(LocationOf(card), zone, owner) if card == member and not described.place:
            return replace(described, place=f"in {zone_in_words(say, zone, owner)}")
        case Comparison("!=", left, other) | Negation(
            Comparison("==", left, other) | Contains(other, left)
        ) if left == member:
            return replace(described, exceptions=(*described.exceptions, say.value(other)))
    if (found := trait_of(test)) and found[0] == member:
        _, trait, holds = found
        if isinstance(trait, CardField):
            return described.with_clause(f"{'with' if holds else 'without'} {trait.name}")
        if holds:
            return described.with_adjective(trait.name)
    return described.with_clause(_clause(say, member, test))


def _of_cards_and_players(say: Phrasing, described: Description, member: Named, test: Value) -> Description:
    """The test narrows the players too, so it cannot go among the words about the cards."""
    cards = replace(described, or_player="")
    if test == Negation(AreAllies(Holder(member), YOU)):
        return replace(_with_more(say, cards, member, test), or_player="opponent")
    match test:
        case Comparison("!=", _, other) | Negation(Comparison("==", _, other)) if sort_of(other) == "card":
            return replace(_with_more(say, cards, member, test), or_player=described.or_player)
    both = Description(f"card or {described.or_player}", clauses=(f"(where a card is {cards.one()})",))
    return _with_more(say, both, member, test)


def _clause(say: Phrasing, member: Named, test: Value) -> str:
    if member not in names_in(test):
        return f"(only if {say.test(test)})"
    with say.calling(member, pronoun := say.pronoun()):
        text, whose = say.test(test), say.whose(member)
    if text.startswith(f"{whose} "):
        return "whose" + text.removeprefix(whose).replace(f" or {whose} ", " or whose ")
    if text.startswith(f"{pronoun} "):
        return "that" + text.removeprefix(pronoun).replace(f" or {pronoun} ", " or ")
    return f"for which {text}"
