"""Reads a use of one of the game's own verbs."""

from dataclasses import replace
from functools import partial

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of, takes_cards_in_play
from deckforge.rules.meaning.card_actions import moved_to
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.glossary import WordForm
from deckforge.rules.meaning.modifiers import MODIFIERS
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.pronouns import known
from deckforge.rules.meaning.scope import Binding, Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted, walk
from deckforge.rules.tree.parts import Sort
from deckforge.rules.tree.steps import (
    ForEach,
    IfElse,
    Let,
    MoveCard,
    Perform,
    Repeat,
    Steps,
    Word,
    with_words,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Alone,
    Constant,
    FirstOf,
    Holder,
    IsPile,
    IsPlayer,
    Joined,
    LocationOf,
    Named,
    Pile,
    Players,
    Value,
    any_of,
    computed,
    joined,
    sort_of,
)

_OBJECTS = ("first_object", "second_object")


class NotYetDefined(Exception):
    def __init__(self, word: Word) -> None:
        super().__init__(word.verb)
        self.word = word


def use_word(scope: Scope, form: WordForm, node: Node, ending: Endings) -> Steps:
    if form.word is scope.word:
        raise scope.misread(node, "is the very word that is being defined", "say what it does in other words")
    if form.word in scope.game.being_defined:
        raise scope.misread(node, "goes round in a circle", "two words cannot each use the other")
    if form.word not in scope.game.defined:
        raise NotYetDefined(form.word)
    parts = [each for each in node.children if each.role.startswith("part_")] or [node]
    if divided := parts[0].get("divided"):
        return _divided(scope, form, parts[0], divided, ending)
    if len(parts) == 1:
        return _use(scope, form, node, parts[0], ending)
    uses = (scope.bound_steps(partial(_use, scope, form, node, part, ending)) for part in parts)
    return tuple(step for steps in uses for step in steps)


def _use(scope: Scope, form: WordForm, node: Node, part: Node, ending: Endings) -> Steps:
    word = form.word
    if word.is_counted and part.has("first_object"):
        hint = f'to pick one out, say it like "Search your deck for {scope.said(part)}"'
        scope.doubt += 1
        raise scope.misread(part, f'cannot be said, as "{form.verb}" takes whatever comes next', hint)
    equal = part.get("equal_to")
    size = amounts.number(scope, equal.need("amount")) if equal else None
    subject = _subject_slot(scope, form, node, part)
    objects = [_object(scope, form, node, part, index, subject, ending) for index in range(word.objects)]
    if word.is_counted or form.unit or "{amount}" in word.pattern:
        size = ending.amount(size or _how_much(scope, form, part, ending), node)
    actor, source = scope.actor, _source(scope)
    if subject is None:
        source = scope.subject or source
    elif node.role == "word_passive":
        actor = actor if scope.where == "always" else scope.you
    elif sort_of(objects[subject]) != "player":
        actor = Holder(objects[subject])
    results = scope.name("card", f"the cards from {form.verb}", is_group=True)
    first, second = [*objects, ZERO, ZERO][:2]
    amount = ZERO if word.is_counted or size is None else size
    call = Perform(word, actor, source, first, second, amount, results, bool(ending.take("for free")))
    steps = _with_mentions(scope, form, call, size)
    if zone := part.get("zone"):
        _check_taken_from(scope, form, zone)
    return _sent_on(scope, form, call, steps, where) if (where := part.get("destination")) else steps


def _source(scope: Scope) -> Value:
    return THIS if scope.where in ("card", "word") else ZERO


def _subject_slot(scope: Scope, form: WordForm, node: Node, part: Node) -> int | None:
    """Which of the word's objects the clause's subject is."""
    if node.role == "word_passive":
        return form.word.objects - 1 if form.subject is not None else 0
    if node.has("by_whom"):
        return None
    is_bare = form.word.objects and not form.unit and not part.has(*_OBJECTS)
    if form.subject is None and scope.subject is not None and is_bare:
        return 0  # "It readies" can only be of the card itself.
    return form.subject


