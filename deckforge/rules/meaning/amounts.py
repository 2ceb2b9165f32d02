"""Reads numbers, and the values of fields, markers and settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import group_of, picked_from, single, values_of
from deckforge.rules.meaning.counter_groups import one_counter
from deckforge.rules.meaning.descriptions import described
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import one_card, pile
from deckforge.rules.meaning.properties import counter_of, measure
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sets import count_sets
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField, CounterKind, GameSetting, Sort
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Arithmetic,
    Comparison,
    Constant,
    CounterValue,
    EmptyPiles,
    FieldValue,
    GameFigure,
    HowMany,
    Named,
    Numbers,
    Overall,
    Pile,
    Value,
    all_of,
    any_of,
    computed,
    same,
    sort_of,
)

_OPERATORS = {
    "at least": ">=",
    "at most": "<=",
    "up to": "<=",
    "more than": ">",
    "less than": "<",
    "more": ">=",
    "less": "<=",
}


def amount(scope: Scope, node: Node) -> Value:
    if node.role in ("NUMBER", "SIGNED"):
        return scope.number(node)
    return _READERS[node.kind](scope, node)


def number(scope: Scope, node: Node) -> Value:
    value = amount(scope, node)
    if sort_of(value) != "number":
        raise scope.misread(node, "is not a number", "use a number, a counter or a field that holds numbers")
    return value


def bound(scope: Scope, node: Node, value: Value) -> Value:
    """Whether the value is, say, "3 or more", or "up to 2 more than it"."""
    if node.kind in ("listed", "within"):
        numbers = [scope.number(each) for each in node.all("NUMBER")]
        if node.kind == "listed":
            return any_of(*(same(value, each) for each in numbers))
        return all_of(Comparison(">=", value, numbers[0]), Comparison("<=", value, numbers[1]))
    operator = next((_OPERATORS[word] for word in _OPERATORS if node.has(word)), "==")
    if node.has("NUMBER") and node.kind != "offset":
        return Comparison(operator, value, scope.number(node.need("NUMBER")))
    limit, exists = _rival(scope, node, value)
    if node.kind == "offset":
        operator = ">=" if node.has("at least") else "<=" if node.has("up to", "at most") else "=="
        if node.has("less") and operator != "==":
            raise scope.misread(node, "could be read either way", 'say it like "at most its cost minus 2"')
        limit = computed("+" if node.has("more") else "-", limit, scope.number(node.need("NUMBER")))
    elif not node.has("amount", "one_thing") and node.has("more", "less"):
        operator = operator[0]
    _check_alike(scope, node, value, limit)
    return all_of(exists, Comparison(operator, value, limit))


def choice(scope: Scope, node: Node, sort: Sort) -> Constant:
    """One of the words that a field, a marker or a setting can hold."""
    if isinstance(sort, CardField | GameSetting):
        for terminal in ("CHOICE", "KIND"):
            for meant in scope.tokens[node.start].senses.get(terminal, ()):
                value: Constant | None = meant if terminal == "CHOICE" else meant.as_value
                if value and value.sort is sort:
                    return value
        raise scope.misread(node, f"is no {sort.name}", f"use one of {', '.join(sort.choices[:12])}")
    raise scope.misread(node, "is not a number", "compare it with a field that holds such words")


def counter(scope: Scope, node: Node) -> Value:
    """From a node of `counter`."""
    if role := node.get("ROLE"):
        if not isinstance(marker := scope.sense(role), CounterKind):
            raise scope.misread(
                node, "is a term, which is worked out and not kept", "declare it under markers:"
            )
        return CounterValue(marker, None)
    if some := node.get("some_counter"):
        return usual_counter(scope, some, None, one_counter(scope, some))
    named = node.need("COUNTER", "FIELD", "VALUE")
    if named.role == "VALUE":
        if node.has("one_thing", "its"):
            raise scope.misread(node, "belongs to the whole game", f'say "the {scope.said(named)}"')
        meant: Value = scope.sense(named)
        return substituted(
            meant,
            {YOU: pronouns.their_player(scope, node) if node.has("their") else scope.actor},
        )
    if owner := node.get("one_thing"):
        return measure(scope, named, single(scope, thing(scope, owner)))
    if node.has("its"):
        return measure(scope, named, single(scope, pronouns.it(scope, node.need("its"))))
    if node.has("their"):
        card = scope.latest(
            lambda each: each.sort == "card" and each.clause == scope.clause and not each.is_group
        )
        is_cards = named.role == "FIELD" or not scope.sense(named).holders & {"player", "team"}
        return measure(scope, named, card.value if card and is_cards else pronouns.their_player(scope, node))
    if named.role == "FIELD":
        if node.has("your") or not scope.subject:
            raise scope.misread(
                node,
                "does not say of which card",
                f'say "its {scope.said(named)}" or "this card\'s {scope.said(named)}"',
            )
        return measure(scope, named, scope.subject)
    return usual_counter(scope, named, scope.you if node.has("your") else None)


def usual_counter(
    scope: Scope, node: Node, owner: Value | None = None, meant: CounterKind | None = None
) -> CounterValue:
    """A COUNTER, where the sentence may not have said whose."""
    kind: CounterKind = meant or scope.sense(node)
    is_of_card = owner is None and scope.subject is not None and sort_of(scope.subject) == "card"
    if "shared" in kind.holders:
        scope.doubt += 2 * is_of_card
        return CounterValue(kind, None)
    if (
        owner is None
        and scope.subject is not None
        and ("card" in kind.holders or sort_of(scope.subject) == "target")
    ):
        owner = scope.subject
    elif owner is None and kind.holders == {"card"}:
        owner = scope.this(node)
    return counter_of(scope, node, kind, owner or scope.actor)


def counted(scope: Scope, node: Node) -> Value:
    """What follows "for each" or "the number of"."""
    return _READERS[node.kind](scope, node)


def open_value(scope: Scope, node: Node, verb: str = "choose") -> Value:
    """ "A number from 1 to 6" or "a suit", which the player picks."""
    if field := node.get("FIELD"):
        kind: CardField = scope.sense(field)
        return picked_from(scope, node, values_of(kind), verb, kind if kind.choices else "number")
    ends = [number(scope, each) for each in node.all("amount")]
    if not ends:
        raise scope.misread(node, "does not say how large it may be", 'say it like "a number from 1 to 10"')
    return asked(scope, node, ends[0] if ends[1:] else ZERO, ends[-1], verb)


def asked(scope: Scope, node: Node, least: Value, most: Value, verb: str) -> Named:
    return picked_from(scope, node, Numbers(least, most), verb, "number")


def that_much(scope: Scope, node: Node) -> Value:
    is_roll = node.role == "outcome" or node.has("result", "roll")
    found = scope.latest(lambda each: is_roll and each.verb == "roll")
    found = found or scope.latest(lambda each: each.sort == "number" or each.is_group)
    if not found:
        raise scope.misread(node, "has no number before it to stand for", "give the number")
    return HowMany(found.value) if found.is_group else found.value


def _rival(scope: Scope, node: Node, value: Value) -> tuple[Value, Value]:
    """What the value is compared with, and whether that is there at all."""
    if given := node.get("amount"):
        limit = amount(scope, given)
        card = limit.card if isinstance(limit, FieldValue) else None
        return limit, Comparison("!=", card, ZERO) if isinstance(card, Named) and card != THIS else TRUE
    if not isinstance(value, FieldValue | CounterValue):
        raise scope.misread(node, "does not say which number to compare with", 'name it, like "its cost"')
    other = node.get("one_thing")
    rival = single(scope, thing(scope, other) if other else pronouns.it(scope, node))
    exists = Comparison("!=", rival, ZERO) if rival != THIS else TRUE
    if isinstance(value, CounterValue):
        return counter_of(scope, node, value.counter, rival), exists
    if sort_of(rival) == "player":
        raise scope.misread(node, "compares a card with a player", "name a card")
    return FieldValue(value.field, rival), exists


def _check_alike(scope: Scope, node: Node, left: Value, right: Value) -> None:
    first, second = sort_of(left), sort_of(right)
    if first != second:
        names = [getattr(sort, "name", sort) for sort in (first, second)]
        raise scope.misread(node, f"compares a {names[0]} with a {names[1]}", "compare things of one kind")


def _amount(scope: Scope, node: Node) -> Value:
    return amount(scope, node.need("term"))


def _sum(scope: Scope, node: Node) -> Value:
    return computed(
        "+" if node.has("plus") else "-", number(scope, node.need("amount")), number(scope, node.need("term"))
    )


def _term(scope: Scope, node: Node) -> Value:
    if len(node.children) == 1:
        return amount(scope, node.children[0])
    first, *others = (number(scope, each) for each in node.all("figure"))
    second = others[0] if others else Constant(2)
    if not node.has("half", "divided by"):
        return computed("*", second, first)
    if node.has("rounded up"):
        first = computed("+", first, computed("-", second, ONE))
    return Arithmetic("//", first, second)


def _figure(scope: Scope, node: Node) -> Value:
    if inner := node.get("NUMBER", "SIGNED", "counter", "open_value"):
        return amount(scope, inner)
    if node.has("VALUE"):
        return counter(scope, node)
    if node.has("x"):
        if scope.x is None:
            raise scope.misread(node, "has not been given a value", 'end the sentence with ", where X is …"')
        return scope.x
    if slot := node.get("SLOT"):
        if (value := scope.slots.get(scope.sense(slot))) is None or sort_of(value) != "number":
            raise scope.misread(node, "is no number of this word", "use a name from its heading")
        return value
    if (field := node.get("FIELD")) and scope.sense(field).choices:
        if found := scope.latest(lambda each: each.sort is scope.sense(field)):
            return found.value
        return FieldValue(scope.sense(field), single(scope, pronouns.it(scope, node)))
    if field and not scope.latest(lambda each: each.sort == "number"):
        return FieldValue(scope.sense(field), single(scope, pronouns.it(scope, node)))
    return computed("*", Constant(2), that_much(scope, node)) if node.has("twice") else that_much(scope, node)


def _how_many(scope: Scope, node: Node) -> Value:
    if zone := node.get("zone"):
        return HowMany(scope.bound_group(lambda: pile(scope, zone)))
    return counted(scope, node.need("counted"))


def _group(scope: Scope, read: Callable[[], Any]) -> Value:
    mentions = scope.mentions
    group = scope.bound_group(lambda: group_of(scope, read()))
    scope.mentions = mentions
    return group


def _without_mentions(scope: Scope, read: Callable[[], Value]) -> Value:
    mentions, value = scope.mentions, read()
    scope.mentions = mentions
    return value


def _counted(scope: Scope, node: Node) -> Value:
    cards = node.need("described")
    every = Node("quantity", "quantity", (Node("all", "all", (), 0, 0),), cards.start, cards.start)
    return HowMany(_group(scope, lambda: described(scope, cards, every)))


def _counted_counter(scope: Scope, node: Node) -> Value:
    named, owner = node.need("COUNTER", "FIELD"), node.get("one_thing")
    scope.doubt += scope.tokens[named.start].is_capitalised
    if owner:
        return measure(scope, named, single(scope, thing(scope, owner)))
    return usual_counter(scope, named) if named.role == "COUNTER" else counter(scope, node)


def _total(scope: Scope, node: Node) -> Value:
    cards = node.get("things", "thing")
    group = _group(scope, lambda: thing(scope, cards) if cards else pronouns.them(scope, node))
    named = node.need("FIELD", "COUNTER")
    sort = thing(scope.copy(), cards).sort if cards else "card"
    member = scope.name(sort)
    operator: Any = "different" if node.kind == "variety" else node.need("total", "highest", "lowest").role
    return Overall(operator, group, member, measure(scope, named, member))


def clock(node: Node) -> Value:
    if node.has("round"):
        return GameFigure("round")
    return GameFigure("deal" if node.has("deal") else "turn")


def empty_piles(scope: Scope, node: Node) -> Value:
    named = node.get("ZONE") or (node.need("zone").need("ZONE") if node.has("zone") else None)
    zone = scope.sense(named) if named else next((each for each in scope.game.zones if each.has_piles), None)
    if zone is None or not zone.has_piles:
        raise scope.misread(node, "needs a zone that is made of piles", "give that zone piles: true")
    return EmptyPiles(Pile(zone, scope.actor if zone.is_personal else None))


_READERS: dict[str, Callable[[Scope, Node], Value]] = {
    "amount": _amount,
    "sum": _sum,
    "term": _term,
    "figure": _figure,
    "count": _figure,
    "counter": counter,
    "open_value": open_value,
    "how_many": _how_many,
    "total": _total,
    "variety": _total,
    "clock": lambda scope, node: clock(node),
    "counted": _counted,
    "counted_counter": _counted_counter,
    "counted_cost": lambda scope, node: FieldValue(
        scope.field(node, "cost", "price"), one_card(scope, node.need("one_thing"))
    ),
    "counted_last": that_much,
    "counted_group": lambda scope, node: HowMany(_group(scope, lambda: thing(scope, node.need("one_thing")))),
    "empty_piles": empty_piles,
    "counted_sets": lambda scope, node: _without_mentions(
        scope, partial(count_sets, scope, node.need("sets"))
    ),
}
