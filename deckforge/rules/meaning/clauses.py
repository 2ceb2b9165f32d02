"""Reads a row of clauses: who does each, and how "may", "or" and "then" join them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from deckforge.rules.meaning import events
from deckforge.rules.meaning.binding import each_of
from deckforge.rules.meaning.conditions import whose_turn
from deckforge.rules.meaning.counter_actions import becomes
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.lasting import is_lasting, lasting, settled_subject
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.predicates import label, predicate
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.secret_choices import together
from deckforge.rules.meaning.timing import timed, under_condition
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.steps import (
    Affect,
    Alternative,
    Attempt,
    Begin,
    ChooseOne,
    IfElse,
    Instruction,
    Steps,
    Trigger,
    only_while,
)
from deckforge.rules.tree.values import (
    THIS,
    Holder,
    Value,
    negated,
)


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
    verbs = scope.tokens[first.need("action").start], scope.tokens[node.start]
    return verbs[0].is_plural == verbs[1].is_plural or node.has("modal")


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


def _said_with_cannot(clause: Node, subject: Node) -> Node | None:
    """ "No player may draw" is "players cannot draw"."""
    may, opening = clause.get("modal"), subject.need("one_thing").children[0]
    if not may or not may.has("may") or not (opening.role == "nobody" or opening.has("no")):
        return None
    return clause.replaced(may.children[0], may.children[0]._replace(kind="cannot", role="cannot"))


def _passes_round(clause: Node) -> bool:
    action = clause.need("action")
    return action.kind == "give" and action.contains("side", "neighbour", "seat")


def _of_subject(scope: Scope, run: Sequence[_Link], subject: Node | None) -> Steps:
    if subject and (forbidden := _said_with_cannot(run[0].node, subject)):
        run = [run[0]._replace(node=forbidden), *run[1:]]
    first, outer = run[0].node, (scope.actor, scope.subject)

    def read() -> Steps:
        phrase, opening = thing(scope, subject) if subject else None, first.need("action").children[0]
        if phrase and opening.role == "change" and not opening.has("SIGNED", "STATS"):
            raise Misread(opening.start, f'a verb must follow "{phrase.text}"', 'add one, like "gains"')
        if phrase and phrase.quantity == "no" and first.contains("cannot"):
            phrase.quantity, phrase.is_plural = "all", True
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
    is_together = first.has("at once", "secretly") or _passes_round(first)
    return together(scope, first, steps, first.has("at once")) if is_together and subject else steps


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
            return *_sequence(scope, run[:index]), _optional(scope, link.node, run[index + 1 :])
    return _sequence(scope, run)


def _optional(scope: Scope, first: Node, rest: Sequence[_Link]) -> Instruction:
    if not rest and (provided := first.get("provided")):
        test = scope.condition(provided.need("condition"))
        return IfElse(test, (_optional(scope, first.replaced(provided), ()),))
    chooser, body = scope.actor, _sequence(scope, [_Link("then", first), *rest])
    if len(body) == 1 and isinstance(body[0], ChooseOne):
        return replace(body[0], chooser=chooser, is_optional=True)
    return ChooseOne(chooser, (Alternative(label(scope, first), body),), True, scope.citation)


def _sequence(scope: Scope, run: Sequence[_Link]) -> Steps:
    groups: list[list[_Link]] = []
    for link in run:
        if link.joiner == "then" or not groups:
            groups.append([])
        groups[-1].append(link)
    steps: Steps = ()
    for group in groups:
        joiners = {link.joiner for link in group[1:]}
        if len(joiners) > 1:
            message = 'with both "and" and "or", this can be read in two ways'
            hint = (
                'use "then" for what comes afterwards, or "Choose one:" with semicolons between the options'
            )
            raise Misread(group[1].node.start - 1, message, hint, "ambiguous-sentence")
        if joiners == {"or"}:
            steps += (_either(scope, group),)
        elif joiners == {"or else"}:
            steps += _or_else(scope, group)
        else:
            for node in _sharing_a_duration([link.node for link in group]):
                steps = scope.continued(steps, predicate(scope, node))
    return steps


def _sharing_a_duration(nodes: list[Node]) -> list[Node]:
    """In "It gets +2 attack and gains Guard this turn", both are for this turn."""
    time = nodes[-1].get("duration")

    def is_bonus(node: Node) -> bool:
        changes = node.need("action").all("change") if node.has("action") else []
        return any(each.has("FIELD", "KEYWORD", "STATS") for each in changes) and not node.has("duration")

    return [each.followed_by(time) if time and is_bonus(each) else each for each in nodes]


def _either(scope: Scope, group: Sequence[_Link]) -> ChooseOne:
    chooser, mentions, alternatives = scope.actor, scope.mentions, []
    labels = [label(scope, link.node) for link in group]
    if all("it" in each.split() for each in labels):
        labels = [" ".join(word for word in each.split() if word != "it") for each in labels]
    for link, name in zip(group, labels, strict=True):
        scope.mentions = mentions
        has_subject = link is not group[0] and link.node.has("things")
        alternatives.append(
            Alternative(name, _run(scope, [link]) if has_subject else predicate(scope, link.node))
        )
    scope.mentions = mentions
    return ChooseOne(chooser, tuple(alternatives), False, scope.citation)


def _or_else(scope: Scope, group: Sequence[_Link]) -> Steps:
    first = predicate(scope, group[0].node)
    if not group[1:]:
        return first
    done = scope.name("number", "that is done")
    return Attempt(done, first), IfElse(negated(done), _or_else(scope, group[1:]))
