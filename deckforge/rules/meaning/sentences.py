"""Reads a sentence, and joins it to those before it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from deckforge.rules.meaning import amounts, conditions, effects, lasting
from deckforge.rules.meaning.clauses import clauses
from deckforge.rules.meaning.descriptions import described
from deckforge.rules.meaning.glossary import Keyword
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sets import worth_of_sets
from deckforge.rules.meaning.timing import once_only, own_rules
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import (
    Ability,
    Affect,
    Attempt,
    Begin,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    PaidAbility,
    Repeat,
    Require,
    Sentence,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    TRUE,
    YOU,
    Constant,
    Named,
    Value,
    all_of,
    computed,
    names_in,
    negated,
    same,
)


class TextScope(Scope):
    def thing(self, node: Node) -> NounPhrase:
        return thing(self, node)

    def described(self, node: Node) -> NounPhrase:
        return described(self, node)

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
    if node.kind in ("paid_ability", "once_a_turn", "keywords", "worth", "worth_of_sets"):
        return True
    effect = node.get("effect")
    if node.kind != "plain" or effect is None or node.has("then"):
        return False
    is_once = any(each.role == "next" for time in effect.all("first_time", "moment") for each in time.walk())
    return effect.kind in ("triggered", "replaced", "while_", "arriving", "coming_true") and not is_once


def sentence(scope: Scope, node: Node, before: Steps) -> Meaning:
    if node.kind == "needless":
        return Meaning(before)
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
        return Meaning((*once_only(scope, node.need("once")), *before))
    if node.kind in ("requirement", "on_your_turn", "further_cost"):
        is_first = scope.where == "card"
        return Meaning(
            (*_requirement(scope, node), *before) if is_first else (*before, *_requirement(scope, node))
        )
    if node.kind == "bare_score":
        if not (
            scope.game.counts_worth and scope.is_opening and scope.sense(node.need("COUNTER")).least is None
        ):
            scope.doubt += 10
            raise scope.misread(node, "needs a verb", 'start it with "Gain"')
        scope.doubt -= 2  # "3 VP" is what the card is worth, where the rules add that up.
    if node.kind in ("worth", "bare_score"):
        steps = lasting.worth(scope, node)
    elif node.kind == "worth_of_sets":
        steps = worth_of_sets(scope, node)
    elif node.kind == "once_more":
        return Meaning(_once_more(scope, node, before))
    elif before and node.need("effect").kind != "replaced" and node.contains("instead"):
        return Meaning(_instead(scope, node, before))
    else:
        steps = scope.effect(node.need("effect"))
    if rules := own_rules(steps):
        if not names_in(steps) & names_in(before) - {YOU, THIS}:
            return Meaning(before, tuple(each.ability for each in rules))
        steps = tuple(map(_about_an_earlier_choice, rules))
    if any(isinstance(each, Begin) and not each.until for each in walk(steps)):
        raise scope.misread(
            node, "mixes a lasting rule with what happens once", "give each a sentence of its own"
        )
    return Meaning(scope.continued(before, (Sentence(steps, scope.citation),)))


def _about_an_earlier_choice(rule: Begin) -> Begin:
    """ "Ready a Unit. At the end of the turn, destroy it." starts when the card is played."""
    is_moment = isinstance(rule.ability, Trigger) and rule.ability.occasion.name in ("start", "end")
    return replace(rule, until="used" if is_moment else "game")


def _once_more(scope: Scope, node: Node, before: Steps) -> Steps:
    """ "Do this twice" is twice in all, and "Repeat this twice" is twice more."""
    if not before:
        raise scope.misread(node, "has no sentence before it", "put it after one")
    times = node.get("times")
    count: Value = ONE if times is None else Constant(2)
    if times and times.has("count"):
        count = amounts.number(scope, times.need("count"))
    if node.has("repeat", "again"):
        count = computed("+", count, ONE)
    return *before[:-1], Sentence((Repeat(count, TRUE, before[-1:]),), scope.citation)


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


def _paid_ability(scope: Scope, node: Node) -> Ability:
    scope.this(node)
    *costs, action = node.all("effect")
    if not costs and action.kind in ("triggered", "replaced"):
        rules = own_rules(scope.effect(action))
        if len(rules) != 1 or not isinstance(trigger := rules[0].ability, Trigger):
            raise scope.misread(action, "cannot be limited to once a turn", "give it one event")
        is_unused, use = once_only(scope, node.need("once"))
        return replace(trigger, test=all_of(trigger.test, is_unused.test), body=(use, *trigger.body))
    if any(each.kind == "choose" for cost in costs for each in cost.walk()):
        raise scope.misread(costs[0], "is no cost", 'for a list of options, start with "Choose one:"')
    limit = once_only(scope, node.need("once")) if node.has("once") else ()
    scope.is_opening, scope.is_in_paid_ability, scope.is_cost = False, True, True
    cost = [Cost(scope.effect(each), scope.citation) for each in costs]
    scope.is_cost = False
    body = scope.effect(action)
    if len(body) == 1 and isinstance(body[0], ChooseOne) and len(body[0].alternatives) == 1:
        body = body[0].alternatives[0].body  # To use it at all is the "may".
    return PaidAbility((*limit, *cost, Sentence(body, scope.citation)))


def _inside(steps: Steps, change: Callable[[Steps], Steps | None]) -> Steps | None:
    """Makes the change inside any loop over players, and any condition, that the steps end with."""
    last = steps[-1] if steps else None
    match last:
        case (
            Affect()
            | Sentence()
            | ForEach(member=Named(sort="player"))
            | Choose(member=Named(sort="player"))
            | IfElse(body=(*_, ChooseOne()), otherwise=())
        ):
            body = _inside(last.body, change)
            return None if body is None else (*steps[:-1], replace(last, body=body))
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
    """ "Deal 2 damage to a Unit. If it is a Beast, deal 4 instead." keeps the choice of Unit."""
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