def _with_mentions(scope: Scope, form: WordForm, call: Perform, size: Value | None) -> Steps:
    word = form.word
    steps: Steps = (Repeat(size, TRUE, (call,)),) if word.is_counted and size != ONE else (call,)
    if isinstance(size, Constant | Named):
        scope.mention(size, "number")
    elif size is not None and not word.is_counted:
        scope.mention(name := scope.name("number", "that much"), "number")
        steps = (Let(name, size), replace(call, amount=name))
    if word.result is None or word.objects:
        return steps
    steps = (Let(call.results, Joined(())), *steps)
    if size not in (ONE, None):
        scope.mention(call.results, "card", verb=form.verb, is_group=True, is_pool=True)
        return steps
    scope.mention(card := scope.name("card", "that card"), "card", verb=form.verb)
    return *steps, Let(card, FirstOf(call.results))


def _sent_on(scope: Scope, form: WordForm, call: Perform, steps: Steps, where: Node) -> Steps:
    """ "Gain a Silver onto your deck"."""
    word = form.word
    if where.has("thing") or not (word.objects or word.result) or sort_of(call.first) == "player":
        raise scope.misread(where, f'does not go with "{form.verb}"', "leave it out")
    if where.has("in", "on") and not where.has("top", "bottom"):
        scope.doubt += 5  # It has parsed as the place where the card is, too.
        raise scope.misread(where, "does not say that it goes there", 'say "into" or "onto"')
    card = scope.name("card", "that card")
    cards = Alone(call.first) if word.objects else call.results
    return *steps, ForEach(card, cards, (moved_to(scope, where, card),))


def _check_taken_from(scope: Scope, form: WordForm, zone: Node) -> None:
    used = {each.zone for each in walk(form.word.body) if isinstance(each, Pile)}
    if zone.has("one_thing") or scope.sense(zone.need("ZONE")) not in used:
        raise scope.misread(
            zone, f'is not where "{form.verb}" takes from', 'say "put" to take from elsewhere'
        )


def _divided(scope: Scope, form: WordForm, part: Node, node: Node, ending: Endings) -> Steps:
    """ "Deal 4 damage divided among Units" is done one point at a time."""
    equal = part.get("equal_to")
    size = amounts.number(scope, equal.need("amount")) if equal else _how_much(scope, form, part, ending)
    total, slot = ending.amount(size, part), scope.game.objects[form.word][0]

    def one_point() -> Steps:
        phrase = scope.thing(node.need("things"))
        if phrase.quantity not in ("all", "any number"):
            raise scope.misread(node.need("things"), "limits how many share it", 'say "any number of"')
        _check_sort(slot, phrase.sort, phrase.at, form)
        phrase = replace(phrase, quantity="a", is_plural=False, is_random=node.has("randomly"))
        target = each_of(scope, phrase, _usual_place(scope, slot, phrase), form.verb, "choose")
        source = scope.subject or _source(scope)
        return (
            Perform(form.word, scope.actor, source, target, ZERO, ONE, scope.name("card", is_group=True)),
        )

    return (Repeat(total, TRUE, scope.bound_steps(one_point)),)


def _object(
    scope: Scope, form: WordForm, node: Node, part: Node, index: int, subject: int | None, ending: Endings
) -> Value:
    slot = scope.game.objects[form.word][index]
    if index == subject:
        value = scope.subject or scope.actor
        _check_sort(slot, sort_of(value), part.start - 1, form)
        return value
    if given := part.get(_OBJECTS[index]) or (node.get("by_whom") if index == form.subject else None):
        phrase = scope.thing(given.children[0])
        for late in part.all("late_modifier"):  # "Gain a card to your hand costing up to 5."
            scope.doubt += 1
            MODIFIERS[late.children[0].kind](scope, late.children[0], phrase)
    elif earlier := _left_unsaid(scope, slot):
        phrase = known(scope, node, earlier, slot.sort if earlier != THIS else "card")
    else:
        phrase = replace(
            slot, test=TRUE, source=None, implied=None, quantity="a", at=part.start, text=form.verb
        )
        phrase = phrase.about(scope.name(slot.sort, f"that {slot.sort}"))
    _check_sort(slot, phrase.sort, phrase.at, form)
    usual = _usual_place(scope, slot, phrase)
    if phrase.known == THIS:
        scope.is_this_spent |= any(isinstance(each, MoveCard) for each in with_words(form.word.body))
        if isinstance(usual, Pile) and not usual.zone.is_in_play and not scope.works_in:
            scope.works_in = (usual.zone,)
    if slot.sort == "card" and phrase.sort == "target":
        phrase.sort = "card"
    is_fresh = phrase.known is None and phrase.quantity != "all"
    phrase.is_random |= bool(ending.take("at random", "randomly"))
    is_bare_plural = phrase.is_plural and phrase.quantity == "all"
    if is_bare_plural and not form.unit and ending.has("equal_to"):
        phrase.quantity, phrase.count = "number", ending.amount(None, part)
    elif is_bare_plural and ending.has("till"):
        phrase.quantity, phrase.is_plural = "a", False  # "Discard cards until…"
    label = form.label if index == form.direct else "choose"
    if node.has("by_whom") and index == form.subject:
        label = f"{form.verb} with"
    value = each_of(scope, phrase, usual, form.verb, label)
    if not is_fresh and value in scope.thought_in_play and takes_cards_in_play(scope, slot):
        _only_if_still_in_play(scope, value)
    if any(isinstance(each, MoveCard) for each in with_words(form.word.body)):
        scope.thought_in_play -= {value}
    return value


