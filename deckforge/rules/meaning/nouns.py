"""Reads the phrases that name cards and players."""

from collections.abc import Callable
from dataclasses import replace

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import group_of
from deckforge.rules.meaning.descriptions import described, either, noun
from deckforge.rules.meaning.modifiers import MODIFIERS, pool
from deckforge.rules.meaning.noun_phrase import Being, NounPhrase, Quantity, as_being, is_in
from deckforge.rules.meaning.places import one_card, pile, place, player
from deckforge.rules.meaning.pronouns import as_phrase, known
from deckforge.rules.meaning.properties import other_than, quantify
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Arithmetic,
    Constant,
    CounterValue,
    FieldValue,
    Filtered,
    FirstOf,
    GameFigure,
    Holder,
    Neighbour,
    Owner,
    Pile,
    computed,
    same,
    sort_of,
)


def thing(scope: Scope, node: Node) -> NounPhrase:
    """From a node of `things`, `thing` or `one_thing`. Several are taken together, as one group."""
    parts = node.all("thing", "one_thing") if node.role != "one_thing" else []
    if len(parts) == 1:
        return thing(scope, parts[0])
    if parts:
        return _several(scope, node, [thing(scope, part) for part in parts])
    return _READERS[node.kind](scope, node)


def _several(scope: Scope, node: Node, phrases: list[NounPhrase]) -> NounPhrase:
    merged = either(scope, node, phrases)
    if node.role == "things":
        if any(each.quantity not in ("all", "the") for each in phrases):
            raise scope.misread(node, "is two things, where one is needed", "give each its own sentence")
        merged.quantity, merged.is_plural = "all", True
    return merged


def _you(scope: Scope, node: Node) -> NounPhrase:
    return known(scope, node, scope.you, "player")


def _pronoun(scope: Scope, node: Node) -> NounPhrase:
    if node.has("themselves"):
        return known(scope, node, scope.actor, "player")
    word = node.children[0]
    scope.doubt += node.has("place")
    return _placed(
        scope, node, pronouns.it(scope, word) if node.has("it", "itself") else pronouns.they(scope, word)
    )


def _this(scope: Scope, node: Node) -> NounPhrase:
    if node.has("noun") and noun(scope, node.need("noun")).sort == "player":
        return _plain(scope, node)
    phrase = known(scope, node, scope.this(node), "card")
    if (at := node.get("place")) and at.has("zone"):
        scope.works_in += (scope.sense(at.need("zone").need("ZONE")),)
    return _placed(scope, node, phrase)


def _placed(scope: Scope, node: Node, phrase: NounPhrase) -> NounPhrase:
    if at := node.get("place"):
        phrase.narrowed(is_in(phrase.member, place(scope, at)))
    return phrase


def _placed_anew(scope: Scope, node: Node, phrase: NounPhrase) -> NounPhrase:
    if at := node.get("place"):
        phrase.source = place(scope, at, phrase)
    return phrase


