"""Uses a noun phrase: as one card at a time, as a group, or as a test on a card that is already there."""

from dataclasses import replace

from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.scope import Binding, Mention, Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.parts import CardField, Sort
from deckforge.rules.tree.steps import Choose, ChosenBy, ForEach, IfElse, Let, Refill, Steps
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    ZERO,
    Alone,
    Arithmetic,
    Best,
    Comparison,
    Constant,
    EveryCard,
    FieldValue,
    Filtered,
    FirstOf,
    Gathered,
    HowMany,
    Joined,
    Named,
    NameOf,
    Numbers,
    OneOfEach,
    Pile,
    Players,
    Taken,
    Value,
    all_of,
    computed,
    filtered,
    has_any,
    joined,
    names_in,
    negated,
    same,
    sort_of,
)


def source_of(scope: Scope, phrase: NounPhrase, usual: Value | None = None) -> Value:
    """Where its members are. `usual` is where the verb looks; failing that, it is in play."""
    if phrase.known is not None:
        return Alone(phrase.known)
    if phrase.source is not None:
        return phrase.source
    if phrase.sort == "player":
        return scope.players()
    # "Your Spells" are in play, unless the verb looks elsewhere.
    cards = (usual or phrase.implied) if phrase.is_owned else (phrase.implied or usual)
    if cards is None and (phrase.noun or phrase.sort == "target"):
        cards = scope.in_play() or (EveryCard() if phrase.is_named else None)
    if cards is None:
        zone = scope.game.hand or next(iter(scope.game.zones), scope.game.box)
        hint = f'add a place, like "{phrase.text} in {"your" if zone.is_personal else "the"} {zone.name}"'
        raise Misread(phrase.at, f'"{phrase.text}" does not say where', hint)
    has_players = any(isinstance(each, Players) for each in getattr(cards, "groups", (cards,)))
    return joined(cards, scope.players()) if phrase.sort == "target" and not has_players else cards


def group_of(scope: Scope, phrase: NounPhrase, usual: Value | None = None) -> Value:
    if phrase.ordinal:
        raise Misread(phrase.at, f'"{phrase.text}" counts events', 'use it after "when", or say "the last"')
    group = phrase.among(source_of(scope, phrase, usual))
    if phrase.alike:
        if phrase.quantity not in ("number", "at least"):
            raise Misread(
                phrase.at, f'"{phrase.text}" does not say how many', 'say it like "3 cards of the same rank"'
            )
        card = scope.name("card", "that card")
        enough = Comparison(
            ">=", number_with(scope, group, phrase.alike, FieldValue(phrase.alike, card)), phrase.count
        )
        return Filtered(group, card, all_of(Comparison("!=", FieldValue(phrase.alike, card), ZERO), enough))
    return OneOfEach(group) if phrase.quantity == "one of each" or phrase.is_distinct else group


def number_with(scope: Scope, group: Value, field: CardField, value: Value) -> Value:
    card = scope.name("card", "that card")
    return HowMany(Filtered(group, card, same(FieldValue(field, card), value)))


def values_of(field: CardField) -> Value:
    if field.choices:
        return Numbers(ONE, Constant(len(field.choices)))
    return Numbers(Constant(min(field.values, default=0)), Constant(max(field.values, default=0)))


def each_value(scope: Scope, node: Node) -> None:
    """ "For each suit"."""
    field: CardField = scope.sense(node)
    name, values = scope.name(sort_of(FieldValue(field, ZERO)), f"that {field.name}"), values_of(field)
    scope.bindings += (Binding(name, values, lambda body: (ForEach(name, values, body),), lambda test: test),)
    scope.mention(name, name.sort)


def picked_from(scope: Scope, node: Node | None, group: Value, verb: str, sort: Sort) -> Named:
    """A number, or a word such as a suit, which the player picks before the clause."""
    if scope.test_depth and node:
        raise scope.misread(
            node, "is a choice, which a condition cannot make", "choose it in a sentence before"
        )
    name = scope.name(sort, f"the chosen {getattr(sort, 'name', sort)}")
    picked, chooser, citation = scope.name(sort, is_group=True), scope.actor, scope.citation

    def around(body: Steps) -> Steps:
        return (Choose(chooser, name, group, ONE, ONE, picked, verb, body, "choice", citation),)

    scope.bindings += (Binding(name, group, around, lambda test: test),)
    scope.mention(name, sort, verb=verb)
    return name


def _of_one_value(scope: Scope, phrase: NounPhrase, field: CardField, usual: Value | None) -> NounPhrase:
    """For "2 cards of the same rank", the rank is chosen first."""
    phrase, sort = replace(phrase, alike=None), sort_of(FieldValue(field, ZERO))
    value = scope.name(sort, f"that {field.name}")
    least = phrase.count if phrase.quantity in ("number", "at least", "exactly") else ONE
    enough = Comparison(">=", number_with(scope, group_of(scope, phrase, usual), field, value), least)
    chosen = picked_from(scope, None, Filtered(values_of(field), value, enough), "choose", sort)
    phrase.narrowed(same(FieldValue(field, phrase.member), chosen))
    return phrase


