"""Reads the larger shapes of a sentence: conditions, loops, lists of options, and "when"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from deckforge.rules.meaning import events
from deckforge.rules.meaning.binding import each_of, each_value
from deckforge.rules.meaning.clauses import clauses
from deckforge.rules.meaning.conditions import outcome, whose_turn
from deckforge.rules.meaning.counter_actions import COUNTER_ACTIONS
from deckforge.rules.meaning.descriptions import described
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.events import EventPattern
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import player
from deckforge.rules.meaning.predicates import label
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.secret_choices import together
from deckforge.rules.meaning.timing import (
    at_next_turn,
    is_later,
    lasting_for,
    once_only,
    own_rules,
    under_condition,
)
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import rewritten, substituted, walk
from deckforge.rules.tree.steps import (
    Alternative,
    Attempt,
    Cancel,
    ChangeCounter,
    ChooseOne,
    DoText,
    IfElse,
    Instruction,
    Let,
    Occasion,
    Perform,
    Repeat,
    Require,
    SetAmount,
    Steps,
    Trigger,
    Word,
)
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    TRUE,
    ZERO,
    Alone,
    Comparison,
    Constant,
    Contains,
    CounterValue,
    HowMany,
    Joined,
    Players,
    Value,
    all_of,
    negated,
    same,
    sort_of,
)


def effect(scope: Scope, node: Node) -> Steps:
    return scope.bound_steps(lambda: _READERS[node.kind](scope, node))


def as_trigger(scope: Scope, node: Node) -> Node | None:
    """ "If you discard this, you lose" means "when"."""
    tests = node.need("condition").all("test") if node.kind == "conditional" and node.has("condition") else []
    if len(tests) != 1 or tests[0].kind != "happened" or len(tests[0].children) != 2 or node.has("otherwise"):
        return None
    test, action = tests[0], tests[0].need("action")
    is_past = "DONE" in scope.tokens[action.start].senses or scope.tokens[action.start].text in (
        "was",
        "were",
    )
    is_of_this = test.contains("this")
    if is_past or not (is_of_this or scope.where == "always" or not scope.mentions):
        return None
    return node._replace(kind="triggered", children=(test._replace(role="event"), node.need("effect")))


def _conditional(scope: Scope, node: Node) -> Steps:
    if scope.is_opening and (trigger := as_trigger(scope, node)):
        return _triggered(scope, trigger)
    asked, (then, *otherwise) = node.children[1], node.all("effect")
    test = outcome(scope, asked) if asked.role == "outcome" else scope.condition(asked)
    mentions, steps = scope.mentions, effect(scope, then)
    if not otherwise:
        return under_condition(scope, node, test, steps)
    scope.mentions = mentions
    return (IfElse(test, steps, effect(scope, otherwise[0])),)


def _loop(scope: Scope, node: Node) -> Steps:
    test = negated(scope.condition(node.need("condition")), node.kind == "until")
    outer, scope.is_while = scope.is_while, node.kind == "while_"
    steps, scope.is_while = effect(scope, node.need("effect")), outer
    if own_rules(steps):
        return under_condition(scope, node, test, steps)
    return (Repeat(None, test, steps),)


def _for_each(scope: Scope, node: Node) -> Steps:
    def read() -> Steps:
        if field := node.get("FIELD"):
            each_value(scope, field)
        else:
            each_of(scope, replace(described(scope, node.need("described")), quantity="all"))
        scope.is_opening = False
        return effect(scope, node.need("effect"))

    return scope.bound_steps(read)


def _for_a_time(scope: Scope, node: Node) -> Steps:
    time = node.need("duration")
    if is_later(time):
        return at_next_turn(scope, time, lambda: effect(scope, node.need("effect")))
    return lasting_for(scope, time, lambda: effect(scope, node.need("effect")))


def _choose_one(scope: Scope, node: Node) -> Steps:
    def read() -> Steps:
        chooser, mentions = (
            player(scope, node.need("thing")) if node.has("thing") else scope.actor,
            scope.mentions,
        )
        alternatives = []
        for option in node.all("option"):
            scope.mentions, scope.is_opening = mentions, False
            body = scope.as_player(chooser, partial(effect, scope, option.need("effect")))
            # Semicolons divide the options wherever there are any.
            scope.doubt += 3 * sum(
                each.has("or", ";") or (each.has(",") and not node.has(";"))
                for each in option.walk()
                if each.role == "joiner"
            )
            alternatives.append(Alternative(label(scope, option), body))
        offer = ChooseOne(chooser, tuple(alternatives), node.has("may", "up to"), scope.citation)
        count = scope.number(node.need("NUMBER"))
        return (offer,) if count == ONE else _each_once(scope, offer, count)

    scope.doubt += sum(each.role == "," for each in node.children)
    return scope.bound_steps(read)


def _each_once(scope: Scope, offer: ChooseOne, count: Value) -> Steps:
    """ "Choose two:" takes two different options."""
    taken, alternatives = scope.name("number", "the options taken", is_group=True), []
    for number, each in enumerate(offer.alternatives, 1):
        is_new = Require(negated(Contains(taken, Constant(number))), scope.citation)
        noted = Let(taken, Joined((taken, Alone(Constant(number)))))
        alternatives.append(replace(each, body=(is_new, *each.body, noted)))
    return Let(taken, Joined(())), Repeat(count, TRUE, (replace(offer, alternatives=tuple(alternatives)),))


def _in_order(scope: Scope, node: Node) -> Steps:
    first = player(scope, node.need("thing"))
    return substituted(effect(scope, node.need("effect")), {scope.players(): Players(first)})


def _coming_true(scope: Scope, node: Node) -> Steps:
    """ "When this has 3 or more wounds" watches that counter."""
    scope.doubt += 4
    test = scope.condition(node.need("condition"))
    if not (
        isinstance(test, Comparison)
        and isinstance(held := test.left, CounterValue)
        and held.counter.use == "counter"
    ):
        hint = 'name an event, like "When you gain life,", or say "If" for something that is checked once'
        raise scope.misread(node.need("condition"), "is not an event that a rule can watch for", hint)
    is_falling = test.operator in ("<", "<=") or (test.operator, test.right) == ("==", ZERO)
    event = scope.particulars(sort_of(held.owner) if held.owner else "player")
    whose = same(event.first, held.owner) if held.owner else TRUE
    trigger = Trigger(
        Occasion("lose" if is_falling else "gain", held.counter), event, all_of(whose, test), ()
    )
    outer = scope.is_opening, scope.until
    scope.is_opening, scope.until, scope.trigger = False, None, trigger
    body = effect(scope, node.need("effect"))
    scope.is_opening, scope.until = outer
    return (scope.begun(replace(trigger, body=body)),)


def _now_and_later(scope: Scope, node: Node) -> Steps:
    scope.is_opening = False
    return *effect(scope, node.need("effect")), *_triggered(scope, node._replace(kind="triggered"))


def _triggered(scope: Scope, node: Node) -> Steps:
    time = node.get("duration")
    return lasting_for(scope, time, lambda: _triggers(scope, node)) if time else _triggers(scope, node)


def _triggers(scope: Scope, node: Node) -> Steps:
    """ "When this attacks or blocks" is two triggers, whose sentence is read for each."""
    event, start = node.get("event"), (scope.mentions, scope.works_in)
    steps: list[Instruction] = []
    for action in (
        _sharing_an_object(event.all("action", "inverted")) if event else [node.get("action", "entering")]
    ):
        scope.mentions, scope.works_in = start
        found = _event(scope, node, action)
        trigger = Trigger(found.occasion, found.particulars, found.test, (), node.kind == "replaced")
        until, scope.until = scope.until, None
        is_once = any(
            each.role == "next"
            for each in (node.get("first_time", "moment") or node._replace(children=())).walk()
        )
        is_opening, scope.is_opening, scope.trigger = scope.is_opening, False, trigger
        scope.is_replacing = trigger.is_before
        scope.clause += 1
        if scope.where == "always":
            scope.you = scope.actor = found.particulars.actor
        body = _answer(scope, node, trigger)
        if trigger.is_before:
            events.refuse_if_not_preventable(found, node.start)
            body = _replacing(scope, node, trigger, body)
        if period := _longer_than_a_turn(node):
            is_unused, use = once_only(scope, period)
            trigger, body = replace(trigger, test=all_of(trigger.test, is_unused.test)), (use, *body)
        scope.until, scope.is_opening, scope.is_replacing = until, is_opening, False
        begin = scope.begun(finished(replace(trigger, body=body)))
        is_moment = node.has("moment") and (
            not is_opening
            or node.need("moment").has("this")
            or any(each.role == "this" for each in node.need("moment").walk())
        )
        if is_once or (is_moment and not until):
            begin = replace(begin, until="used or turn" if begin.until == "turn" else "used")
        steps.append(begin)
    return tuple(steps)


def _longer_than_a_turn(node: Node) -> Node | None:
    """The part that says "each round" or "each game"."""
    return next((each for each in (node, *node.all("first_time")) if each.has("round", "game")), None)


def _sharing_an_object(actions: list[Node]) -> list[Node]:
    """In "when you gain or trash this", both verbs are of this card."""
    first, last = (each.get("word_action") for each in (actions[0], actions[-1]))
    if not first or not last or first.children[0].children[1:]:
        return actions
    parts = [each for each in last.children[0].children if each.has("first_object")]
    word = first.children[0]._replace(children=(*first.children[0].children, *parts))
    return [actions[0]._replace(children=(first._replace(children=(word,)),)), *actions[1:]]


def _answer(scope: Scope, node: Node, trigger: Trigger) -> Steps:
    if node.kind != "arriving":
        first_said = node.get("first_said")
        return _said_first(scope, first_said) if first_said else effect(scope, node.need("effect"))
    # "This enters play exhausted", or "with 2 charges".
    outer, scope.subject = scope.subject, trigger.particulars.first
    steps = COUNTER_ACTIONS["become" if node.has("TRAIT") else "gain"](
        scope, node._replace(children=node.children[1:]), Endings(scope, node)
    )
    scope.subject = outer
    return steps


def _said_first(scope: Scope, node: Node) -> Steps:
    """ "Play this when…" is an offer, and the rest of the text is done only if it is taken."""
    steps, clause = effect(scope, node._replace(kind="effect")), node.need("clauses").children[0]
    is_from_hand = any(not zone.is_in_play for zone in scope.works_in)
    if (
        not is_from_hand
        or clause.role != "clause"
        or clause.has("modal", "things")
        or not clause.contains("this")
    ):
        return steps
    offer = ChooseOne(scope.actor, (Alternative(label(scope, clause), steps),), True, scope.citation)
    done = scope.name("number", "that was done")
    return Attempt(done, (offer,)), Require(done, scope.citation)


def finished(trigger: Trigger) -> Trigger:
    """ "When you take damage, prevent it" runs before the damage. A cancelled card only loses its text."""
    word = trigger.occasion.of
    has_text = isinstance(word, Word) and any(isinstance(each, DoText) for each in walk(word.body))
    answers = any(
        isinstance(each, SetAmount) or (isinstance(each, Cancel) and not has_text)
        for each in walk(trigger.body)
    )
    return replace(trigger, is_before=trigger.is_before or answers)


def _replacing(scope: Scope, node: Node, trigger: Trigger, body: Steps) -> Steps:
    """What is done "instead" cancels the event, unless it is that very event with another number."""
    event = trigger.particulars
    if not node.contains("instead"):
        return body

    def resized(step: object) -> Instruction | None:
        if isinstance(step, Perform) and step.word is trigger.occasion.of and not step.word.is_counted:
            is_same = (
                not step.word.objects
                or step.first == event.first
                or same(event.first, step.first) in walk(trigger.test)
            )
            return SetAmount(step.amount) if is_same and step.word.has_unit else None
        if isinstance(step, ChangeCounter) and (step.how, step.counter) == trigger.occasion:
            is_same = step.owner in (None, event.first) or same(event.first, step.owner or ZERO) in walk(
                trigger.test
            )
            return SetAmount(step.amount) if is_same else None
        return None

    if (changed := rewritten(body, resized)) != body:
        return changed

    def with_cancel(steps: Steps) -> Steps:
        match steps:
            case (ChooseOne(is_optional=True) as offer,):
                return (
                    replace(
                        offer,
                        alternatives=tuple(
                            replace(each, body=(*each.body, Cancel())) for each in offer.alternatives
                        ),
                    ),
                )
            case (IfElse(test, inner, ()),):
                return (IfElse(test, with_cancel(inner)),)
        return *steps, Cancel()

    return with_cancel(body)


def _event(scope: Scope, node: Node, action: Node | None) -> EventPattern:
    if moment := node.get("moment"):
        return _moment(scope, moment)
    event = node.get("event")
    if action is None:
        return _of_this_card(scope, node)
    if action.role == "inverted" and not action.children[0].children[0].children[0].role.startswith("part_"):
        scope.doubt += 5
        raise scope.misread(action, "does not say who does it", 'put "you" or "a player" before it')
    subject = (event or node.get("happening") or node).get("thing")
    found = events.pattern(scope, thing(scope, subject) if subject else None, action)
    ordinal = found.ordinal or int(bool(event and event.has("for the first time")))
    if (first_time := node.get("first_time")) and first_time.has("ORDINAL"):
        ordinal = scope.sense(first_time.need("ORDINAL"))
    if ordinal and _longer_than_a_turn(node):
        if ordinal > 1 or scope.where != "card":
            raise scope.misread(
                node.children[0], "can be counted only within a turn", "count it with a counter"
            )
    elif ordinal:
        before_it = node.kind == "replaced"
        found.of_objects = all_of(
            found.of_objects, same(HowMany(events.so_far(scope, found)), Constant(ordinal - before_it))
        )
    if event and (during := event.get("during")):
        found.of_objects = all_of(found.of_objects, whose_turn(scope, during.need("whose_turn")))
    return found


def _moment(scope: Scope, node: Node) -> EventPattern:
    period = node.need("turn", "round", "game").role
    event, whose = scope.particulars("player"), node.get("whose_turn")
    scope.has_put_off |= node.has("start") and node.has("next")
    test = whose_turn(scope, whose) if whose else TRUE
    if period == "turn" and not whose and scope.is_opening and scope.where == "card":
        test = same(ACTIVE, scope.you)
    if period == "turn":
        scope.mention(ACTIVE, "player")
    return EventPattern(Occasion("start" if node.has("start") else "end", period), event, test)


def _of_this_card(scope: Scope, node: Node) -> EventPattern:
    """ "When played" and "When destroyed"."""
    verbs = scope.tokens[node.need("DONE").start].senses["DONE"] if node.has("DONE") else ["play"]
    form = next((form for form in scope.game.forms if form.verb in verbs and form.word.objects), None)
    if form is None:
        raise scope.misread(
            node.children[1], "is not a verb of this game that takes a card", "use a verb from words:"
        )
    event = scope.particulars(form.word.particulars.first.sort)
    scope.mention(scope.this(node), "card")
    return EventPattern(Occasion("word", form.word), event, same(event.first, THIS))


_READERS: dict[str, Callable[[Scope, Node], Steps]] = {
    "effect": lambda scope, node: clauses(scope, node.need("clauses")),
    "conditional": _conditional,
    "while_": _loop,
    "until": _loop,
    "for_each": _for_each,
    "for_a_time": _for_a_time,
    "triggered": _triggered,
    "now_and_later": _now_and_later,
    "coming_true": _coming_true,
    "replaced": _triggered,
    "arriving": _triggered,
    "choose_one": _choose_one,
    "together": lambda scope, node: together(scope, node, effect(scope, node.need("effect"))),
    "in_order": _in_order,
}