def _only_if_still_in_play(scope: Scope, value: Value) -> None:
    places = [IsPile(LocationOf(value), zone, None) for zone in scope.game.in_play]
    test = any_of(*places, *([IsPlayer(value)] if sort_of(value) == "target" else []))
    guard = Binding(scope.name("card"), ONE, lambda body: (IfElse(test, body),), lambda inner: inner)
    scope.bindings += (guard,)


def _left_unsaid(scope: Scope, slot: NounPhrase) -> Value | None:
    """ "Exhaust:" as a cost is of this card, and "deal 4 instead" is to the same target."""
    if scope.is_cost and slot.sort == "card":
        return THIS
    sorts = (slot.sort, "card", "player")
    earlier = scope.latest(lambda each: each.sort in sorts and not each.is_group and each.value != THIS)
    if scope.is_replacing and scope.trigger:
        return scope.trigger.particulars.first
    return earlier.value if earlier and scope.is_replacing else None


def _usual_place(scope: Scope, slot: NounPhrase, phrase: NounPhrase) -> Value | None:
    usual = substituted(slot.source or slot.implied, {YOU: scope.actor})
    if phrase.sort == "card" and isinstance(usual, Joined):
        return joined(*(each for each in usual.groups if not isinstance(each, Players)))
    return usual


def _check_sort(slot: NounPhrase, given: Sort, at: int, form: WordForm) -> None:
    if {slot.sort, given} == {"card", "player"}:
        message = f'"{form.verb}" needs a {slot.sort}, and is given a {given}'
        raise Misread(max(0, at), message, f"name a {slot.sort}")


def _how_much(scope: Scope, form: WordForm, part: Node, ending: Endings) -> Value | None:
    node = part.get("how_much", "amount", "SIGNED")
    replaced = scope.trigger.particulars.amount if scope.is_replacing and scope.trigger else None
    if node is None:
        if not form.word.is_counted:
            return replaced
        is_plural = part.role.startswith("part_") and any(
            scope.tokens[each.start].is_plural for each in part.children
        )
        return None if ending.has("equal_to") or (is_plural and not ending.has("till")) else ONE
    if node.role == "SIGNED" and scope.sense(node) < 0:
        raise scope.misread(node, "cannot be done a negative number of times", "use another verb")
    if node.role != "how_much":
        return _amount_or_choice(scope, form, node)
    if node.has("or", "at least"):
        raise scope.misread(node, "does not say how many", 'give a number, or say "up to"')
    if node.has("a", "another"):
        return ONE
    if node.has("twice", "double"):
        return computed("*", Constant(2), replaced or amounts.that_much(scope, node))
    size = amounts.number(scope, node.need("count", "SIGNED"))
    if node.has("up to"):
        return amounts.asked(scope, node, ZERO, size, form.verb)
    if extra := node.get("NUMBER"):
        return computed("+" if node.has("plus") else "-", size, scope.number(extra))
    if replaced and not form.word.is_counted and (part.has("more", "less", "extra") or node.has("SIGNED")):
        return computed("-" if part.has("less") else "+", replaced, size)
    if part.has("less"):
        raise scope.misread(part, "does not say less than what", "give the number itself")
    return size


def _amount_or_choice(scope: Scope, form: WordForm, node: Node) -> Value:
    """ "Bid a number from 1 to 5" makes moves that start with its own verb."""
    for each in node.walk():
        if each.role == "open_value" and (each.start, each.end) == (node.start, node.end):
            return amounts.open_value(scope, each, form.verb)
    return amounts.number(scope, node)
