"""Reads what shows cards: revealing, looking and searching."""

from collections.abc import Callable
from dataclasses import replace

from deckforge.rules.meaning.binding import all_at_once, each_of
from deckforge.rules.meaning.card_actions import cards_of, hand_or_box, own
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.places import pile, player
from deckforge.rules.meaning.properties import fits
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import (
    ForEach,
    Let,
    Refill,
    Repeat,
    Show,
    Steps,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    Alone,
    Contains,
    Filtered,
    FirstOf,
    HowMany,
    Joined,
    Pile,
    Taken,
    computed,
    has_any,
    negated,
)


def _show(scope: Scope, node: Node, ending: Endings) -> Steps:
    phrase, is_look = cards_of(scope, node.need("things"), ending), node.kind == "look"
    is_in_a_hand = isinstance(phrase.source, Pile) and phrase.source.zone is scope.game.hand
    if is_look and is_in_a_hand and phrase.quantity in ("a", "number") and not phrase.noun:
        phrase.is_random = True  # Its back is all that there is to choose by.
    scope.is_this_spent |= phrase.known == THIS
    group = all_at_once(scope, phrase, hand_or_box(scope), "look" if is_look else "reveal")
    if phrase.quantity == "all":
        scope.seen += tuple(each.zone for each in walk(phrase.source) if isinstance(each, Pile))
    if viewer := node.get("thing"):
        return (Show(group, scope.actor, player(scope, viewer)),)
    return (Show(group, scope.actor, scope.actor if is_look else None),)


def _reveal_zone(scope: Scope, node: Node, ending: Endings) -> Steps:
    """ "…or else reveals a hand with no Treasures"."""
    return (Show(own(scope, scope.sense(node.need("ZONE")), node, "a zone"), scope.actor, None),)


def _reveal_until(scope: Scope, node: Node, ending: Endings) -> Steps:
    source, wanted = pile(scope, node.need("zone")), cards_of(scope, node.all("thing")[1])
    shown, found = (
        scope.name("card", "the revealed cards", is_group=True),
        scope.name("card", "the card found"),
    )
    card = scope.name("card", "that card")
    goes_on = negated(has_any(Filtered(shown, card, fits(scope, wanted, card))))
    more = computed("+", HowMany(shown), ONE)
    turn_up = ForEach(
        found,
        Filtered(Taken(source, more, True), card, negated(Contains(shown, card))),
        (Let(shown, Joined((shown, Alone(found)))), Show(Alone(found), scope.actor, None)),
    )
    scope.mention(
        shown, "card", verb="reveal", is_group=True, is_pool=True, taken=(Alone(found),), lying_in=source
    )
    scope.mention(found, "card", wanted.noun)
    refill = (Refill(source, more),) if source.zone.refill else ()
    return (
        Let(shown, Joined(())),
        Repeat(None, goes_on, (*refill, turn_up)),
        Let(found, FirstOf(Filtered(shown, card, fits(scope, wanted, card)))),
    )


def _search(scope: Scope, node: Node, ending: Endings) -> Steps:
    source, phrase = pile(scope, node.need("zone")), cards_of(scope, node.need("things"))
    if phrase.source is not None or phrase.known is not None:
        raise scope.misread(node.need("things"), "already says where it is", "leave out one of the places")
    scope.seen += (source.zone,)
    card = each_of(scope, replace(phrase, source=source), None, "search", "choose")
    return (Show(Alone(card), scope.actor, scope.actor),)


SHOWING_ACTIONS: dict[str, Callable[[Scope, Node, Endings], Steps]] = {
    "reveal": _show,
    "look": _show,
    "reveal_zone": _reveal_zone,
    "reveal_until": _reveal_until,
    "search": _search,
}