def _plain(scope: Scope, node: Node) -> NounPhrase:
    if inner := node.get("described"):
        return described(scope, inner, node.get("quantity"))
    if slot := node.get("SLOT"):
        value = scope.slots.get(scope.sense(slot))
        if value is None or sort_of(value) == "number":
            raise scope.misread(node, "is no card or player of this word", "use a name from its heading")
        return _placed(scope, node, known(scope, node, value, as_being(sort_of(value))))
    if role := node.get("ROLE"):
        return role_phrase(scope, role)
    if node.has("that", "this", "those"):
        phrase = noun(scope, node.need("noun")) if node.has("noun") else NounPhrase("card", THIS, node.start)
        phrase.is_plural |= node.has("those")
        last = scope.latest(lambda each: each.sort in ("card", scope.game.card_name))
        if last and last.sort != "card" and phrase.sort == "card":  # "Name a card. If they have that card…"
            member = scope.name("card", "that card")
            test = same(FieldValue(scope.game.card_name, member), last.value)
            return _placed_anew(
                scope, node, NounPhrase("card", member, node.start, scope.said(node), test=test)
            )
        found = pronouns.mentioned(scope, phrase, [])
        if (
            not found
            and phrase.sort == "player"
            and (card := pronouns.mentioned(scope, replace(phrase, sort="card"), []))
        ):
            return known(scope, node, Holder(card.value), "player")
        if not found:
            raise scope.misread(node, "has nothing before it to stand for", "say which you mean")
        earlier = as_phrase(scope, node, found, remaining=True)
        if found.is_group and found.noun != phrase.noun:
            earlier.narrowed(phrase.about(earlier.member).test)
        return _placed(scope, node, earlier)
    sort: Being = "target" if node.has("anything", "any target") else "player"
    quantity: Quantity = (
        "no" if node.has("nobody") else "all" if node.has("everyone", "everyone else") else "a"
    )
    phrase = NounPhrase(sort, scope.name(sort, f"that {sort}"), node.start, scope.said(node), quantity)
    if node.has("everyone else") or (node.has("any target") and scope.where == "card"):
        other_than(scope, phrase)
    return phrase


def role_phrase(scope: Scope, node: Node) -> NounPhrase:
    meant: CounterKind | NounPhrase = scope.sense(node)
    if isinstance(meant, CounterKind):
        return known(scope, node, CounterValue(meant, None), as_being(meant.holds), meant.name)
    parts = substituted((meant.test, meant.source, meant.known, meant.best), {YOU: scope.actor})
    phrase = replace(
        meant,
        at=node.start,
        text=scope.said(node),
        test=parts[0],
        source=parts[1],
        known=parts[2],
        best=parts[3],
    )
    return phrase.about(scope.name(phrase.sort, scope.said(node)))


def _from_end(scope: Scope, node: Node) -> NounPhrase:
    cards = node.get("noun")
    phrase = noun(scope, cards) if cards else NounPhrase("card", scope.name("card", "that card"), node.start)
    if phrase.sort != "card":
        raise scope.misread(node, "is not made of cards", 'say "the top card"')
    if quantity := node.get("quantity"):
        quantify(scope, quantity, phrase)
    if count := node.get("count"):
        phrase.count = scope.amount(count)
    if phrase.quantity not in ("a", "the", "number"):
        raise scope.misread(node, "does not say how many", 'give a number, like "the top 2 cards"')
    if zone := node.get("zone"):
        phrase.source = pile(scope, zone)
    elif deck := scope.game.deck:
        scope.doubt += 1
        phrase.source = Pile(deck, scope.actor if deck.is_personal else None)
    else:
        raise scope.misread(node, "does not say of which zone", 'add it, like "the top card of the pile"')
    return replace(
        phrase,
        quantity="the",
        order="last" if node.need("end").has("top") else "first",
        text=scope.said(node),
        at=node.start,
        is_plural=phrase.count != ONE,
        is_named=False,
    )


def _rest(scope: Scope, node: Node) -> NounPhrase:
    """In the setup, it is what is still in the box, unless some cards have been set out."""
    if scope.where == "setup" and not scope.latest(lambda each: each.is_pool):
        card, box = scope.name("card", "that card"), Pile(scope.game.box, None)
        phrase = NounPhrase("card", card, node.start, scope.said(node), "all", source=box, is_plural=True)
    else:
        phrase = pronouns.them(scope, node)
        if not scope.latest(lambda each: each.is_pool or each.is_described):
            hint = "first look at or reveal some cards, or say which you mean"
            raise scope.misread(node, "has no cards before it that it could be the rest of", hint)
    if cards := node.get("noun"):
        wanted = noun(scope, cards)
        if wanted.sort == "player":
            raise scope.misread(node, "is not made of cards", 'say "each other player"')
        phrase.narrowed(wanted.about(phrase.member).test)
    return phrase


