"""Reads an action as something that happens, for "when", "would", "cannot" and "if you have…"."""

from dataclasses import dataclass, replace

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import takes_cards_in_play
from deckforge.rules.meaning.glossary import WordForm
from deckforge.rules.meaning.noun_phrase import NounPhrase, is_in
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import pile, place
from deckforge.rules.meaning.properties import fits
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CounterKind, Sort
from deckforge.rules.tree.steps import Lately, MoveCard, Occasion, Particulars, with_words
from deckforge.rules.tree.values import (
    TRUE,
    ZERO,
    Comparison,
    Holder,
    IsPile,
    LocationOf,
    Named,
    Value,
    all_of,
    negated,
    same,
)

_MISMATCH = {"player", "card"}
_OBJECTS = ("first_object", "second_object")


@dataclass
class EventPattern:
    occasion: Occasion
    particulars: Particulars
    of_subject: Value = TRUE
    of_objects: Value = TRUE
    ordinal: int = 0
    """Which such event of the turn, as in "your second Spell"."""

    @property
    def test(self) -> Value:
        return all_of(self.of_subject, self.of_objects)


def word_form(scope: Scope, action: Node) -> tuple[WordForm, Node] | None:
    """The game's own verb, if the action has one."""
    if not (outer := action.get("word_action", "word_passive")):
        return None
    node = outer.children[0]._replace(role=outer.role)
    return scope.game.forms[int(node.kind.rpartition("_")[2])], node


def pattern(scope: Scope, subject: NounPhrase | None, action: Node) -> EventPattern:
    """With no subject, anyone may do it. It mentions what the sentence can go on to speak of."""
    scope.test_depth += 1
    scope.doubt += action.children[0].role == "change"
    if found := word_form(scope, action):
        result = _of_word(scope, subject, *found)
    elif action.kind in ("gain", "lose", "pay"):
        result = _of_counter(scope, subject, action)
    elif action.kind in ("enter", "leave"):
        result = _of_move(scope, subject, action)
    elif action.kind == "affect":
        result = EventPattern(Occasion("affect"), event := scope.particulars("player"))
        result.of_subject = _match(scope, subject, event.source)
        result.of_objects = _match(scope, thing(scope, action.need("thing")), event.first)
    else:
        verbs = ", ".join(dict.fromkeys(form.verb for form in scope.game.forms))
        hint = "use gain, lose, enter, leave or a verb from words:" + (f" ({verbs})" if verbs else "")
        raise scope.misread(action, "is not an event that a rule can watch for", hint)
    scope.test_depth -= 1
    return result


def so_far(scope: Scope, found: EventPattern) -> Value:
    """The events of this turn that match, this one included."""
    event = found.particulars
    earlier = scope.particulars(event.first.sort, event.second.sort)
    names = dict(zip(vars(event).values(), vars(earlier).values(), strict=True))
    return Lately(found.occasion, earlier, substituted(found.test, names))


def _match(scope: Scope, phrase: NounPhrase | None, value: Named, verb: str = "") -> Value:
    if phrase is None:
        scope.mention(value, value.sort, verb=verb)
        return TRUE
    test = fits(scope, replace(phrase, order="") if phrase.order == "first" else phrase, value)
    sort = phrase.sort if value.sort == "target" else value.sort
    if phrase.known is not None:
        scope.mention(phrase.known, phrase.sort, phrase.noun, verb)
    else:
        scope.mention(value, sort, phrase.noun, verb)
    return negated(test, phrase.quantity == "no")


def _doer(scope: Scope, subject: NounPhrase | None, event: Particulars) -> Value:
    if subject is None or (subject.sort == "target" and subject.test == TRUE):
        return _match(scope, None, event.actor)
    if subject.sort == "player":
        return _match(scope, subject, event.actor)
    return all_of(
        Comparison("!=", event.source, ZERO) if subject.known is None else TRUE,
        _match(scope, subject, event.source),
    )


