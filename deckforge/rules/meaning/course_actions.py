"""Reads choices, chance, changes to the course of the game, and answers to an event."""

from collections.abc import Callable
from typing import Any

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of, single
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.nouns import fits, player, thing
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.steps import Cancel, Course, Occasion, Roll, SetAmount, Spare, Steps, Trigger
from deckforge.rules.tree.values import Pile, Value, computed, same

_MOST_DICE = 100


def _choose(scope: Scope, node: Node, ending: Endings) -> Steps:
    if value := node.get("open_value"):
        amounts.open_value(scope, value, scope.verb(node))
        return ()
    phrase = thing(scope, node.need("things"))
    phrase.is_random |= bool(ending.take("at random", "randomly"))
    hand = scope.game.hand
    is_plain = (
        hand and phrase.sort == "card" and not phrase.implied and not (phrase.noun and scope.game.in_play)
    )
    each_of(scope, phrase, Pile(hand, scope.actor) if hand and is_plain else None, "choose", scope.verb(node))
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
    if trigger.occasion.name == "affect":
        return (Spare(trigger.particulars.source, trigger.particulars.first),)
    if trigger.occasion.name not in ("word", "gain", "lose"):
        raise scope.misread(node, "cannot stop this event", "answer a verb from words: instead")
    return (Cancel(),)


def _lessen(scope: Scope, node: Node, ending: Endings) -> Steps:
    amount = _answered(scope, node).particulars.amount
    return (SetAmount(computed("-", amount, amounts.number(scope, node.need("amount")))),)


def _shield(scope: Scope, node: Node, ending: Endings) -> Steps:
    """ "Prevent all damage to you this turn"."""
    word, phrase = scope.sense(node.need("UNIT")), thing(scope, node.need("thing"))
    event = scope.particulars(word.particulars.first.sort)
    is_chosen = phrase.known is None and phrase.quantity == "a"
    test = same(event.first, each_of(scope, phrase)) if is_chosen else fits(scope, phrase, event.first)
    less = node.get("NUMBER")
    body = SetAmount(computed("-", event.amount, scope.number(less))) if less else Cancel()
    return (scope.begun(Trigger(Occasion("word", word), event, test, (body,), is_before=True)),)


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
