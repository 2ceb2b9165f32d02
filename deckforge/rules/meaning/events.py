"""Reads an action as something that happens, for "when", "would", "cannot" and "if you have…"."""

from dataclasses import dataclass, replace

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.glossary import WordForm
from deckforge.rules.meaning.noun_phrase import NounPhrase, is_in
from deckforge.rules.meaning.nouns import fits, pile, place, thing
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.steps import Lately, Occasion, Particulars
from deckforge.rules.tree.values import (
    TRUE,
    ZERO,
    Comparison,
    IsPile,
    LocationOf,
    Named,
    Value,
    all_of,
    negated,
)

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
    node = action.get("word_action", "word_passive")
    return (scope.game.forms[int(node.kind.rpartition("_")[2])], node) if node else None


def pattern(scope: Scope, subject: NounPhrase | None, action: Node) -> EventPattern:
    """With no subject, anyone may do it. It mentions what the sentence can go on to speak of."""
    scope.test_depth += 1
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
    earlier = scope.particulars(event.first.sort, event.second.sort)  # type: ignore[arg-type]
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
    event = scope.particulars(word.particulars.first.sort, word.particulars.second.sort)  # type: ignore[arg-type]
    found, slots = EventPattern(Occasion("word", word), event), (event.first, event.second)
    part = next((each for each in node.children if each.role.startswith("part_")), node._replace(children=()))
    given = {index: each.need("things") for index, role in enumerate(_OBJECTS) if (each := part.get(role))}
    if node.role == "word_passive":
        found.of_subject = _match(scope, subject, event.first, form.verb)
        found.of_objects = (
            _doer(scope, thing(scope, node.need("thing")), event) if node.has("thing") else TRUE
        )
        part = node
    elif form.subject is not None:
        found.of_subject = _match(scope, subject, slots[form.subject], form.verb)
    elif subject and subject.sort == "card" and word.objects and not given and not form.unit:
        found.of_subject = _match(scope, subject, event.first, form.verb)
    else:
        found.of_subject = _doer(scope, subject, event)
    doer = scope.actor
    if subject and subject.sort == "player" and subject.known is None and node.role != "word_passive":
        scope.actor = event.actor  # "…from their hand"
    for index, objects in given.items():
        phrase = thing(scope, objects)
        found.ordinal = phrase.ordinal or int(phrase.order == "first")
        found.of_objects = all_of(found.of_objects, _match(scope, phrase, slots[index], form.verb))
    scope.actor = doer
    if word.is_counted and word.result is not None:
        scope.mention(event.first, "card", verb=form.verb)
    elif form.unit or part.has("how_much", "amount"):
        found.of_objects = all_of(found.of_objects, _at_least(scope, part.get("how_much"), event.amount))
    where = {LocationOf(event.first): event.origin}
    found.of_subject, found.of_objects = substituted((found.of_subject, found.of_objects), where)
    return found


def _at_least(scope: Scope, node: Node | None, amount: Named) -> Value:
    count = node and node.get("count")
    test = Comparison(">=", amount, amounts.number(scope, count)) if count else TRUE
    scope.mention(amount, "number")
    return test


def _of_counter(scope: Scope, subject: NounPhrase | None, action: Node) -> EventPattern:
    change = action.need("change")
    if not (named := change.get("COUNTER")) or len(action.all("change")) > 1:
        raise scope.misread(action, "is not an event that a rule can watch for", "name one counter")
    counter: CounterKind = scope.sense(named)
    sort = (
        "target"
        if {"player", "card"} <= counter.holders
        else "card"
        if "card" in counter.holders
        else "player"
    )
    event = scope.particulars(sort)  # type: ignore[arg-type]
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
    return found


def refuse_if_not_preventable(found: EventPattern, at: int) -> None:
    if found.occasion.name == "move":
        hint = "say it of the verb that moves the card, such as one from words:"
        raise Misread(at, "entering or leaving a zone cannot be stopped", hint)