def _of_word(scope: Scope, subject: NounPhrase | None, form: WordForm, node: Node) -> EventPattern:
    word = form.word
    event = scope.particulars(word.particulars.first.sort, word.particulars.second.sort)
    found, slots = EventPattern(Occasion("word", word), event), (event.first, event.second)
    part = next((each for each in node.children if each.role.startswith("part_")), node)
    if part.has("divided", "destination", "equal_to"):
        raise scope.misread(part, "is more than a rule can watch for", "keep only the verb and its object")
    given = {index: each.need("things") for index, role in enumerate(_OBJECTS) if (each := part.get(role))}
    if node.role == "word_passive":
        done_to = word.objects - 1 if form.subject is not None else 0
        found.of_subject = _match(scope, subject, slots[done_to], form.verb)
        if doer := node.get("thing"):
            phrase = thing(scope, doer)
            is_first = done_to and phrase.sort != "player"
            found.of_objects = _match(scope, phrase, event.first) if is_first else _doer(scope, phrase, event)
    elif form.subject is not None and (not subject or {subject.sort, slots[form.subject].sort} != _MISMATCH):
        found.of_subject = _match(scope, subject, slots[form.subject], form.verb)
    elif form.subject is not None:
        # "When an opponent attacks with a Beast".
        found.of_subject = _doer(scope, subject, event)
        cards = thing(scope, node.need("by_whom").need("thing")) if node.has("by_whom") else None
        found.of_objects = _match(scope, cards, slots[form.subject], form.verb)
    elif subject and subject.sort == "card" and word.objects and not given and not form.unit:
        found.of_subject = _match(scope, subject, event.first, form.verb)
    else:
        found.of_subject = _doer(scope, subject, event)
    outer = scope.actor
    if subject and subject.sort == "player" and subject.known is None and node.role != "word_passive":
        scope.actor = event.actor  # "…from their hand"
    for index, objects in given.items():
        phrase = thing(scope, objects)
        found.ordinal = phrase.ordinal or int(phrase.order == "first")
        found.of_objects = all_of(found.of_objects, _match(scope, phrase, slots[index], form.verb))
    scope.actor = outer
    moves = [each.to.zone for each in with_words(word.body) if isinstance(each, MoveCard)]
    for slot, value in zip(scope.game.objects.get(word, ()), slots, strict=False):
        if moves[0].is_in_play if moves else takes_cards_in_play(scope, slot):
            scope.thought_in_play |= {value}
    scope.doubt += word.is_counted and bool(given)
    if word.is_counted and word.result is not None:
        scope.mention(event.first, "card", verb=form.verb)
    elif form.unit or part.has("how_much", "amount"):
        found.of_objects = all_of(found.of_objects, _at_least(scope, part.get("how_much"), event.amount))
    where = {LocationOf(event.first): event.origin}
    found.of_subject, found.of_objects = substituted((found.of_subject, found.of_objects), where)
    return found


def _at_least(scope: Scope, node: Node | None, amount: Named) -> Value:
    count = node and node.get("count")
    sign = "<=" if node and node.has("or") and node.has("less") else ">="
    test = Comparison(sign, amount, amounts.number(scope, count)) if count else TRUE
    scope.mention(amount, "number")
    return test


def _of_counter(scope: Scope, subject: NounPhrase | None, action: Node) -> EventPattern:
    change = action.get("change")
    if not change or not (named := change.get("COUNTER")) or len(action.all("change")) > 1:
        raise scope.misread(action, "is not an event that a rule can watch for", "name one counter")
    counter: CounterKind = scope.sense(named)
    scope.counter = counter
    sort: Sort = "card" if "card" in counter.holders else "player"
    sort = "target" if {"player", "card"} <= counter.holders else sort
    event = scope.particulars(sort)
    found = EventPattern(Occasion("gain" if action.kind == "gain" else "lose", counter), event)
    if "shared" not in counter.holders:
        found.of_subject = _match(scope, subject, event.first)
    found.of_objects = _at_least(scope, change, event.amount)
    return found


def _of_move(scope: Scope, subject: NounPhrase | None, action: Node) -> EventPattern:
    event = scope.particulars()
    found = EventPattern(Occasion("move"), event, _match(scope, subject, event.first))
    zone = action.get("zone")
    if zone and not zone.has("your", "their", "one_thing", "each", "any", "a"):
        there: Value = IsPile(LocationOf(event.first), scope.sense(zone.need("ZONE")), None)
    else:
        there = is_in(
            event.first, scope.bound_group(lambda: pile(scope, zone)) if zone else place(scope, action)
        )
    was_there = substituted(there, {LocationOf(event.first): event.origin})
    found.of_objects = all_of(
        *((there, negated(was_there)) if action.kind == "enter" else (was_there, negated(there)))
    )
    if action.kind == "enter" and (not zone or scope.sense(zone.need("ZONE")).is_in_play):
        scope.thought_in_play |= {event.first}
    if action.has("under"):
        found.of_objects = all_of(found.of_objects, same(Holder(event.first), scope.you))
    return found


def refuse_if_not_preventable(found: EventPattern, at: int) -> None:
    if found.occasion.name == "move":
        hint = "say it of the verb that moves the card, such as one from words:"
        raise Misread(at, "entering or leaving a zone cannot be stopped", hint)
