"""Reads a use of one of the game's own verbs."""

from dataclasses import replace

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of
from deckforge.rules.meaning.card_actions import moved_to
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.glossary import WordForm
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted, walk
from deckforge.rules.tree.steps import Attempt, ForEach, IfElse, Let, Perform, Repeat, Steps, Word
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
    Joined,
    Named,
    Pile,
    Players,
    Value,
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
    if not parts[1:]:
        return _use(scope, form, node, parts[0], ending)
    return tuple(
        step
        for part in parts
        for step in scope.bound_steps(lambda part=part: _use(scope, form, node, part, ending))
    )  # type: ignore[misc]


def _use(scope: Scope, form: WordForm, node: Node, part: Node, ending: Endings) -> Steps:
    word, is_passive = form.word, node.role == "word_passive"
    equal = part.get("equal_to")
    size = amounts.number(scope, equal.need("amount")) if equal else None
    subject = 0 if is_passive else form.subject
    if (
        subject is None
        and scope.subject is not None
        and word.objects
        and not form.unit
        and not part.has(*_OBJECTS)
    ):
        subject = 0  # "It discards" can only be of the card itself.
    objects = [_object(scope, form, part, index, subject, ending) for index in range(word.objects)]
    actor, source = scope.actor, THIS if scope.where in ("card", "word") else ZERO
    if subject is None:
        source = scope.subject or source
    elif is_passive or sort_of(objects[subject]) == "player" or scope.where != "always":
        actor = scope.you if scope.where != "always" else actor
    if subject is not None and not is_passive and sort_of(objects[subject]) != "player":
        actor = Holder(objects[subject])
    if word.is_counted or form.unit or "{amount}" in word.pattern:
        size = ending.amount(size or _how_much(scope, form, part, ending), node)
    results = scope.name("card", f"the cards from {form.verb}", is_group=True)
    first, second = [*objects, ZERO, ZERO][:2]
    call = Perform(
        word,
        actor,
        source,
        first,
        second,
        ZERO if word.is_counted else size or ZERO,
        results,
        bool(ending.take("for free")),
    )
    steps: Steps = (Repeat(size, TRUE, (call,)),) if word.is_counted and size != ONE else (call,)
    if word.result is not None and not word.objects:
        steps = (Let(results, Joined(())), *steps)
        if size in (ONE, None):
            steps += (Let(card := scope.name("card", "that card"), FirstOf(results)),)
            scope.mention(card, "card", verb=form.verb)
        else:
            scope.mention(results, "card", verb=form.verb, is_group=True, is_pool=True)
    elif size is not None and isinstance(size, Constant | Named):
        scope.mention(size, "number")
    if where := part.get("destination"):
        if where.has("thing") or not (word.objects or word.result) or sort_of(first) == "player":
            raise scope.misread(where, f'does not go with "{form.verb}"', "leave it out")
        card = scope.name("card", "that card")
        scope.doubt += where.has("in", "on")
        done = scope.name("number")
        moving = ForEach(card, Alone(first) if word.objects else results, (moved_to(scope, where, card),))
        steps = (Attempt(done, steps), IfElse(done, (moving,))) if not word.objects else (*steps, moving)
    if (zone := part.get("zone")) and not any(
        getattr(each, "zone", None) is scope.sense(zone.need("ZONE")) for each in walk(word.body)
    ):
        raise scope.misread(
            zone, f'is not where "{form.verb}" takes from', 'say "put" to take from elsewhere'
        )
    if zone and zone.has("one_thing"):
        raise scope.misread(
            zone, f'is not where "{form.verb}" takes from', 'say "put" to take from elsewhere'
        )
    return steps


