"""Reads what one clause says is done, with the words at its end."""

from collections.abc import Callable, Iterator

from deckforge.rules.meaning import amounts, events
from deckforge.rules.meaning.card_actions import CARD_ACTIONS
from deckforge.rules.meaning.counter_actions import COUNTER_ACTIONS
from deckforge.rules.meaning.course_actions import COURSE_ACTIONS
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.places import player
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.secret_choices import in_secret
from deckforge.rules.meaning.showing_actions import SHOWING_ACTIONS
from deckforge.rules.meaning.timing import delayed, timed
from deckforge.rules.meaning.word_actions import use_word
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.steps import (
    Alternative,
    Attempt,
    ChooseOne,
    Cost,
    IfElse,
    Lately,
    Let,
    Repeat,
    Steps,
)
from deckforge.rules.tree.values import (
    TRUE,
    Comparison,
    Constant,
    HowMany,
    Negation,
    Value,
    names_in,
    negated,
    same,
)

_ACTIONS = CARD_ACTIONS | SHOWING_ACTIONS | COUNTER_ACTIONS | COURSE_ACTIONS


def label(scope: Scope, node: Node) -> str:
    """The move that picks this, in the text's own words."""
    start = (node.get("action") or node).start if node.role == "clause" else node.start
    skipped: set[int] = set()
    named = {}
    for each in node.walk():
        if each.kind == "this" and scope.card_name:
            named[each.start] = scope.card_name
            skipped |= set(range(each.start + 1, each.end))
        if each.role in ("purpose", "provided", "instead"):
            skipped |= set(range(each.start, each.end))
    words = [
        named.get(at) or scope.said(Node("", "", (), at, at + 1))
        for at in range(start, node.end)
        if at not in skipped
    ]
    text = scope.joined(words)
    return text if start in named else text[:1].lower() + text[1:]


def predicate(scope: Scope, node: Node) -> Steps:
    if node.role == "aside":
        test = scope.condition(node.need("condition"))
        return (IfElse(test, scope.effect(node.need("effect"))),)
    if node.kind != "clause":
        raise scope.misread(node, "cannot be joined on here", "give it a sentence of its own")
    if (modal := node.get("modal")) and not modal.has("may", "must"):
        raise scope.misread(node, "is a lasting rule", "give it a sentence of its own, with a subject")
    ending, actions = Endings(scope, node), _one_for_each_object(node.need("action"))
    for role in ("if able", "instead", "at once", "secretly"):  # These are heeded by the sentence.
        ending.take(role)
    if where := ending.take("where_x"):
        scope.x = amounts.number(scope, where.need("amount"))
    purpose, unless, till = ending.take("purpose"), ending.take("unless"), ending.has("till")

    def read() -> Steps:
        return tuple(step for action in actions for step in _acted(scope, action, ending))

    steps = delayed(scope, ending, lambda: timed(scope, ending, read))
    if factor := ending.factor():
        steps = (Repeat(factor, TRUE, steps),)
    if loop := ending.take("till", "as_long"):
        steps = _looped(scope, negated(scope.condition(loop.need("condition")), till), steps)
    ending.refuse_the_rest()
    if node.has("secretly"):
        steps = in_secret(steps)
    if purpose:
        steps = (Cost(steps, scope.citation), *predicate(scope, _as_clause(purpose)))
    return _unless(scope, unless, steps) if unless else steps


def _as_clause(purpose: Node) -> Node:
    children = tuple(
        each._replace(role="action") if each.role == "reward" else each for each in purpose.children
    )
    return purpose._replace(kind="clause", children=children)


def _looped(scope: Scope, test: Value, steps: Steps) -> Steps:
    """In "until you draw a Unit", only what happens from now on counts."""
    match test:
        case Negation(Comparison(">", HowMany(Lately()) as times, Constant(0))):
            before = scope.name("number", "the number so far")
            return Let(before, times), Repeat(None, same(times, before), steps)
    return (Repeat(None, test, steps),)


def _acted(scope: Scope, action: Node, ending: Endings) -> Steps:
    """A condition at the end is tested for each card if it speaks of that card, and else beforehand."""
    outside: list[Callable[[Steps], Steps]] = []
    before = scope.mentions

    def read() -> Steps:
        steps = _action(scope, action, ending)
        members = {each.member for each in scope.bindings}
        if times := ending.take("times"):
            count = amounts.number(scope, times.need("count")) if times.has("count") else Constant(2)
            if action.contains("random", "at random"):
                outside.append(lambda body: (Repeat(count, TRUE, body),))  # Each time is drawn afresh.
            else:
                steps = (Repeat(count, TRUE, steps),)
        if provided := ending.take("provided"):
            mentions = scope.mentions
            scope.mentions = tuple(each for each in mentions if each in before or each.value in members)
            test, scope.mentions = scope.condition(provided.need("condition")), mentions
            if names_in(test) & members:
                return (IfElse(test, steps),)
            outside.append(lambda body: (IfElse(test, body),))
        return steps

    steps = scope.bound_steps(read)
    for around in outside:
        steps = around(steps)
    return steps


def _action(scope: Scope, action: Node, ending: Endings) -> Steps:
    if found := events.word_form(scope, action):
        return use_word(scope, *found, ending)
    scope.doubt += 1  # The game's own verbs come first.
    if action.kind == "has":
        if not scope.until:
            raise scope.misread(action, "is a lasting rule", "give it a sentence of its own")
        return _ACTIONS["gain"](scope, action, ending)
    if action.kind not in _ACTIONS:
        raise scope.misread(action, "is a lasting rule", "give it a sentence of its own")
    return _ACTIONS[action.kind](scope, action, ending)


def _unless(scope: Scope, node: Node, steps: Steps) -> Steps:
    if test := node.get("condition"):
        scope.doubt += test.contains("happened")
        return (IfElse(negated(scope.condition(test)), steps),)
    who, done = player(scope, node.need("thing")), scope.name("number", "they did")
    clause = node._replace(kind="clause", role="clause", children=(node.need("action"),))
    way_out = Alternative(label(scope, clause), scope.as_player(who, lambda: predicate(scope, clause)))
    return Attempt(done, (ChooseOne(who, (way_out,), True, scope.citation),)), IfElse(negated(done), steps)


def _one_for_each_object(action: Node) -> list[Node]:
    """ "Gain a Gold and a Silver" is two actions. A place after the last is that of them all."""
    several = next((each for each in _outermost_things(action) if each.all("thing")[1:]), None)
    if several is None:
        return [action]
    *others, last = several.all("thing")
    place = next((each for each in _described(last).all("modifier") if each.has("place")), None)

    def placed(node: Node) -> Node:
        described = _described(node)
        if place is None or described is node or described.has("modifier"):
            return node
        return node.replaced(described, described.followed_by(place))

    return [
        action.replaced(several, several._replace(children=(each,))) for each in (*map(placed, others), last)
    ]


def _outermost_things(node: Node) -> Iterator[Node]:
    for child in node.children:
        yield from (child,) if child.role == "things" else _outermost_things(child)


def _described(node: Node) -> Node:
    return node.need("one_thing").get("described") or node