def single(scope: Scope, phrase: NounPhrase, usual: Value | None = None) -> Value:
    """For a phrase that is only read, such as the owner of a zone."""
    if phrase.known is None and phrase.quantity == "the" and not phrase.is_plural:
        everywhere = EveryCard() if phrase.is_named else None
        value = FirstOf(group_of(scope, phrase, usual or everywhere), phrase.sort)
        scope.mention(value, phrase.sort, phrase.noun)
        return value
    return each_of(scope, phrase, usual)


def each_of(
    scope: Scope, phrase: NounPhrase, usual: Value | None = None, verb: str = "choose", label: str = ""
) -> Value:
    """Names its members one at a time for the rest of the clause. `label` starts the moves that pick them."""
    if phrase.known is not None and not phrase.is_random:
        return _known(scope, phrase, verb)
    if scope.test_depth:
        return _in_test(scope, phrase, group_of(scope, phrase, usual))
    if phrase.quantity == "no":
        raise Misread(phrase.at, f'"{phrase.text}" cannot be acted on', 'to forbid something, use "cannot"')
    phrase = _of_one_value(scope, phrase, phrase.alike, usual) if phrase.alike else phrase
    phrase = _from_the_top(scope, phrase, usual)
    group = group_of(scope, phrase, usual)
    if is_all_in_play(group):
        scope.thought_in_play |= {phrase.member}
    _refill_first(scope, group)
    member, picked = phrase.member, scope.name(phrase.sort, f"those {phrase.sort}s", is_group=True)
    if phrase.quantity in ("all", "one of each", "the"):
        is_one = phrase.quantity == "the" and not phrase.is_plural
        if is_one and phrase.best and not phrase.order and phrase.sort == "player" and scope.is_scoring:
            hint = 'say "each player with" for all who tie, or "the first player with" for one of them'
            raise Misread(
                phrase.at, f'"{phrase.text}" does not say what happens in a tie', hint, "ambiguous-sentence"
            )
        if is_one and not isinstance(group, Taken):
            group = Taken(group, ONE, False)

        def around(body: Steps) -> Steps:
            return Let(picked, group), ForEach(member, picked, body)

    else:
        least, most = _how_many(phrase, group)
        if phrase.is_distinct:
            card, other = scope.name("card", "that card"), scope.name("card", "the other card")
            group = Filtered(
                group, card, negated(has_any(Filtered(picked, other, same(NameOf(other), NameOf(card)))))
            )
        is_one, chooser, citation = most == ONE, scope.actor, scope.citation
        if not phrase.is_random and not phrase.is_named:
            _refuse_blind_choice(scope, phrase, group)
        by: ChosenBy = "name" if least == most and _are_all_alike(scope, phrase, usual) else "choice"
        by = "chance" if phrase.is_random else by

        def around(body: Steps) -> Steps:
            return (Choose(chooser, member, group, least, most, picked, label or verb, body, by, citation),)

    _note_taken(scope, group, picked)
    stays_in = phrase.source if verb == "choose" and isinstance(phrase.source, Pile) else None
    scope.mention(member, phrase.sort, phrase.noun, verb, lying_in=stays_in)
    # A loop over players keeps its name, since the next sentence may go on about "they".
    keeps_name = is_one or phrase.sort == "player"
    after = Mention(picked, phrase.sort, scope.clause, phrase.noun, verb, is_group=True)
    binding = Binding(member, group, around, lambda test: test, None if keeps_name else after)
    is_independent = not names_in(group) & {each.member for each in scope.bindings if each.afterwards}
    if (
        is_one
        and phrase.sort == "player"
        and is_independent
        and any(each.afterwards for each in scope.bindings)
    ):
        scope.bindings = (
            binding,
            *scope.bindings,
        )  # "Give 2 cards to an opponent" asks for the opponent once.
    else:
        scope.bindings += (binding,)
    return member


def all_at_once(
    scope: Scope, phrase: NounPhrase, usual: Value | None, verb: str, is_pool: bool = True
) -> Value:
    """A group to show or to set out. If they are chosen, it is each as it is picked."""
    phrase = _from_the_top(scope, phrase, usual)
    is_many = phrase.quantity == "all" or (phrase.quantity == "the" and phrase.is_plural)
    if phrase.known is not None or not is_many:
        return Alone(each_of(scope, phrase, usual, verb))
    group, name = (
        group_of(scope, phrase, usual),
        scope.name(phrase.sort, f"those {phrase.sort}s", is_group=True),
    )
    _refill_first(scope, group)
    scope.before(Let(name, group))
    scope.mention(
        name,
        phrase.sort,
        phrase.noun,
        verb,
        is_group=True,
        is_pool=is_pool,
        lying_in=phrase.source if isinstance(phrase.source, Pile) else None,
    )
    return name


def is_all_in_play(group: Value | None) -> bool:
    """Whether all its cards are in zones that are in play. It may have players too."""
    match group:
        case Pile(zone):
            return zone.is_in_play
        case Joined(groups):
            return all(is_all_in_play(each) or isinstance(each, Players) for each in groups)
        case Gathered(inner=inner) | Filtered(group=inner) | Best(group=inner) | Taken(group=inner):
            return is_all_in_play(inner)
    return False


