"""Reads choices, chance, changes to the course of the game, and answers to an event."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of, picked_from, single, values_of
from deckforge.rules.meaning.counter_groups import one_counter
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import player
from deckforge.rules.meaning.properties import fits
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.printed import printed_test
from deckforge.rules.tree.steps import (
    Cancel,
    ChangeCounter,
    Course,
    Let,
    Occasion,
    Roll,
    SetAmount,
    Spare,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import (
    YOU,
    ZERO,
    Arithmetic,
    Comparison,
    Constant,
    CounterValue,
    Pile,
    Value,
    all_of,
    computed,
    filtered,
    lesser,
    same,
)

_MOST_DICE = 100


def _choose(scope: Scope, node: Node, ending: Endings) -> Steps:
    if value := node.get("open_value"):
        amounts.open_value(scope, value, scope.verb(node))
        return ()
    if some := node.get("some_counter"):
        one_counter(scope, some)
        return ()
    phrase = thing(scope, node.need("things"))
    if node.has("name", "guess") and phrase.sort == "card" and phrase.source is None:
        return _name_a_card(scope, node, phrase)
    phrase.is_random |= bool(ending.take("at random", "randomly"))
    hand = scope.game.hand
    is_plain = (
        hand and phrase.sort == "card" and not phrase.implied and not (phrase.noun and scope.game.in_play)
    )
    each_of(scope, phrase, Pile(hand, scope.actor) if hand and is_plain else None, "choose", scope.verb(node))
    return ()


def _name_a_card(scope: Scope, node: Node, phrase: NounPhrase) -> Steps:
    field, fits_it = scope.game.card_name, printed_test(phrase.test, phrase.member)
    if fits_it is None or phrase.quantity != "a":
        raise scope.misread(node, "must describe one card as it is printed", 'say it like "Name a Spell"')
    value = scope.name(field, "that name")
    unfit = (Constant(kind + 1, field) for kind in range(len(field.choices)) if not fits_it(kind))
    names = filtered(values_of(field), value, all_of(*(Comparison("!=", value, each) for each in unfit)))
    picked_from(scope, node, names, scope.verb(node), field)
    return ()


def _roll(scope: Scope, node: Node, ending: Endings) -> Steps:
    numbers = [scope.sense(each) for each in node.all("NUMBER")]
    sides = 2 if node.kind == "flip" else numbers.pop() if node.has("sided") else 6
    dice = numbers[0] if numbers else 1
    if not (1 <= dice <= _MOST_DICE and sides >= 2):
        raise scope.misread(node, "cannot be rolled", f"roll 1 to {_MOST_DICE} dice, of 2 sides or more")
    name = scope.name("number", "the toss" if node.kind == "flip" else "the roll")
    scope.mention(name, "number", verb=node.kind)
    return (Roll(name, dice, sides, scope.actor),)


def _course(scope: Scope, node: Node, what: Any, who: Value | None = None) -> Steps:
    if who is None and scope.subject is not None:
        raise scope.misread(node, "is for a player to do, not a card", "name a player")
    return (Course(what, who or scope.actor),)


def _other(scope: Scope, node: Node, ending: Endings) -> Steps:
    if node.has("nothing", "pass"):
        return ()
    return _course(scope, node, "stop" if node.has("stop") else "lose")


def _skip(scope: Scope, node: Node, ending: Endings) -> Steps:
    other = node.get("thing")
    return _course(scope, node, "skip", player(scope, other) if other else None)


def _answered(scope: Scope, node: Node) -> Trigger:
    if scope.trigger is None:
        hint = 'start with the event, like "When an opponent plays a Spell," or "If you would take damage,"'
        raise scope.misread(node, "has no event before it to answer", hint)
    return scope.trigger


def _cancel(scope: Scope, node: Node, ending: Endings) -> Steps:
    trigger = _answered(scope, node)
    if (
        (named := node.get("thing"))
        and not named.need("one_thing").has("it")
        and thing(scope, named).known is None
    ):
        raise scope.misread(named, "is not the event that is being answered", 'say "it"')
    if trigger.occasion.name == "affect":
        return (Spare(trigger.particulars.source, trigger.particulars.first),)
    if trigger.occasion.name not in ("word", "gain", "lose"):
        raise scope.misread(node, "cannot stop this event", "answer a verb from words: instead")
    return (Cancel(),)


def _lessen(scope: Scope, node: Node, ending: Endings) -> Steps:
    amount = _answered(scope, node).particulars.amount
    if node.has("double", "halve"):
        return (SetAmount(Arithmetic("*" if node.has("double") else "//", amount, Constant(2))),)
    change = ending.amount(amounts.number(scope, node.need("amount")), node)
    return (SetAmount(computed("+" if node.has("increase") else "-", amount, change)),)


def _shield(scope: Scope, node: Node, ending: Endings) -> Steps:
    """ "Prevent all damage to you this turn", and "Prevent the next 3 damage to a Unit"."""
    word, phrase = scope.sense(node.need("UNIT")), thing(scope, node.need("thing"))
    event = scope.particulars(word.particulars.first.sort)
    size = scope.number(node.need("NUMBER")) if node.has("NUMBER") else None
    is_one = (phrase.known is None and phrase.quantity == "a") or (node.has("next") and size)
    target = each_of(scope, phrase) if is_one else None
    test = same(event.first, target) if target else fits(scope, phrase, event.first)
    body: Steps = (SetAmount(computed("-", event.amount, size)) if size else Cancel(),)
    before: Steps = ()
    if node.has("next") and size:
        counter = scope.game.shield(scope.citation, "turn" if scope.until == ("turn", YOU) else "")
        left, used = CounterValue(counter, target), scope.name("number", "as much as is left")
        before, test = (
            (ChangeCounter(counter, target, "gain", size),),
            all_of(test, Comparison(">", left, ZERO)),
        )
        body = (
            Let(used, lesser(event.amount, left)),
            ChangeCounter(counter, target, "lose", used),
            SetAmount(computed("-", event.amount, used)),
        )
    begin = scope.begun(Trigger(Occasion("word", word), event, test, body, is_before=True))
    if node.has("next") and not size:
        return (replace(begin, until="used or turn" if begin.until == "turn" else "used"),)
    return *before, replace(begin, until=begin.until or "game") if target else begin


def spared(scope: Scope, node: Node, card: Value | None, who: Value) -> Steps:
    trigger = _answered(scope, node)
    return (
        Spare(
            card
            or (
                trigger.particulars.source if trigger.occasion.name == "affect" else trigger.particulars.first
            ),
            who,
        ),
    )


def _unaffected(scope: Scope, node: Node, ending: Endings) -> Steps:
    card = node.get("thing")
    return spared(scope, node, single(scope, thing(scope, card)) if card else None, scope.actor)


def _only_an_event(scope: Scope, node: Node, ending: Endings) -> Steps:
    raise scope.misread(node, "can only be watched for", 'use it after "when", or say "put"')


COURSE_ACTIONS: dict[str, Callable[[Scope, Node, Endings], Steps]] = {
    "choose": _choose,
    "roll": _roll,
    "flip": _roll,
    "end": lambda scope, node, ending: _course(
        scope, node, node.need("turn", "round", "deal", "game").role, scope.actor
    ),
    "action": _other,
    "win": lambda scope, node, ending: _course(scope, node, "win"),
    "skip": _skip,
    "extra_turn": lambda scope, node, ending: _course(scope, node, "extra turn"),
    "go_next": lambda scope, node, ending: _course(scope, node, "go next"),
    "reverse": lambda scope, node, ending: _course(scope, node, "reverse", scope.actor),
    "cancel": _cancel,
    "lessen": _lessen,
    "shield": _shield,
    "unaffected": _unaffected,
    "affect": _only_an_event,
    "enter": _only_an_event,
    "leave": _only_an_event,
}
