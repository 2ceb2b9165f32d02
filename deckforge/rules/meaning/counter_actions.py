"""Reads what changes a number: a counter, a marker, a card's state, or a bonus to one of its fields."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of, single
from deckforge.rules.meaning.counter_groups import one_counter
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.glossary import Trait
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.properties import counter_of, measure
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.timing import when_time_is_up
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.parts import CardField, CounterKind
from deckforge.rules.tree.steps import ChangeCounter, Cost, Instruction, Let, Modifier, Repeat, Steps
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    ZERO,
    Arithmetic,
    Constant,
    CounterValue,
    FieldValue,
    Named,
    Value,
    computed,
    lesser,
    same,
    sort_of,
)


def field_changes(scope: Scope, change: Node, ending: Endings) -> list[tuple[CardField, Value]]:
    """ "+1 attack", "+1/+1" or a keyword. Empty for a counter."""
    if keyword := change.get("KEYWORD"):
        return [
            (scope.sense(keyword).field, scope.number(change.need("NUMBER")) if change.has("NUMBER") else ONE)
        ]
    if stats := change.get("STATS"):
        if not scope.game.stats:
            raise scope.misread(
                stats, "does not say which fields it changes", "add to the rules: stats: [attack, health]"
            )
        factor = ending.factor() or ONE
        pairs = zip(scope.game.stats, scope.sense(stats), strict=True)
        return [(field, computed("*", Constant(number), factor)) for field, number in pairs if number]
    if not (field := change.get("FIELD")):
        return []
    if scope.sense(field).choices:
        raise scope.misread(field, "holds words, which cannot be added to", "use a field that holds numbers")
    size = _size(scope, change, ending, None)
    return [(scope.sense(field), computed("-", ZERO, size) if change.has("less") else size)]


def _size(scope: Scope, change: Node, ending: Endings, held: Value | None, verb: str = "choose") -> Value:
    if given := change.get("amount") or (change.has("equal_to") and change.need("equal_to").need("amount")):
        return amounts.number(scope, given)
    count = change.get("count", "SIGNED")
    base = amounts.number(scope, count) if count else ONE if change.has("a") else None
    if change.has("all", "half", "any number of"):
        if held is None:
            raise scope.misread(change, "is not a number", "give a number")
        base = Arithmetic("//", held, Constant(2)) if change.has("half") else held
    if base is not None and change.has("up to", "any number of"):
        base = amounts.asked(scope, change, ZERO, base, verb)
    return ending.amount(base, change)


def _recipient(scope: Scope, node: Node) -> Value | None:
    other = node.get("things", "thing")
    return each_of(scope, thing(scope, other)) if other else None


def _change(
    scope: Scope, node: Node, ending: Endings, how: Literal["gain", "lose"], owner: Value | None
) -> Steps:
    steps: list[Instruction] = []
    for change in node.all("change"):
        if change.has("GROUP"):  # "2 resources of your choice" are chosen one by one.
            one = scope.bound_steps(partial(_one_of_group, scope, change, how, owner))
            steps.append(Repeat(_size(scope, change, ending, None), TRUE, one))
        elif not change.has("FIELD", "KEYWORD", "STATS"):
            steps += _change_counter(scope, node, change, ending, how, owner)
        else:
            card = owner or scope.subject or scope.this(change)
            scope.doubt += 0 if owner or scope.subject else 2  # A counter of the same name comes first.
            if sort_of(card) == "player":
                raise scope.misread(change, "is for cards, so a player cannot have it", "name a card")
            for field, size in field_changes(scope, change, ending):
                steps += _field_change(
                    scope, field, card, size if how == "gain" else computed("-", ZERO, size)
                )
    return tuple(steps)


def _one_of_group(scope: Scope, change: Node, how: Literal["gain", "lose"], owner: Value | None) -> Steps:
    held = amounts.usual_counter(scope, change, owner, one_counter(scope, change))
    return (ChangeCounter(held.counter, held.owner, how, ONE),)


def _counter_meant(scope: Scope, node: Node, change: Node) -> CounterKind:
    if named := change.get("COUNTER"):
        scope.doubt += scope.tokens[named.start].is_capitalised and not change.has("SIGNED")
        kind: CounterKind = scope.sense(named)
        return kind
    if some := change.get("some_counter"):
        return one_counter(scope, some)
    if scope.counter is None or node.children[0].role == "change":
        raise Misread(change.end, f'"{scope.said(change)}" does not say of what', "add the name of a counter")
    scope.doubt += 3
    return scope.counter


def _change_counter(
    scope: Scope, node: Node, change: Node, ending: Endings, how: Literal["gain", "lose"], owner: Value | None
) -> Steps:
    held = amounts.usual_counter(scope, change, owner, _counter_meant(scope, node, change))
    if owner is not None and held.owner is None:
        raise scope.misread(change, "is shared, so no player has their own", "leave out who gets it")
    if owner is None and scope.subject not in (None, THIS, held.owner) and held.owner is not None:
        raise scope.misread(change, "is a player's, so a card has none", 'say "its player"')
    if change.has("less"):
        raise scope.misread(change, "does not say less than what", 'say "lose"')
    if node.kind == "pay" and scope.x is None and change.contains("x"):
        scope.x = amounts.asked(scope, change, ZERO, held, "pay")
    size = _size(scope, change, ending, held, "pay" if node.kind == "pay" else "choose")
    if change.has("SIGNED") and scope.sense(change.need("SIGNED")) < 0:
        return _counter_change(scope, change, held, "lose", computed("*", Constant(-1), size))
    if scope.is_replacing and scope.trigger and change.has("more", "extra"):
        size = computed("+", scope.trigger.particulars.amount, size)
    return _counter_change(scope, change, held, how, size)


def _counter_change(
    scope: Scope, node: Node, held: CounterValue, how: Literal["gain", "lose"], size: Value
) -> Steps:
    scope.counter = held.counter
    if scope.until and held.counter.resets != scope.until[0]:
        hint = "a counter stays as it is left: take it back in a later sentence"
        raise scope.misread(node, "cannot last only for a time", hint)
    scope.is_timed = True
    if isinstance(size, Constant | Named):
        scope.mention(size, "number")
        return (ChangeCounter(held.counter, held.owner, how, size),)
    scope.mention(name := scope.name("number", "that much"), "number")
    return Let(name, size), ChangeCounter(held.counter, held.owner, how, name)


def _field_change(scope: Scope, field: CardField, card: Value, size: Value, is_set: bool = False) -> Steps:
    scope.is_timed = True
    if not is_set and (not scope.until or scope.until[0] == "game"):
        return (ChangeCounter(field.bonus, card, "gain", size),)
    member = scope.name("card", "that card")
    fixed = size if isinstance(size, Constant) else scope.name("number", "that much")
    begin = scope.begun(Modifier(field, member, same(member, card), fixed, is_set), card)
    begin = replace(begin, until=begin.until or "game")
    return (Let(fixed, size), begin) if isinstance(fixed, Named) else (begin,)


def _gain(scope: Scope, node: Node, ending: Endings) -> Steps:
    if scope.is_cost and node.children[0].role == "change" and not node.children[0].has("SIGNED"):
        return _pay(scope, node._replace(kind="pay"), ending)  # "2 mana: Draw a card."
    if node.has("give"):
        return _give(scope, node, ending)
    if not (target := node.get("counter")):
        return _change(scope, node, ending, "gain", _recipient(scope, node))
    held = _settable(scope, target)
    if count := node.get("count"):
        size = ending.amount(amounts.number(scope, count), node)
    else:
        named = node.need("change").get("COUNTER")
        if not (named and isinstance(held, CounterValue) and scope.sense(named) is held.counter):
            raise scope.misread(target, "is not what is being added", "give only the number")
        size = _size(scope, node.need("change"), ending, None)
    return _add(scope, node, held, size, "lose" if node.has("subtract", "remove") else "gain")


def _give(scope: Scope, node: Node, ending: Endings) -> Steps:
    """A card is simply given it. Between players, it is handed over."""
    recipient = _recipient(scope, node)
    assert recipient is not None
    if sort_of(recipient) != "player" or recipient == scope.actor or scope.where == "setup" or scope.subject:
        return _change(scope, node, ending, "gain", recipient)
    if scope.actor == scope.you and scope.where == "card":
        hint = 'say "pay" if it is yours, or else "gains"'
        raise Misread(
            node.start, "this does not say whether what is given is your own", hint, "ambiguous-sentence"
        )
    steps: Steps = ()
    for change in node.all("change"):
        kind = _counter_meant(scope, node, change)
        source, to = (counter_of(scope, change, kind, each) for each in (scope.actor, recipient))
        steps += _moved(scope, source, to, _size(scope, change, ending, source))
    return steps


def _add(
    scope: Scope, node: Node, held: CounterValue | FieldValue, size: Value, how: Literal["gain", "lose"]
) -> Steps:
    if sort_of(held) != "number":
        raise scope.misread(node, "adds to what is not a number", "use a counter")
    if isinstance(held, CounterValue):
        return _counter_change(scope, node, held, how, size)
    return _field_change(scope, held.field, held.card, size if how == "gain" else computed("-", ZERO, size))


def _pay(scope: Scope, node: Node, ending: Endings) -> Steps:
    if node.kind == "pay_in":
        held = amounts.usual_counter(scope, node.need("COUNTER"))
        steps: Steps = (
            ChangeCounter(held.counter, held.owner, "lose", amounts.number(scope, node.need("amount"))),
        )
    elif not all(change.has("COUNTER") for change in node.all("change")):
        raise scope.misread(node, "pays with what is no counter", "pay with a counter")
    else:
        steps = _change(scope, node, ending, "lose", None)
    payee = _recipient(scope, node)
    paid = [each for each in steps if isinstance(each, ChangeCounter)]
    received = [ChangeCounter(each.counter, payee, "gain", each.amount) for each in paid] if payee else []
    if payee and scope.actor != scope.you:  # A player who is made to pay gives what they can.
        moves = (
            _moved(
                scope, CounterValue(each.counter, each.owner), CounterValue(each.counter, payee), each.amount
            )
            for each in paid
        )
        return *(each for each in steps if isinstance(each, Let)), *(step for move in moves for step in move)
    return *(each for each in steps if isinstance(each, Let)), Cost((*paid, *received), scope.citation)


def _steal(scope: Scope, node: Node, ending: Endings) -> Steps:
    """Also "Move 2 wounds from a Unit to another"."""
    change = node.need("change")
    if not (named := change.get("COUNTER")) or node.all("change")[1:]:
        raise scope.misread(change, "is not one counter", "take one counter at a time")
    owners = [each_of(scope, thing(scope, each)) for each in node.all("thing")]
    source, to = (counter_of(scope, named, scope.sense(named), each) for each in [*owners, scope.actor][:2])
    return _moved(scope, source, to, _size(scope, change, ending, source))


def _transfer(scope: Scope, node: Node, ending: Endings) -> Steps:
    if node.has("change"):
        return _steal(scope, node, ending)
    source, to = (_settable(scope, each) for each in node.all("counter"))
    if not (isinstance(source, CounterValue) and isinstance(to, CounterValue)):
        raise scope.misread(node, "moves what is no counter", 'say "gets" or "loses" for each card')
    return _moved(scope, source, to, ending.amount(amounts.number(scope, node.need("count")), node))


def _moved(scope: Scope, source: CounterValue, to: CounterValue, size: Value) -> Steps:
    scope.mention(taken := scope.name("number", "that much"), "number")
    return (
        Let(taken, Arithmetic("max", ZERO, lesser(size, source))),
        ChangeCounter(source.counter, source.owner, "lose", taken),
        ChangeCounter(to.counter, to.owner, "gain", taken),
    )


def _settable(scope: Scope, node: Node) -> CounterValue | FieldValue:
    value = amounts.counter(scope, node)
    if not isinstance(value, CounterValue | FieldValue):
        raise scope.misread(node, "cannot be changed in play", "declare it under counters: or markers:")
    return value


def _adjust(scope: Scope, node: Node, ending: Endings) -> Steps:
    held = _settable(scope, node.need("counter"))
    if sort_of(held) != "number":
        raise scope.misread(node.need("counter"), "is not a number", "use a counter")
    if node.has("amount"):
        size = ending.amount(amounts.number(scope, node.need("amount")), node)
    else:
        size = held if node.has("double") else computed("-", held, Arithmetic("//", held, Constant(2)))
    return _add(scope, node, held, size, "gain" if node.has("increase", "double") else "lose")


def assigned(scope: Scope, held: CounterValue | FieldValue, value: Value) -> Steps:
    if isinstance(held, FieldValue) and held.field.choices:
        raise Misread(0, f"a card's {held.field.name} cannot be changed", "keep the new one in a marker")
    if isinstance(held, FieldValue):
        return _field_change(scope, held.field, held.card, value, is_set=True)
    return (ChangeCounter(held.counter, held.owner, "set", value),)


def _set(scope: Scope, node: Node, ending: Endings) -> Steps:
    held = _settable(scope, node.need("counter"))
    given = node.children[-1]
    if given.role == "choice":
        return assigned(scope, held, amounts.choice(scope, given, sort_of(held)))
    value = amounts.amount(scope, given) if given.role == "amount" else single(scope, thing(scope, given))
    return _checked(scope, given, held, ending.amount(value, node))


def _checked(scope: Scope, node: Node, held: CounterValue | FieldValue, value: Value) -> Steps:
    if (has := sort_of(value)) != (wanted := sort_of(held)):
        names = [getattr(sort, "name", sort) for sort in (has, wanted)]
        raise scope.misread(node, f"is a {names[0]}, where a {names[1]} is needed", f"give a {names[1]}")
    return assigned(scope, held, value)


def _take_role(scope: Scope, node: Node, ending: Endings) -> Steps:
    role = node.need("ROLE")
    if not isinstance(marker := scope.sense(role), CounterKind):
        raise scope.misread(role, "is a term, which is worked out and not kept", "declare it under markers:")
    return _checked(scope, role, CounterValue(marker, None), scope.subject or scope.actor)


def becomes(scope: Scope, node: Node) -> Steps:
    """ "It becomes the trump suit", and "Your life becomes 10"."""
    if first := node.get("counter") if node.children[0].role == "counter" else None:
        given = node.children[-1]
        held = _settable(scope, first)
        if given.role == "choice":
            return assigned(scope, held, amounts.choice(scope, given, sort_of(held)))
        return _checked(scope, given, held, amounts.amount(scope, given))
    held = _settable(scope, node.need("counter"))
    if node.has("amount"):
        return _checked(scope, node, held, amounts.amount(scope, node.need("amount")))
    if not (found := scope.latest(lambda each: each.sort == sort_of(held))):
        raise scope.misread(node.children[0], "has nothing before it to stand for", "choose or name it first")
    return assigned(scope, held, found.value)


def become(scope: Scope, node: Node, ending: Endings) -> Steps:
    named = node.need("TRAIT")
    trait: Trait = scope.sense(named)
    holds, owner = trait.holds != node.has("not", "no longer"), scope.subject or scope.actor
    if isinstance(trait.of, CardField):
        return _field_change(scope, trait.of, owner, Constant(holds + 0), is_set=True)
    return _set_state(scope, node, counter_of(scope, named, trait.of, owner), holds)


def _set_state(scope: Scope, node: Node, state: CounterValue, holds: bool) -> Steps:
    assert state.owner is not None
    now, later = (
        ChangeCounter(state.counter, state.owner, "set", Constant(int(each))) for each in (holds, not holds)
    )
    card = state.owner if sort_of(state.owner) == "card" else ZERO
    return (now, *when_time_is_up(scope, node, (later,), card)) if scope.until else (now,)


def _make(scope: Scope, node: Node, ending: Endings) -> Steps:
    """ "Exhaust a Unit", where "exhausted" is a state and no word has that verb."""
    trait: Trait = scope.sense(named := node.need("MAKE"))
    assert isinstance(trait.of, CounterKind)
    owner = each_of(scope, thing(scope, node.need("things")), None, scope.said(named).casefold())
    return _set_state(scope, node, CounterValue(trait.of, owner), trait.holds)


def _swap(scope: Scope, node: Node, ending: Endings) -> Steps:
    if node.kind == "swap_own":
        card = each_of(scope, thing(scope, node.need("thing")))
        first, second = (measure(scope, each, card) for each in node.all("FIELD", "COUNTER"))
    else:
        scope.doubt += 1
        first, second = (_settable(scope, each) for each in node.all("counter"))
    assert isinstance(first, CounterValue | FieldValue) and isinstance(second, CounterValue | FieldValue)
    a, b = scope.name(sort_of(first), "the first"), scope.name(sort_of(second), "the second")
    return Let(a, first), Let(b, second), *_checked(scope, node, first, b), *_checked(scope, node, second, a)


COUNTER_ACTIONS: dict[str, Callable[[Scope, Node, Endings], Steps]] = {
    "gain": _gain,
    "lose": lambda scope, node, ending: _change(scope, node, ending, "lose", _recipient(scope, node)),
    "pay": _pay,
    "pay_in": _pay,
    "steal": _steal,
    "transfer": _transfer,
    "adjust": _adjust,
    "set_": _set,
    "take_role": _take_role,
    "become": become,
    "make": _make,
    "swap_values": _swap,
    "swap_own": _swap,
}
