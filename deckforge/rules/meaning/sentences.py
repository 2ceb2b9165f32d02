"""Reads a sentence, and joins it to those before it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from deckforge.rules.meaning import amounts, conditions, effects, lasting
from deckforge.rules.meaning.clauses import clauses
from deckforge.rules.meaning.glossary import Keyword
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import (
    Ability,
    Affect,
    Attempt,
    Begin,
    ChangeCounter,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    PaidAbility,
    Require,
    Sentence,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    ZERO,
    CounterValue,
    Named,
    Value,
    all_of,
    names_in,
    negated,
    same,
)


class TextScope(Scope):
    def amount(self, node: Node) -> Value:
        return amounts.amount(self, node)

    def bound(self, node: Node, value: Value) -> Value:
        return amounts.bound(self, node, value)

    def condition(self, node: Node) -> Value:
        return conditions.condition(self, node)

    def effect(self, node: Node) -> Steps:
        return effects.effect(self, node)


class Meaning(NamedTuple):
    steps: Steps
    """Those before the sentence, with its own."""
    abilities: tuple[Ability, ...] = ()
    """Those that it starts on its card."""
    keywords: tuple[tuple[Keyword, int], ...] = ()


def opens_an_ability(node: Node) -> bool:
    """Whether a card's sentence stands by itself, whatever came before it."""
    effect = node.get("effect")
    return node.kind in ("paid_ability", "once_a_turn", "keywords", "worth") or bool(
        node.kind == "plain"
        and effect
        and effect.kind in ("triggered", "replaced", "while_")
        and not node.has("then")
        and not any(each.role == "next" for each in effect.children[0].walk())
    )


def sentence(scope: Scope, node: Node, before: Steps) -> Meaning:
    if node.kind == "keywords":
        return Meaning(before, keywords=tuple(_keyword(scope, each) for each in node.all("keyword")))
    if node.kind in ("paid_ability", "once_a_turn"):
        return Meaning(before, (_paid_ability(scope, node),))
    if node.kind in ("otherwise", "if_done", "those_who"):
        scope.is_opening = False
        return Meaning(_follow_up(scope, node, before))
    if node.kind == "limit_last":
        if not scope.is_in_paid_ability:
            raise scope.misread(
                node, "has no paid ability before it to limit", 'start the sentence with "Once per turn,"'
            )
        return Meaning((*_once(scope), *before))
    if node.kind in ("requirement", "on_your_turn", "further_cost"):
        is_first = scope.where == "card"
        return Meaning(
            (*_requirement(scope, node), *before) if is_first else (*before, *_requirement(scope, node))
        )
    if node.kind == "worth":
        steps = lasting.worth(scope, node)
    elif (
        before
        and not node.need("effect").kind == "replaced"
        and any(each.role == "instead" for each in node.walk())
    ):
        return Meaning(_instead(scope, node, before))
    else:
        steps = scope.effect(node.need("effect"))
    if steps and all(isinstance(each, Begin) and not each.until for each in steps):
        return Meaning(before, tuple(each.ability for each in steps if isinstance(each, Begin)))
    if any(isinstance(each, Begin) and not each.until for each in walk(steps)):
        raise scope.misread(
            node, "mixes a lasting rule with what happens once", "give each a sentence of its own"
        )
    return Meaning(scope.continued(before, (Sentence(steps, scope.citation),)))


def _keyword(scope: Scope, node: Node) -> tuple[Keyword, int]:
    keyword: Keyword = scope.sense(node.need("KEYWORD"))
    if scope.where != "card":
        raise scope.misread(node, "is a keyword, which only a card can have", "put it in a card's text")
    if keyword.opening:
        raise scope.misread(
            node, "only starts a sentence", f'go on from it: "{scope.said(node)}: Draw a card."'
        )
    if keyword.takes_number != node.has("NUMBER"):
        hint = f'write it like "{keyword.field.name}{" 2" * keyword.takes_number}"'
        raise scope.misread(node, "needs a number" if keyword.takes_number else "takes no number", hint)
    return keyword, scope.sense(node.need("NUMBER")) if keyword.takes_number else 1


def _requirement(scope: Scope, node: Node) -> Steps:
    scope.is_opening = False
    if node.kind == "further_cost":
        return (Cost(scope.effect(node.need("effect")), scope.citation),)
    test = scope.condition(node.need("condition")) if node.has("condition") else same(ACTIVE, scope.you)
    return (Require(negated(test, node.has("not if")), scope.citation),)


def _once(scope: Scope) -> Steps:
    limit = scope.game.limit(scope.citation)
    used = CounterValue(limit, THIS)
    return Require(same(used, ZERO), scope.citation), Cost(
        (ChangeCounter(limit, THIS, "set", ONE),), scope.citation
    )


