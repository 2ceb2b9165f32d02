"""Reads how long something lasts, and when it happens."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeVar

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.steps import (
    Begin,
    ChangeCounter,
    Cost,
    IfElse,
    Let,
    Occasion,
    Period,
    Require,
    Steps,
    Trigger,
    only_while,
)
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    CounterValue,
    GameFigure,
    Holder,
    Value,
    all_of,
    negated,
    same,
)

T = TypeVar("T")


def duration(scope: Scope, node: Node) -> tuple[Period | Literal["next turn"], Value]:
    """The `until` and the `player` of a `Begin`."""
    if node.has("game", "permanently"):
        return "game", YOU
    if node.has("then"):
        if not scope.has_put_off:
            raise scope.misread(node, "has no time before it to stand for", 'say "until your next turn"')
        return "start of turn", scope.you
    if not node.has("next"):
        return "round" if node.has("round") else "turn", YOU
    whose = scope.you
    if node.has("their"):
        whose = pronouns.their_player(scope, node.need("their"))
    elif node.has("its") and (card := pronouns.it(scope, node.need("its")).known):
        whose = Holder(card)
    if not node.has("until"):
        return "next turn", whose
    return "end of turn" if node.has('"end"') else "start of turn", whose


def lasting_for(scope: Scope, node: Node, read: Callable[[], T], heeded: bool = True) -> T:
    outer = scope.until, scope.is_timed
    scope.until, scope.is_timed = duration(scope, node), False
    result = read()
    if heeded and not scope.is_timed:
        raise scope.misread(node, "does not go with what happens only once", "leave it out")
    scope.until, scope.is_timed = outer
    return result


def timed(scope: Scope, ending: Endings, read: Callable[[], T], heeded: bool = True) -> T:
    node = ending.take("duration")
    if node and not heeded:
        # Only a look ahead, in which the subject that "their" means is not yet known.
        outer, scope.until = scope.until, ("turn", YOU)
        result, scope.until = read(), outer
        return result
    return lasting_for(scope, node, read) if node else read()


def when_time_is_up(scope: Scope, node: Node, steps: Steps, card: Value) -> Steps:
    """Undoes what was done only for a time, unless the card has left play by then."""
    assert scope.until
    (until, whose), scope.is_timed = scope.until, True
    if until == "game":
        return ()
    if until == "next turn":
        raise scope.misread(node, "cannot be put off", 'say "until", or "At the start of your next turn,"')
    turn, now = GameFigure("turn"), scope.name("number", "this turn's number")
    test = TRUE if until in ("turn", "round") else all_of(same(ACTIVE, whose), negated(same(turn, now)))
    occasion = Occasion(
        "start" if until == "start of turn" else "end", "round" if until == "round" else "turn"
    )
    return Let(now, turn), Begin(
        Trigger(occasion, scope.particulars("player"), test, steps), "used", YOU, card, scope.citation
    )


def once_only(scope: Scope, node: Node) -> tuple[Require, Cost]:
    """In each turn, unless the node says "round" or "game". A card that leaves play starts afresh."""
    period = "" if node.has("game") else node.need("turn", "round").role
    limit = scope.game.limit(scope.citation, period)
    noted = ChangeCounter(limit, THIS, "set", ONE)
    return Require(same(CounterValue(limit, THIS), ZERO), scope.citation), Cost((noted,), scope.citation)


def is_later(node: Node) -> bool:
    return node.has("next") and not node.has("until")


def at_next_turn(scope: Scope, node: Node, read: Callable[[], Steps]) -> Steps:
    whose = duration(scope, node)[1] if node.has("their", "your") else scope.actor
    trigger = Trigger(Occasion("start", "turn"), scope.particulars("player"), same(ACTIVE, whose), read())
    return (Begin(trigger, "used", YOU, ZERO, scope.citation),)


def delayed(scope: Scope, ending: Endings, read: Callable[[], Steps]) -> Steps:
    """ "Draw a card next turn"."""
    node = ending.peek("duration")
    if node and is_later(node):
        ending.take("duration")
        return at_next_turn(scope, node, read)
    return read()


def under_condition(scope: Scope, node: Node, test: Value, steps: Steps) -> Steps:
    """A card's own lasting rules hold while the test does. Anything else is done if it holds now."""
    if not (rules := own_rules(steps)):
        return (IfElse(test, steps),)
    return tuple(replace(each, ability=only_while(test, each.ability)) for each in rules)


def own_rules(steps: Steps) -> list[Begin]:
    """The steps, if they are all lasting rules of their card."""
    rules = [each for each in steps if isinstance(each, Begin) and not each.until]
    return rules if len(rules) == len(steps) else []
