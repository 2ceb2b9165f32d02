"""Reads what can be true of a card or a player: its numbers, its states and its kind."""

from dataclasses import replace

from deckforge.rules.meaning.binding import single, source_of
from deckforge.rules.meaning.glossary import CardNoun, Trait
from deckforge.rules.meaning.noun_phrase import NounPhrase, Quantity, is_in
from deckforge.rules.meaning.places import as_actor, belonging, pile, place
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField, CounterKind
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Best,
    Comparison,
    Contains,
    CounterValue,
    FieldValue,
    HowMany,
    IsPlayer,
    Overall,
    Value,
    all_of,
    computed,
    negated,
    same,
    sort_of,
)

_QUANTITIES: dict[str, Quantity] = {
    **dict.fromkeys(("each", "all", "both"), "all"),
    **dict.fromkeys(("any number of", "any number"), "any number"),
    **dict.fromkeys(("up to", "at most", "less than"), "up to"),
    **dict.fromkeys(("at least", "more than"), "at least"),
    **{word: word for word in ("the", "no", "one of each", "exactly", "all but", "half")},
}


def trait_test(scope: Scope, node: Node, value: Value) -> Value:
    trait: Trait = scope.sense(node)
    level = (
        FieldValue(trait.of, value)
        if isinstance(trait.of, CardField)
        else counter_of(scope, node, trait.of, value)
    )
    return Comparison(">" if trait.holds else "==", level, ZERO)


def counter_of(scope: Scope, node: Node, counter: CounterKind, owner: Value) -> CounterValue:
    sort, on_players = sort_of(owner), bool(counter.holders & {"player", "team"})
    if not ((sort != "card" and on_players) or (sort != "player" and "card" in counter.holders)):
        whose = "shared" if "shared" in counter.holders else f"a {'player' if on_players else 'card'}'s"
        raise scope.misread(node, f"is {whose}, so a {sort} has none", "see where it stands under counters:")
    return CounterValue(counter, owner)


def measure(scope: Scope, node: Node, owner: Value) -> Value:
    """A FIELD or a COUNTER of a card or a player."""
    if node.role == "COUNTER":
        return counter_of(scope, node, scope.sense(node), owner)
    if sort_of(owner) == "player":
        raise scope.misread(node, "is a field of cards, so a player has none", "name a card")
    return FieldValue(scope.sense(node), owner)


def quality_test(scope: Scope, node: Node, value: Value) -> Value:
    """What follows "is"."""
    if trait := node.get("TRAIT"):
        return trait_test(scope, trait, value)
    if other := node.get("thing"):
        return fits(scope, scope.thing(other), value)
    if choice := node.get("choice"):
        if not choice.has("KIND"):
            raise scope.misread(choice, "is a value of a setting, which no card has", "name the setting")
        meant: CardNoun = scope.sense(choice.need("KIND"))
        return substituted(meant.test, {meant.member: value, YOU: scope.actor})
    return is_in(value, place(scope, node))


def fits(scope: Scope, phrase: NounPhrase, value: Value, is_lasting: bool = False) -> Value:
    """A lasting rule about "Units" is about those in play."""
    sort = sort_of(value)
    if {sort, phrase.sort} == {"card", "player"}:
        raise Misread(
            phrase.at, f'"{phrase.text}" is a {phrase.sort}, where a {sort} is needed', f"name a {sort}"
        )
    needs_place = (
        phrase.best or phrase.order or (is_lasting and phrase.sort != "player" and scope.game.in_play)
    )
    source = source_of(scope, phrase, scope.in_play()) if needs_place else phrase.source
    is_right_sort: Value = TRUE
    if sort == "target" and phrase.sort != "target" and phrase.known is None:
        is_right_sort = negated(IsPlayer(value), phrase.sort == "card")
    return all_of(is_right_sort, phrase.fits(value, source))