def _part(scope: Scope, node: Node) -> NounPhrase:
    whole = pool(scope, node.need("one_thing"))
    if not whole.is_plural:
        raise scope.misread(node, "takes some of a single thing", "leave out the number")
    phrase = replace(whole, at=node.start, text=scope.said(node), count=ONE)
    if whole.order or whole.best:
        source = group_of(scope, whole)
        phrase = replace(phrase, member=scope.name(whole.sort), test=TRUE, order="", best=None, source=source)
    quantify(scope, node.get("quantity") or node, phrase)
    scope.doubt += node.has("any number of")
    phrase.is_plural = phrase.count != ONE
    return phrase


def _some(scope: Scope, node: Node) -> NounPhrase:
    """ "Discard one": of the cards that were set out, or else of any."""
    quantity = node.need("quantity")
    if quantity.has("a", "the", "no", "target", "each") or (quantity.has("any") and node.has("modifier")):
        raise Misread(node.end, f'a noun must follow "{scope.said(quantity)}"', 'say what, like "a card"')
    scope.doubt += 2
    phrase = NounPhrase("card", scope.name("card", "that card"), node.start, scope.said(node))
    quantify(scope, quantity, phrase)
    phrase.quantity = "any number" if quantity.has("any") else phrase.quantity
    for modifier in node.all("modifier"):
        MODIFIERS[modifier.kind](scope, modifier, phrase)
    if phrase.source is None and scope.latest(lambda each: each.is_pool):
        phrase.source = pronouns.them(scope, node).source
    return phrase


def _whole_zone(scope: Scope, node: Node) -> NounPhrase:
    member, source = scope.name("card", "that card"), pile(scope, node.need("zone"))
    return NounPhrase("card", member, node.start, scope.said(node), "all", source=source, is_plural=True)


def _owner(scope: Scope, node: Node) -> NounPhrase:
    inner = node.get("one_thing")
    card = one_card(scope, inner) if inner else pronouns.it(scope, node.children[0]).known
    assert card is not None
    return known(scope, node, Owner(card) if node.has("owner") else Holder(card), "player")


def _seat(scope: Scope, node: Node) -> NounPhrase:
    first = Constant(1, "player")
    scope.doubt -= 1  # It has parsed as an adjective and a noun too.
    if node.has("next", "previous"):
        return known(
            scope, node, Neighbour(scope.actor, Constant(1 if node.has("next") else -1), True), "player"
        )
    seat = ACTIVE if node.has("active") else first if node.has("first") else Neighbour(first, Constant(-1))
    return known(scope, node, seat, "player")


def _neighbour(scope: Scope, node: Node) -> NounPhrase:
    other, count = node.get("one_thing"), node.get("count")
    start = player(scope, other) if other else scope.you if node.has("your") else scope.actor
    seats = scope.amount(count) if count else ONE
    if node.has("across"):
        seats = Arithmetic("//", GameFigure("players"), Constant(2))
    return known(
        scope, node, Neighbour(start, computed("-", ZERO, seats) if node.has("right") else seats), "player"
    )


def _numbered_seat(scope: Scope, node: Node) -> NounPhrase:
    seat = scope.name("player")
    number = Constant(scope.sense(node.need("NUMBER")), "player")
    return known(
        scope, node, FirstOf(Filtered(scope.players(), seat, same(seat, number)), "player"), "player"
    )


_READERS: dict[str, Callable[[Scope, Node], NounPhrase]] = {
    "you": _you,
    "pronoun": _pronoun,
    "this": _this,
    "one_thing": _plain,
    "from_end": _from_end,
    "rest": _rest,
    "part": _part,
    "some": _some,
    "whole_zone": _whole_zone,
    "owner": _owner,
    "seat": _seat,
    "neighbour": _neighbour,
    "numbered_seat": _numbered_seat,
}