def takes_cards_in_play(scope: Scope, slot: NounPhrase) -> bool:
    if slot.source or slot.implied:
        return is_all_in_play(slot.source or slot.implied)
    return bool(scope.game.in_play) and slot.sort != "player" and (slot.sort == "target" or bool(slot.noun))


def holds_of(phrase: NounPhrase, group: Value) -> Value:
    """Whether the group has as many as the phrase says."""
    size = HowMany(group)
    if phrase.quantity == "number" and phrase.count == ONE:
        hint = 'say "exactly one" or "at least one"'
        raise Misread(
            phrase.at, f'"{phrase.text}" could mean exactly one, or at least one', hint, "ambiguous-sentence"
        )
    is_exact = phrase.count == ZERO or (phrase.sort == "player" and not phrase.noun)
    match phrase.quantity:
        case "no":
            return negated(has_any(group))
        case "number" | "at least" | "exactly" | "up to":
            operator = {"exactly": "==", "up to": "<=", "number": "==" if is_exact else ">="}
            return Comparison(operator.get(phrase.quantity, ">="), size, phrase.count)
    return has_any(group)


def _known(scope: Scope, phrase: NounPhrase, verb: str) -> Value:
    assert phrase.known is not None
    value, test = phrase.known, phrase.fits(phrase.known, None)
    if not scope.test_depth and not isinstance(value, Named | Constant):
        # What "the next player" or "its owner" means must not change halfway through the clause.
        scope.before(Let(value := scope.name(phrase.sort, phrase.text), phrase.known))
    if test != TRUE:
        scope.bindings += (
            Binding(
                scope.name(phrase.sort),
                ONE,
                lambda body: (IfElse(test, body),),
                lambda inner: all_of(test, inner),
            ),
        )
    scope.mention(value, phrase.sort, phrase.noun, verb if value != THIS else "")
    return value


def _in_test(scope: Scope, phrase: NounPhrase, group: Value) -> Value:
    member = phrase.member
    if phrase.quantity == "the" and not phrase.is_plural:
        group = Taken(group, ONE, False)

    def around(test: Value) -> Value:
        if phrase.quantity == "all" or (phrase.quantity == "the" and phrase.is_plural):
            return negated(has_any(filtered(group, member, negated(test))))
        return holds_of(phrase, filtered(group, member, test))

    is_any = phrase.quantity in ("a", "the") and not phrase.is_plural
    scope.bindings += (Binding(member, group, lambda body: body, around, is_any=is_any),)
    scope.mention(member, phrase.sort, phrase.noun)
    return member


def _are_all_alike(scope: Scope, phrase: NounPhrase, usual: Value | None) -> bool:
    source = source_of(scope, phrase, usual)
    return phrase.is_named and isinstance(source, Pile) and not source.zone.is_in_play


def _how_many(phrase: NounPhrase, group: Value) -> tuple[Value, Value | None]:
    match phrase.quantity:
        case "up to":
            return ZERO, phrase.count
        case "any number":
            return ZERO, None
        case "at least":
            return phrase.count, None
        case "all but":
            count = computed("-", HowMany(group), phrase.count)
            return count, count
        case "half":
            count = Arithmetic("//", HowMany(group), Constant(2))
            return count, count
    return phrase.count, phrase.count


def _from_the_top(scope: Scope, phrase: NounPhrase, usual: Value | None) -> NounPhrase:
    """ "Two cards from the deck" are its top two."""
    source = phrase.source or (usual if phrase.implied is None else None)
    is_plain = (
        phrase.quantity in ("a", "number") and not phrase.noun and not phrase.is_random and not phrase.best
    )
    if not (is_plain and isinstance(source, Pile) and source.zone.seen_by == "nobody"):
        return phrase
    if source.zone in scope.seen or phrase.test != TRUE:
        return phrase
    return replace(phrase, quantity="the", order="last", source=source, is_plural=phrase.count != ONE)


def _refill_first(scope: Scope, group: Value) -> None:
    if isinstance(group, Taken) and isinstance(group.group, Pile) and group.group.zone.refill:
        scope.before(Refill(group.group, group.count))


def _refuse_blind_choice(scope: Scope, phrase: NounPhrase, group: Value) -> None:
    while inner := getattr(group, "inner", None) or getattr(group, "group", None):
        group = inner
    if not isinstance(group, Pile) or group.zone.seen_by != "owner" or group.zone in scope.seen:
        return
    if group.zone.is_in_play:  # Face-down cards are chosen by their places.
        return
    if group.owner != scope.actor:
        hint = f'add "at random", or look at that {group.zone.name} first, or let its owner choose'
        raise Misread(phrase.at, f'"{phrase.text}" would be chosen by a player who cannot see it', hint)


def _note_taken(scope: Scope, source: Value, taken: Value) -> None:
    names = names_in(source)
    scope.mentions = tuple(
        replace(each, taken=(*each.taken, taken)) if each.is_pool and each.value in names else each
        for each in scope.mentions
    )
