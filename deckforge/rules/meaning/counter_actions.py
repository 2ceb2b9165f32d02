"""Reads what changes a number: a counter, a marker, a card's state, or a bonus to one of its fields."""

from collections.abc import Callable
from typing import Any, Literal

from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of, single
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.glossary import Trait
from deckforge.rules.meaning.nouns import counter_of, measure, thing
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.parts import CardField, CounterKind
from deckforge.rules.tree.steps import Begin, ChangeCounter, Cost, Instruction, Let, Modifier, Steps
from deckforge.rules.tree.values import (
    ONE,
    YOU,
    ZERO,
    Arithmetic,
    Constant,
    CounterValue,
    FieldValue,
    Named,
    Value,
    computed,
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
        if named := change.get("COUNTER"):
            scope.doubt += scope.tokens[named.start].is_capitalised and not change.has("SIGNED")
            held = amounts.usual_counter(scope, named, owner)
            if owner is not None and held.owner is None:
                raise scope.misread(named, "is shared, so no player has their own", "leave out who gets it")
            size, way = _size(scope, change, ending, held, "pay" if node.kind == "pay" else "choose"), how
            if change.has("SIGNED") and scope.sense(change.need("SIGNED")) < 0:
                size, way = computed("*", Constant(-1), size), "lose"
            if change.has("more", "less", "extra") and not change.has("extra", "more"):
                raise scope.misread(change, "does not say less than what", 'say "lose"')
            steps += _counter_change(scope, change, held, way, size)
            continue
        card = owner or scope.subject or scope.this(change)
        if sort_of(card) == "player":
            raise scope.misread(change, "is for cards, so a player cannot have it", "name a card")
        for field, size in field_changes(scope, change, ending):
            steps += _field_change(scope, field, card, size if how == "gain" else computed("-", ZERO, size))
    return tuple(steps)


def _counter_change(scope: Scope, node: Node, held: CounterValue, how: Any, size: Value) -> Steps:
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
    until, whose = scope.until or ("game", YOU)
    member, fixed = (
        scope.name("card", "that card"),
        size if isinstance(size, Constant) else scope.name("number", "that much"),
    )
    begin = Begin(
        Modifier(field, member, same(member, card), fixed, is_set), until, whose, card, scope.citation
    )
    return (Let(fixed, size), begin) if isinstance(fixed, Named) else (begin,)


def _gain(scope: Scope, node: Node, ending: Endings) -> Steps:
    if target := node.get("counter"):
        held = _settable(scope, target)
        count = node.get("count") or node.need("change")
        size = (
            ending.amount(amounts.number(scope, count), node)
            if count.role == "count"
            else _size(scope, count, ending, None)
        )
        if count.role == "change" and not (
            count.has("COUNTER") and scope.sense(count.need("COUNTER")) is getattr(held, "counter", None)
        ):
            raise scope.misread(target, "is not what is being added", "give only the number")
        return _add(scope, node, held, size, "lose" if node.has("subtract") else "gain")
    return _change(scope, node, ending, "gain", _recipient(scope, node))


def _add(scope: Scope, node: Node, held: CounterValue | FieldValue, size: Value, how: str) -> Steps:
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
    return *(each for each in steps if isinstance(each, Let)), Cost((*paid, *received), scope.citation)


def _steal(scope: Scope, node: Node, ending: Endings) -> Steps:
    change, victim = node.need("change"), each_of(scope, thing(scope, node.need("thing")))
    if not (named := change.get("COUNTER")) or node.all("change")[1:]:
        raise scope.misread(change, "is not one counter", "take one counter at a time")
    held, mine = (
        counter_of(scope, named, scope.sense(named), victim),
        amounts.usual_counter(scope, named, scope.actor),
    )
    size, taken = _size(scope, change, ending, held), scope.name("number", "that much")
    scope.mention(taken, "number")
    least = computed("-", ZERO, Arithmetic("max", computed("-", ZERO, size), computed("-", ZERO, held)))
    return (
        Let(taken, least),
        ChangeCounter(held.counter, victim, "lose", taken),
        ChangeCounter(held.counter, mine.owner, "gain", taken),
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


def _become(scope: Scope, node: Node, ending: Endings) -> Steps:
    named = node.need("TRAIT")
    trait: Trait = scope.sense(named)
    holds, owner = trait.holds != node.has("not", "no longer"), scope.subject or scope.actor
    if isinstance(trait.of, CardField):
        return _field_change(scope, trait.of, owner, Constant(holds + 0), is_set=True)
    return (
        ChangeCounter(counter_of(scope, named, trait.of, owner).counter, owner, "set", Constant(holds + 0)),
    )


def _swap(scope: Scope, node: Node, ending: Endings) -> Steps:
    if node.kind == "swap_own":
        card = each_of(scope, thing(scope, node.need("thing")))
        first, second = (measure(scope, each, card) for each in node.all("FIELD", "COUNTER"))
    else:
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
    "adjust": _adjust,
    "set_": _set,
    "take_role": _take_role,
    "become": _become,
    "swap_values": _swap,
    "swap_own": _swap,
}
