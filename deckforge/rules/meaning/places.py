"""Reads whose and where: a player, a zone, and the cards that someone has."""

from collections.abc import Callable

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import group_of, is_all_in_play, single
from deckforge.rules.meaning.noun_phrase import NounPhrase, Quantity
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.parts import ZoneKind
from deckforge.rules.tree.values import (
    TRUE,
    Holder,
    Owner,
    Pile,
    Value,
    filtered,
    same,
    sort_of,
)


def player(scope: Scope, node: Node) -> Value:
    phrase = scope.thing(node)
    if phrase.sort == "card":
        raise scope.misread(node, "is a card, where a player is needed", 'say "its player", or name a player')
    return single(scope, phrase)


def pile(scope: Scope, node: Node, usual_owner: Value | None = None) -> Pile:
    zone: ZoneKind = scope.sense(node.need("ZONE"))
    if not zone.is_personal:
        if node.has("one_thing"):
            raise scope.misread(node, "is shared, so it is no one player's", f'say "the {zone.name}"')
        return Pile(zone, None)
    if owner := node.get("one_thing"):
        return Pile(zone, player(scope, owner))
    if node.has("its"):
        return Pile(zone, Owner(single(scope, pronouns.it(scope, node.need("its")))))
    if node.has("each", "any", "a", "all"):
        quantity: Quantity = "all" if node.has("each", "all") else "a"
        anyone = NounPhrase(
            "player", scope.name("player", "that player"), node.start, scope.said(node), quantity
        )
        return Pile(zone, single(scope, anyone))
    if node.has("their"):
        return Pile(zone, pronouns.their_player(scope, node.need("their")))
    return Pile(zone, scope.you if node.has("your") else usual_owner or scope.actor)


def place(scope: Scope, node: Node, phrase: NounPhrase | None = None) -> Value:
    """The cards there. "In an opponent's field" takes in every opponent's, where that hides nothing."""
    if not (zone := node.get("zone")):
        if (in_play := scope.in_play()) is None:
            raise scope.misread(
                node, "needs a zone that is in play", "name the zone, or give one in play: true"
            )
        return in_play
    kind: ZoneKind = scope.sense(zone.need("ZONE"))
    is_each = zone.contains("each", "all", "everyone")
    takes_all = phrase is None or phrase.quantity == "all"
    if (
        zone.has("any")
        or (scope.test_depth and takes_all)
        or (kind.seen_by == "everyone" and is_each == takes_all)
    ):
        return scope.bound_group(lambda: pile(scope, zone))
    return pile(scope, zone)


def belonging(scope: Scope, node: Node, phrase: NounPhrase, owner: Value) -> Value:
    """The group in "you control a Unit", "you own 3 cards" or "you have a Spell in hand"."""
    if phrase.source is None and phrase.known is None:
        phrase.source = zones_of(scope, node, phrase, owner)
    elif phrase.known is None and is_all_in_play(phrase.source) and not isinstance(phrase.source, Pile):
        phrase.narrowed(same(Holder(phrase.member), owner))  # "You have a Silver in play".
    return group_of(scope, phrase)


def zones_of(scope: Scope, node: Node, phrase: NounPhrase, owner: Value) -> Value:
    game = scope.game
    if node.has("own") or (node.has("have") and scope.is_scoring):
        return scope.piles([zone for zone in game.zones if zone.is_personal], owner)
    if game.hand and (node.has("hold") or (node.has("have", "with") and not game.in_play)):
        return Pile(game.hand, owner)
    if not game.in_play or (node.has("have", "with") and not phrase.noun and phrase.test == TRUE):
        hint = 'add a place, like "in your hand", or say "own" for all of a player\'s cards'
        raise Misread(phrase.at, f'"{phrase.text}" does not say where', hint)
    member = scope.name("card")
    return filtered(
        scope.piles(game.in_play, owner),
        member,
        TRUE if all(z.is_personal for z in game.in_play) else same(Holder(member), owner),
    )


def as_actor(scope: Scope, actor: Value, read: Callable[[], Value]) -> Value:
    """So that "in hand" is that player's."""
    outer, scope.actor = scope.actor, actor
    value, scope.actor = read(), outer
    return value


def one_card(scope: Scope, node: Node) -> Value:
    phrase = scope.thing(node)
    if phrase.sort == "player":
        raise scope.misread(node, "is a player, where a card is needed", "name a card")
    return single(scope, phrase)


def holder_of(value: Value) -> Value:
    return value if sort_of(value) == "player" else Holder(value)