def property_test(scope: Scope, node: Node, phrase: NounPhrase, value: Value) -> Value:
    """What follows "with" or "has"."""
    named = node.get("FIELD", "COUNTER")
    if node.has("highest", "lowest", "most", "fewest"):
        is_highest = node.has("highest", "most")
        if value == phrase.member and phrase.known is None and not scope.is_asking:
            phrase.best = (size_of(scope, node, value), is_highest)
            return TRUE
        rival = scope.name(phrase.sort)
        rivals = (
            scope.players()
            if phrase.sort == "player"
            else source_of(scope, replace(phrase, known=None), scope.in_play())
        )
        return Contains(Best(rivals, rival, size_of(scope, node, rival), is_highest), value)
    if node.has("than"):
        other = node.get("thing")
        right = (
            size_of(scope, node, single(scope, scope.thing(other)))
            if other
            else scope.amount(node.need("amount"))
        )
        return Comparison(">" if node.has("more") else "<", size_of(scope, node, value), right)
    if keyword := node.get("KEYWORD"):
        return Comparison(">", FieldValue(scope.sense(keyword).field, value), ZERO)
    if node.has("VALUE", "that", "DONE"):
        wanted = scope.amount(node._replace(kind="figure", role="figure"))
        if not isinstance(field := scope.sense(named) if named else sort_of(wanted), CardField):
            raise scope.misread(node, "is not a value of a field", 'name the field, like "with a cost of 3"')
        return same(FieldValue(field, value), wanted)
    assert named
    scope.doubt += scope.tokens[named.start].is_capitalised and "KIND" in scope.tokens[named.start].senses
    level = measure(scope, named, value)
    if bound := node.get("bound"):
        if bound.contains("its") and not _compares_like_with_like(scope, named, bound):
            scope.clause += 1
            scope.mention(value, sort_of(value))  # "A Unit with wounds at least its health".
        return scope.bound(bound, level)
    asked = replace(phrase, quantity="a", count=ONE)
    if quantity := node.get("quantity"):
        quantify(scope, quantity, asked)
    if asked.quantity in ("a", "no", "all", "the"):
        return Comparison("<=" if asked.quantity == "no" else ">", level, ZERO)
    operator = {"up to": "<=", "exactly": "==", "at least": ">="}.get(asked.quantity)
    if node.has("less") or (asked.count == ZERO and not operator):
        operator = "<="
    elif node.has("more") or (named.role == "COUNTER" and not operator):
        operator = ">="
    return Comparison(operator or "==", level, asked.count)


def _compares_like_with_like(scope: Scope, named: Node, bound: Node) -> bool:
    return any(each.role == named.role and scope.sense(each) is scope.sense(named) for each in bound.walk())


def size_of(scope: Scope, node: Node, owner: Value) -> Value:
    if node.has("FIELD") and sort_of(owner) == "player" and node.has("place", "total"):
        return _total_held(scope, node, owner)
    if node.has("place"):
        raise scope.misread(node.need("place"), "is not understood here", "put it straight after the noun")
    if named := node.get("FIELD", "COUNTER"):
        return measure(scope, named, owner)
    if sort_of(owner) != "player":
        raise scope.misread(node, "counts a player's cards", "name a player")
    cards = node.need("described")
    # "More cards in your hand than an opponent" compares the two hands.
    cards = _without(cards, "your", "their")
    having = node._replace(children=(Node("have", "have", (), 0, 0),))
    return as_actor(scope, owner, lambda: HowMany(belonging(scope, having, scope.described(cards), owner)))


def _total_held(scope: Scope, node: Node, owner: Value) -> Value:
    """ "The most stars in their tableau"."""
    card, personal = scope.name("card", "that card"), [zone for zone in scope.game.zones if zone.is_personal]
    cards = scope.in_play(owner) or scope.piles(personal, owner)
    if zone := node.has("place") and node.need("place").get("zone"):
        cards = as_actor(scope, owner, lambda: pile(scope, _without(zone, "your", "their")))
    return Overall("total", cards, card, FieldValue(scope.sense(node.need("FIELD")), card))


def _without(node: Node, *roles: str) -> Node:
    return node._replace(
        children=tuple(_without(each, *roles) for each in node.children if each.role not in roles)
    )


def quantified(scope: Scope, node: Node) -> NounPhrase:
    """A quantity with no noun, as in "3 piles are empty"."""
    phrase = NounPhrase("card", THIS, node.start, scope.said(node))
    quantify(scope, node, phrase)
    return phrase


def quantify(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    words: dict[str, Quantity] = {"or": "at least" if node.has("more") else "up to", **_QUANTITIES}
    usual: Quantity = "number" if node.has("count") else "a"
    phrase.quantity = next((quantity for word, quantity in words.items() if node.has(word)), usual)
    if count := node.get("count", "NUMBER"):
        phrase.count = scope.amount(count)
        if sort_of(phrase.count) != "number":
            raise scope.misread(count, "is not a number", "say how many")
        if node.has("more than", "less than"):
            phrase.count = computed("+" if node.has("more than") else "-", phrase.count, ONE)
    if node.has("another"):
        other_than(scope, phrase)


def other_than(scope: Scope, phrase: NounPhrase) -> None:
    if phrase.sort == "player":
        phrase.narrowed(negated(same(phrase.member, scope.actor)))
        return
    # In a card's text it is other than that card, unless this very clause has named one.
    beside = scope.latest(
        lambda each: (
            each.sort == "card"
            and not each.is_group
            and (each.clause == scope.clause or scope.where != "card")
        )
    )
    if beside or scope.where in ("card", "word"):
        phrase.narrowed(negated(same(phrase.member, beside.value if beside else THIS)))