def _paid_ability(scope: Scope, node: Node) -> Ability:
    scope.this(node)
    *costs, action = node.all("effect")
    limit = _once(scope) if node.has("once") else ()
    if not costs and action.kind in ("triggered", "replaced"):
        (begin,) = scope.effect(action)
        assert isinstance(begin, Begin) and isinstance(trigger := begin.ability, Trigger)
        return replace(trigger, test=all_of(trigger.test, limit[0].test), body=(limit[1], *trigger.body))  # type: ignore[attr-defined]
    scope.is_opening, scope.is_in_paid_ability = False, True
    cost = [Cost(scope.effect(each), scope.citation) for each in costs]
    body = scope.effect(action)
    if len(body) == 1 and isinstance(body[0], ChooseOne) and len(body[0].alternatives) == 1:
        body = body[0].alternatives[0].body  # To use it at all is the "may".
    return PaidAbility((*limit, *cost, Sentence(body, scope.citation)))


def _inside(steps: Steps, change: Callable[[Steps], Steps | None]) -> Steps | None:
    """Makes the change inside any loop over players, and any condition, that the steps end with."""
    last = steps[-1] if steps else None
    is_of_players = isinstance(last, ForEach | Choose) and last.member.sort == "player"
    if (
        isinstance(last, Affect | Sentence)
        or is_of_players
        or (
            isinstance(last, IfElse)
            and not last.otherwise
            and isinstance(last.body[-1:] and last.body[-1], ChooseOne)
        )
    ):
        body = _inside(last.body, change)  # type: ignore[union-attr]
        return None if body is None else (*steps[:-1], replace(last, body=body))  # type: ignore[type-var]
    return change(steps)


def _follow_up(scope: Scope, node: Node, before: Steps) -> Steps:
    is_negative = node.kind == "otherwise" or node.has("not", "cannot")
    done = scope.name("number", "that was done")

    def then() -> Steps:
        if node.kind != "those_who":
            return (Sentence(scope.effect(node.need("effect")), scope.citation),)
        who = scope.latest(lambda each: each.sort == "player" and each.value != scope.you)
        if who is None:
            raise scope.misread(node, "has no players before it", 'start with "Each player may…"')
        clause = Node("clause", "clause", node.children[-1:], node.children[-1].start, node.end)
        row = Node("clauses", "clauses", (clause,), clause.start, clause.end)
        return (Sentence(scope.as_player(who.value, lambda: clauses(scope, row)), scope.citation),)

    def joined_on(steps: Steps) -> Steps | None:
        last = steps[-1] if steps else None
        is_answered = (
            isinstance(last, IfElse)
            and isinstance(getattr(last.test, "test", last.test), Named)
            and any(isinstance(each, Attempt) for each in steps)
        )
        if isinstance(last, IfElse) and not last.otherwise and (is_answered or not node.has("thing")):
            if is_negative:
                return *steps[:-1], replace(last, otherwise=then())
            if not is_answered or isinstance(last.test, Named):
                return *steps[:-1], replace(last, body=(*last.body, *then()))
            return *steps[:-1], replace(last, otherwise=then())
        if isinstance(last, IfElse) and last.otherwise and is_negative and not node.has("thing"):
            inner = _inside(last.otherwise, joined_on) if isinstance(last.otherwise[-1], Sentence) else None
            return inner and (*steps[:-1], replace(last, otherwise=inner))
        return Attempt(done, steps), IfElse(negated(done, is_negative), then())

    changed = _inside(before, joined_on) if before else None
    if changed is None:
        raise scope.misread(
            node.children[0], "has no sentence before it to follow", 'put it after one with "if" or "may"'
        )
    return changed


def _instead(scope: Scope, node: Node, before: Steps) -> Steps:
    """ "Deal 2 damage to a Unit. If it is a Beast, deal 4 instead." keeps the choice, and changes the deed."""
    scope.is_opening, scope.is_replacing = False, True
    steps = scope.effect(node.need("effect"))
    scope.is_replacing = False
    if len(steps) != 1 or not isinstance(branch := steps[0], IfElse) or branch.otherwise:
        raise scope.misread(node, "does not say when to do it instead", 'start it with "If"')
    used = names_in(branch)

    def changed(old: Steps) -> Steps:
        last = old[-1] if old else None
        if isinstance(last, Sentence | Affect) or (
            isinstance(last, ForEach | Choose) and last.member in used
        ):
            return *old[:-1], replace(last, body=changed(last.body))
        return (IfElse(branch.test, (Sentence(branch.body, scope.citation),), old),)

    return *before[:-1], *changed(before[-1:])
