"""Reads a row of clauses: who does each, and how "may", "or" and "then" join them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from deckforge.rules.meaning import amounts, events
from deckforge.rules.meaning.binding import each_of
from deckforge.rules.meaning.card_actions import CARD_ACTIONS
from deckforge.rules.meaning.conditions import whose_turn
from deckforge.rules.meaning.counter_actions import COUNTER_ACTIONS, becomes
from deckforge.rules.meaning.course_actions import COURSE_ACTIONS
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.lasting import is_lasting, lasting, settled_subject
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import player
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.timing import delayed, timed, under_condition
from deckforge.rules.meaning.word_actions import use_word
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import rewritten
from deckforge.rules.tree.steps import (
    Affect,
    Alternative,
    AtOnce,
    Attempt,
    Begin,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    Instruction,
    Lately,
    Let,
    Repeat,
    Require,
    Sentence,
    Settle,
    Steps,
    Trigger,
    only_while,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    Comparison,
    Constant,
    Holder,
    HowMany,
    Negation,
    Value,
    names_in,
    negated,
    same,
)

_ACTIONS = CARD_ACTIONS | COUNTER_ACTIONS | COURSE_ACTIONS


class _Link(NamedTuple):
    joiner: str
    """ "then", "or", "or else" or "and"."""
    node: Node


def clauses(scope: Scope, node: Node) -> Steps:
    links = _links(scope, node)
    # What follows "…, and if it is an Action," belongs to that "if".
    scope.doubt += sum(one.node.role == "aside" != other.node.role for one, other in pairwise(links))
    runs: list[list[_Link]] = []
    for link in links:
        if runs and (link.joiner.startswith("or") or _goes_on(scope, runs[-1][0].node, link.node)):
            runs[-1].append(link)
        else:
            runs.append([link])
    steps: Steps = ()
    for run in runs:
        steps = scope.continued(steps, _run(scope, run))
    return steps


def _links(scope: Scope, node: Node) -> list[_Link]:
    links: list[tuple[Node | None, Node]] = []
    while True:
        links.insert(0, (node.get("joiner"), node.children[-1]))
        if not node.has("clauses"):
            break
        node = node.need("clauses")
    joined: list[_Link] = []
    following = "and"
    for joiner, clause in reversed(links):
        # A bare comma joins as the next word does: "A, B, or C".
        if joiner and not (joiner.has(",") and len(joiner.children) == 1):
            following = "then" if joiner.has("then", ";") else joiner.children[-1].role.replace("but", "and")
            following = "then" if following == "and" and clause.role == "aside" else following
        joined.insert(0, _Link(following if joiner else "then", clause))
    return joined


def _goes_on(scope: Scope, first: Node, node: Node) -> bool:
    """Whether it has the same subject: "Each opponent discards, then draws", but not "…, then draw"."""
    if node.has("things") or (node.kind != "clause" and node.role != "aside"):
        return False
    if node.role == "aside" or not first.has("things") or first.has("modal"):
        return True
    return scope.tokens[first.need("action").start].is_plural == scope.tokens[
        node.start
    ].is_plural or node.has("modal")


def _run(scope: Scope, run: Sequence[_Link]) -> Steps:
    first = run[0].node
    scope.clause += 1
    if first.kind == "becomes":
        return scope.bound_steps(lambda: becomes(scope, first))
    if first.kind == "whoever":
        return _whoever(scope, first)
    subjects = first.need("things").all("thing") if first.has("things") else [None]
    return tuple(step for subject in subjects for step in _of_subject(scope, run, subject))


def _whoever(scope: Scope, node: Node) -> Steps:
    cause, *_ = node.all("action")
    found = events.pattern(scope, None, cause)
    clause = node._replace(kind="clause", children=node.children[2:], start=cause.end)
    body = scope.as_player(found.particulars.actor, lambda: _predicates(scope, [_Link("then", clause)]))
    return (scope.begun(Trigger(found.occasion, found.particulars, found.test, body)),)


def _of_subject(scope: Scope, run: Sequence[_Link], subject: Node | None) -> Steps:
    first, outer = run[0].node, (scope.actor, scope.subject)

    def read() -> Steps:
        phrase, opening = thing(scope, subject) if subject else None, first.need("action").children[0]
        if phrase and opening.role == "change" and not opening.has("SIGNED", "STATS"):
            raise Misread(opening.start, f'a verb must follow "{phrase.text}"', 'add one, like "gains"')
        ending = Endings(scope, first)
        if timed(scope, ending, lambda: is_lasting(scope, first, phrase, ending), heeded=False):
            return _lasting(scope, run, phrase)
        if phrase is None:
            return _predicates(scope, run)
        if subject and subject.need("one_thing").kind == "whole_zone" and opening.role != "word_passive":
            raise Misread(
                phrase.at, f'"{phrase.text}" is a zone, which cannot do anything', "name a player or a card"
            )
        who = each_of(scope, phrase)
        scope.actor, scope.subject = (who, None) if phrase.sort == "player" else (Holder(who), who)
        if phrase.sort == "card" and who == THIS and scope.where == "card":
            scope.actor = scope.you
        steps = _predicates(scope, run)
        is_other = phrase.sort == "player" and who != scope.you and scope.where == "card"
        return (Affect(who, steps),) if is_other else steps

    steps = scope.bound_steps(read)
    scope.actor, scope.subject = outer
    is_together = first.has("at once", "secretly") or any(each.role == "side" for each in first.walk())
    return together(scope, first, steps, first.has("at once")) if is_together and subject else steps


def together(scope: Scope, node: Node, steps: Steps, is_needed: bool = True) -> Steps:
    loop = steps[-1] if steps else None
    if not isinstance(loop, ForEach) or loop.member.sort != "player":
        if is_needed:
            raise scope.misread(node, "has no players who could do it at once", 'start with "Each player"')
        return steps
    return *steps[:-1], at_once(loop, node.start)


def at_once(loop: ForEach, at: int) -> AtOnce:
    """Choices are all made before anything is done, so none may depend on what is."""
    has_acted = False

    def check(steps: Steps, is_repeated: bool) -> None:
        nonlocal has_acted
        for step in steps:
            if isinstance(step, Choose | ChooseOne) and getattr(step, "by", "choice") == "choice":
                if has_acted or is_repeated:
                    hint = 'put the later choice in a step of its own, also "at once"'
                    raise Misread(at, "a choice that is made at once must come before anything is done", hint)
                acted = False
                for body in (
                    [each.body for each in step.alternatives] if isinstance(step, ChooseOne) else [step.body]
                ):
                    has_acted = False
                    check(body, getattr(step, "most", ONE) != ONE)
                    acted |= has_acted
                has_acted = acted
            elif isinstance(step, Sentence | IfElse | Affect | Attempt | Cost | ForEach | Repeat):
                check(
                    step.body + getattr(step, "otherwise", ()),
                    is_repeated or isinstance(step, ForEach | Repeat),
                )
            elif not isinstance(step, Let | Settle | Require):
                has_acted = True

    check(loop.body, False)
    return AtOnce(loop.member, loop.group, loop.body)


def _lasting(scope: Scope, run: Sequence[_Link], subject: NounPhrase | None) -> Steps:
    """ "Your Units have +1 attack and cannot be attacked this turn"."""
    last = Endings(scope, run[-1].node)
    modal = run[0].node.get("modal")
    subject = subject and settled_subject(scope, run[0].node, subject, last.peek("duration"))

    def read() -> Steps:
        steps: Steps = ()
        for link in run:
            node = link.node
            if node.kind != "clause":
                raise scope.misread(node, "cannot be part of a lasting rule", "give it a sentence of its own")
            if modal and not node.has("modal") and link.joiner == "or":
                node = node._replace(children=(modal, *node.children))
            ending = last if link is run[-1] else Endings(scope, node)
            ending.take("duration")
            if not is_lasting(scope, node, subject, ending):
                raise scope.misread(node, "cannot be part of a lasting rule", "give it a sentence of its own")
            begun = lasting(scope, node, subject, ending)
            if provided := ending.take("provided", "as_long"):
                begun = _while_lasting(scope, provided, scope.condition(provided.need("condition")), begun)
            if during := ending.take("during"):
                begun = _while_lasting(scope, during, whose_turn(scope, during.need("whose_turn")), begun)
            ending.refuse_the_rest()
            steps += begun
        return steps

    return timed(scope, last, read)


def _while_lasting(scope: Scope, node: Node, test: Value, steps: Steps) -> Steps:
    if node.role == "provided":
        return under_condition(scope, node, test, steps)
    return tuple(
        replace(each, ability=only_while(test, each.ability)) if isinstance(each, Begin) else each
        for each in steps
    )


def _predicates(scope: Scope, run: Sequence[_Link]) -> Steps:
    """ "May" covers all that follows it."""
    for index, link in enumerate(run):
        if (modal := link.node.get("modal")) and modal.has("may"):
            before = _sequence(scope, run[:index]) if index else ()
            chooser, rest = scope.actor, [link._replace(joiner="then"), *run[index + 1 :]]
            provided = rest[0].node.get("provided") if len(rest) == 1 else None
            test = scope.condition(provided.need("condition")) if provided else TRUE
            if provided:
                rest[0] = rest[0]._replace(
                    node=link.node._replace(
                        children=tuple(each for each in link.node.children if each is not provided)
                    )
                )
            body = _sequence(scope, rest)
            alternatives = (
                body[0].alternatives
                if len(body) == 1 and isinstance(body[0], ChooseOne)
                else (Alternative(label(scope, link.node), body),)
            )
            offer = ChooseOne(chooser, alternatives, True, scope.citation)
            return *before, *((IfElse(test, (offer,)),) if provided else (offer,))
    return _sequence(scope, run)


def _sequence(scope: Scope, run: Sequence[_Link]) -> Steps:
    groups: list[list[_Link]] = []
    for link in run:
        groups += [[]] * (link.joiner == "then" or not groups)
        groups[-1] = [*groups[-1], link]
    steps: Steps = ()
    for group in groups:
        joiners = {link.joiner for link in group[1:]}
        if len(joiners) > 1:
            hint = (
                'use "then" for what comes afterwards, or "Choose one:" with a semicolon between the options'
            )
            raise Misread(
                group[1].node.start - 1,
                'with both "and" and "or", this can be read in two ways',
                hint,
                "ambiguous-sentence",
            )
        if joiners == {"or"}:
            steps += (_either(scope, group),)
        elif joiners == {"or else"}:
            steps += _or_else(scope, group)
        else:
            for node in _sharing_a_duration([link.node for link in group]):
                steps = scope.continued(steps, _predicate(scope, node))
    return steps


def _sharing_a_duration(nodes: list[Node]) -> list[Node]:
    """In "It gets +2 attack and gains Guard this turn", both are for this turn."""
    time = nodes[-1].get("duration")

    def is_bonus(node: Node) -> bool:
        changes = node.need("action").all("change") if node.has("action") else []
        return any(each.has("FIELD", "KEYWORD", "STATS") for each in changes) and not node.has("duration")

    return [
        each._replace(children=(*each.children, time)) if time and is_bonus(each) else each for each in nodes
    ]


def _either(scope: Scope, group: Sequence[_Link]) -> ChooseOne:
    chooser, mentions, alternatives = scope.actor, scope.mentions, []
    labels = [label(scope, link.node) for link in group]
    if all("it" in each.split() for each in labels):
        labels = [" ".join(word for word in each.split() if word != "it") for each in labels]
    for link, name in zip(group, labels, strict=True):
        scope.mentions = mentions
        has_subject = link is not group[0] and link.node.has("things")
        alternatives.append(
            Alternative(name, _run(scope, [link]) if has_subject else _predicate(scope, link.node))
        )
    scope.mentions = mentions
    return ChooseOne(chooser, tuple(alternatives), False, scope.citation)


def _or_else(scope: Scope, group: Sequence[_Link]) -> Steps:
    first = _predicate(scope, group[0].node)
    if not group[1:]:
        return first
    done = scope.name("number", "that is done")
    return Attempt(done, first), IfElse(negated(done), _or_else(scope, group[1:]))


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


def _predicate(scope: Scope, node: Node) -> Steps:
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
        steps = _in_secret(steps)
    if purpose:
        steps = (Cost(steps, scope.citation), *_predicate(scope, _as_clause(purpose)))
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


def _in_secret(steps: Steps) -> Steps:
    def secret(step: object) -> Instruction | None:
        if isinstance(step, Choose):
            return replace(step, is_secret=True, body=_in_secret(step.body))
        return replace(step, is_secret=True) if isinstance(step, ChooseOne) else None

    return rewritten(steps, secret)


def _acted(scope: Scope, action: Node, ending: Endings) -> Steps:
    """A condition at the end is tested for each card if it speaks of that card, and else beforehand."""
    outside: list[Callable[[Steps], Steps]] = []
    before = scope.mentions

    def read() -> Steps:
        steps = _action(scope, action, ending)
        members = {each.member for each in scope.bindings}
        if times := ending.take("times"):
            count = amounts.number(scope, times.need("count")) if times.has("count") else Constant(2)
            if any(each.role in ("random", "at random") for each in action.walk()):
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
        scope.doubt += any(each.kind == "happened" for each in test.walk())
        return (IfElse(negated(scope.condition(test)), steps),)
    who, done = player(scope, node.need("thing")), scope.name("number", "they did")
    clause = node._replace(kind="clause", role="clause", children=(node.need("action"),))
    way_out = Alternative(label(scope, clause), scope.as_player(who, lambda: _predicate(scope, clause)))
    return Attempt(done, (ChooseOne(who, (way_out,), True, scope.citation),)), IfElse(negated(done), steps)


def _one_for_each_object(action: Node) -> list[Node]:
    """ "Gain a Gold and a Silver" is two actions. A place after the last is that of them all."""
    several = next(
        (each for each in _shallow(action) if each.role == "things" and each.all("thing")[1:]), None
    )
    if several is None:
        return [action]
    *others, last = several.all("thing")
    place = next((each for each in _described(last).all("modifier") if each.has("place")), None)

    def placed(node: Node) -> Node:
        described = _described(node)
        if place is None or described is node or described.has("modifier"):
            return node
        return _replaced(node, described, described._replace(children=(*described.children, place)))

    return [
        _replaced(action, several, several._replace(children=(each,)))
        for each in (*map(placed, others), last)
    ]


def _shallow(node: Node) -> list[Node]:
    return (
        [node, *(each for child in node.children for each in _shallow(child))]
        if node.role != "things"
        else [node]
    )


def _described(node: Node) -> Node:
    return node.need("one_thing").get("described") or node


def _replaced(node: Node, old: Node, new: Node) -> Node:
    return (
        new
        if node is old
        else node._replace(children=tuple(_replaced(each, old, new) for each in node.children))
    )