def _object(
    scope: Scope, form: WordForm, part: Node, index: int, subject: int | None, ending: Endings
) -> Value:
    slot = scope.game.objects[form.word][index]
    if index == subject:
        value = scope.subject or scope.actor
        _check_sort(slot, NounPhrase(sort_of(value), THIS, part.start - 1, "this"), form)  # type: ignore[arg-type]
        return value
    usual = substituted(slot.source or slot.implied, {YOU: scope.actor})
    if given := part.get(_OBJECTS[index]):
        phrase = thing(scope, given.need("things"))
    elif scope.is_replacing and (
        earlier := scope.latest(
            lambda each: (
                each.sort in (slot.sort, "card", "player") and not each.is_group and each.value != THIS
            )
        )
    ):
        return earlier.value
    else:
        phrase = replace(
            slot, test=TRUE, source=None, implied=None, quantity="a", at=part.start, text=form.verb
        ).about(scope.name(slot.sort, f"that {slot.sort}"))
    _check_sort(slot, phrase, form)
    if phrase.known == THIS and isinstance(usual, Pile) and not usual.zone.is_in_play:
        scope.works_in += (usual.zone,) * (not scope.works_in)
    if slot.sort == "card" and phrase.sort == "target":
        phrase.sort = "card"
    phrase.is_random |= bool(ending.take("at random", "randomly"))
    if phrase.is_plural and phrase.quantity == "all" and not form.unit and ending.has("equal_to"):
        phrase.quantity, phrase.count = "number", ending.amount(None, part)
    if phrase.quantity == "all" and phrase.is_plural and ending.has("till") and not phrase.source:
        phrase.quantity, phrase.is_plural = "a", False  # "Discard cards until…"
    if phrase.sort != "player" and usual is not None and phrase.sort != slot.sort and slot.sort == "target":
        usual = _without_players(usual)
    return each_of(scope, phrase, usual, form.verb, form.verb if index == form.direct else "choose")


def _without_players(group: Value) -> Value:
    return (
        joined(*(each for each in group.groups if not isinstance(each, Players)))
        if isinstance(group, Joined)
        else group
    )


def _check_sort(slot: NounPhrase, phrase: NounPhrase, form: WordForm) -> None:
    if {slot.sort, phrase.sort} == {"card", "player"}:
        message = f'"{form.verb}" needs a {slot.sort}, and is given a {phrase.sort}'
        raise Misread(max(0, phrase.at), message, f"name a {slot.sort}")


def _how_much(scope: Scope, form: WordForm, part: Node, ending: Endings) -> Value | None:
    node = part.get("how_much", "amount", "SIGNED")
    if node is None:
        if scope.is_replacing and scope.trigger and not form.word.is_counted:
            return scope.trigger.particulars.amount
        is_one = (
            form.word.is_counted
            and not ending.has("equal_to")
            and (ending.has("till") or not any(scope.tokens[each.start].is_plural for each in part.children))
        )
        return (
            ONE if is_one or (form.word.is_counted and part is not None and part.start == part.end) else None
        )
    if node.role != "how_much":
        if node.role == "SIGNED" and scope.sense(node) < 0:
            raise scope.misread(node, "cannot be done a negative number of times", "use another verb")
        value = amounts.amount(scope, node) if node.role == "SIGNED" else _chosen(scope, form, node)
        return value
    if node.has("a", "another"):
        return ONE
    if node.has("twice", "double") and not node.has("count"):
        return computed("*", Constant(2), amounts.that_much(scope, node))
    size = amounts.number(scope, node.need("count", "SIGNED"))
    if node.has("up to"):
        return amounts.asked(scope, node, ZERO, size, form.verb)
    if extra := node.get("NUMBER"):
        return computed("+" if node.has("plus") else "-", size, scope.number(extra))
    if part.has("more", "less") and scope.trigger and scope.is_replacing:
        return computed("-" if part.has("less") else "+", scope.trigger.particulars.amount, size)
    if part.has("less"):
        raise scope.misread(part, "does not say less than what", "give the number itself")
    return size


def _chosen(scope: Scope, form: WordForm, node: Node) -> Value:
    """ "Bid a number from 1 to 5" makes moves that start with its own verb."""
    opened = next(
        (
            each
            for each in node.walk()
            if each.role == "open_value" and (each.start, each.end) == (node.start, node.end)
        ),
        None,
    )
    return amounts.open_value(scope, opened, form.verb) if opened else amounts.number(scope, node)
