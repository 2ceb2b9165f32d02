"""Reads what moves, shuffles or creates cards."""

from collections.abc import Callable
from functools import partial

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import all_at_once, each_of, single, source_of
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import pile, player
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.timing import when_time_is_up
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import ZoneKind
from deckforge.rules.tree.steps import (
    Alternative,
    Arrange,
    Choose,
    ChooseOne,
    CreateCard,
    DoText,
    ForEach,
    IfElse,
    Let,
    MoveCard,
    Refill,
    Repeat,
    Show,
    ShufflePile,
    Steps,
    UseAbility,
)
from deckforge.rules.tree.values import (
    ONE,
    TRUE,
    ZERO,
    Alone,
    Comparison,
    Constant,
    Holder,
    HowMany,
    IsKind,
    IsPile,
    Joined,
    LocationOf,
    Neighbour,
    Owner,
    Pile,
    Taken,
    Usable,
    Value,
    all_of,
    names_in,
)


def cards_of(scope: Scope, node: Node, ending: Endings | None = None) -> NounPhrase:
    phrase = thing(scope, node)
    if phrase.sort == "player":
        raise scope.misread(node, "is a player, where cards are needed", "name some cards")
    if ending and ending.take("at random", "randomly"):
        phrase.is_random = True
    if ending and phrase.is_plural and phrase.quantity == "all" and ending.has("equal_to"):
        phrase.quantity, phrase.count = "number", ending.amount(None, node)
    return phrase


def own(scope: Scope, zone: ZoneKind | None, node: Node, what: str, owner: Value | None = None) -> Pile:
    if zone is None:
        raise scope.misread(
            node, f"needs {what}, which this game lacks", "say where the cards go, or add such a zone"
        )
    return Pile(zone, owner or scope.actor if zone.is_personal else None)


def moved_to(scope: Scope, node: Node, card: Value, to_its_owner: bool = False) -> MoveCard:
    """From a node of `destination`."""
    game, owner = scope.game, Owner(card) if to_its_owner and not node.has("control") else None
    if zone := node.get("zone"):
        to = pile(scope, zone, owner)
    elif other := node.get("thing"):
        zone_kind = game.table if node.has("in front of") else game.hand
        to = own(scope, zone_kind, node, "a zone for each player", player(scope, other))
    elif node.has("play"):
        to = own(scope, game.table, node, "a zone that is in play", owner)
    elif (shown := scope.latest(lambda each: each.is_pool and each.lying_in is not None)) and shown.lying_in:
        to = shown.lying_in
    else:
        to = own(scope, game.deck, node, "a hidden zone", owner)
    is_under = node.has("bottom", "beneath") or (node.has("under") and node.has("zone"))
    return MoveCard(card, to, scope.actor, is_under)


def hand_or_box(scope: Scope) -> Value | None:
    if scope.where == "setup":
        return Pile(scope.game.box, None)
    return Pile(scope.game.hand, scope.actor) if scope.game.hand else None


def _usual_source(scope: Scope, node: Node, phrase: NounPhrase, to_play: bool) -> Value | None:
    if node.has("return") and not to_play and scope.game.in_play:
        return scope.in_play()
    if scope.where == "setup" or to_play or not scope.game.in_play or not (phrase.noun or phrase.implied):
        return hand_or_box(scope)
    if phrase.source is None and phrase.known is None and phrase.implied is None and phrase.sort == "card":
        hand = scope.game.hand
        hint = 'add "in play"' + (f' or "from your {hand.name}"' if hand else "")
        raise Misread(phrase.at, f'"{phrase.text}" does not say where', hint)
    return None


def _ordered(scope: Scope, ending: Endings) -> None:
    """The cards just moved are put in order where they have landed."""
    if order := ending.take("in any order", "in a random order"):
        chooser, last = scope.actor if order.role == "in any order" else None, scope.bindings[-1:]
        if last and last[0].afterwards:
            scope.after(Arrange(chooser, last[0].afterwards.value))


def _put(scope: Scope, node: Node, ending: Endings) -> Steps:
    def placed(cards: Node, where: Node) -> Steps:
        phrase = cards_of(scope, cards, ending)
        to_play = where.has("play") or any(
            scope.sense(each).is_in_play for each in where.walk() if each.role == "ZONE"
        )
        card = each_of(scope, phrase, _usual_source(scope, node, phrase, to_play), "put", scope.verb(node))
        _ordered(scope, ending)
        move = moved_to(scope, where, card, node.has("return"))
        is_shown = ending.take("face up") or node.has("reveal", "turn")
        if is_shown and move.to.zone.seen_by != "everyone":
            return move, Show(Alone(card), scope.actor, None)
        return (move,)

    ending.take("face down")
    pairs = list(zip(node.all("things"), node.all("destination"), strict=True))
    if not pairs[1:]:
        return placed(*pairs[0])
    return tuple(step for pair in pairs for step in scope.bound_steps(partial(placed, *pair)))


def _put_back(scope: Scope, node: Node, ending: Endings) -> Steps:
    phrase = cards_of(scope, node.need("things"))
    order = ending.take("in any order", "in a random order")
    is_shown = scope.latest(lambda each: each.is_pool) is not None
    if not node.has("back") or (is_shown and phrase.known is None):
        group = all_at_once(scope, phrase, None, "put", is_pool=False)
        is_seen = is_shown or not isinstance(phrase.source, Pile)
        look: Steps = () if is_seen else (Show(group, scope.actor, scope.actor),)
        chooser = None if order and order.role == "in a random order" else scope.actor
        return (*look, Arrange(chooser, group)) if order or not node.has("back") else ()
    card = each_of(scope, phrase, hand_or_box(scope), "put")
    return (MoveCard(card, own(scope, scope.game.deck, node, "a hidden zone"), scope.actor),)


def _shuffle(scope: Scope, node: Node, ending: Endings) -> Steps:
    zone = node.get("zone")
    return (ShufflePile(pile(scope, zone) if zone else own(scope, scope.game.deck, node, "a hidden zone")),)


def _shuffle_in(scope: Scope, node: Node, ending: Endings) -> Steps:
    phrase = cards_of(scope, node.need("things"), ending)
    card = each_of(scope, phrase, _usual_source(scope, node, phrase, False), "shuffle")
    to = pile(scope, node.need("zone"))
    if to.owner is not None and names_in(to.owner) & {card} and phrase.is_plural:
        return MoveCard(card, to, scope.actor), ShufflePile(to)
    scope.after(ShufflePile(to), around=card)
    return (MoveCard(card, to, scope.actor),)


def _deal(scope: Scope, node: Node, ending: Endings) -> Steps:
    """One at a time round the table, from the top."""
    # "Deal each player 5 cards" has its player in the place of a destination.
    phrase, where = cards_of(scope, node.need("things")), node.get("destination") or node
    ending.take("face down")
    source = phrase.source or own(scope, scope.game.deck, node, "a hidden zone")
    if not isinstance(source, Pile) or phrase.noun or phrase.quantity not in ("a", "number", "all", "the"):
        raise scope.misread(
            node.need("things"), "cannot be dealt", 'say it like "Deal 5 cards from the deck to each player"'
        )
    card, is_shown = scope.name("card", "that card"), ending.take("face up")

    def round_of_cards() -> Steps:
        move = moved_to(scope, where, card)
        shown = (Show(Alone(card), scope.actor, None),) if is_shown else ()
        refill = (Refill(source, ONE),) if source.zone.refill else ()
        return *refill, ForEach(card, Taken(source, ONE, True), (move, *shown))

    times = None if phrase.quantity == "all" else ending.amount(phrase.count, node)
    return (Repeat(times, TRUE, scope.bound_steps(round_of_cards)),)


def _refill(scope: Scope, node: Node, ending: Endings) -> Steps:
    """ "Refill the market to 5 cards"."""
    to, *named = (pile(scope, each) for each in node.all("zone"))
    source, card = (
        named[0] if named else own(scope, scope.game.deck, node, "a hidden zone"),
        scope.name("card", "that card"),
    )
    is_short = Comparison("<", HowMany(to), scope.amount(node.need("count")))
    refill = (Refill(source, ONE),) if source.zone.refill else ()
    return (
        Repeat(
            None,
            is_short,
            (*refill, ForEach(card, Taken(source, ONE, True), (MoveCard(card, to, scope.actor),))),
        ),
    )


def _give(scope: Scope, node: Node, ending: Endings) -> Steps:
    side, receiver = node.get("side"), node.get("thing")
    card = each_of(scope, cards_of(scope, node.need("things"), ending), hand_or_box(scope), scope.verb(node))
    to = (
        player(scope, receiver)
        if receiver
        else Neighbour(scope.actor, Constant(1 if side and side.has("left") else -1))
    )
    return (MoveCard(card, own(scope, scope.game.hand, node, "a private zone", to), scope.actor),)


def _take(scope: Scope, node: Node, ending: Endings) -> Steps:
    phrase = cards_of(scope, node.need("things"), ending)
    if victim := node.get("thing"):
        if phrase.source is not None:
            raise scope.misread(victim, "is a second place", "give one place")
        phrase.source = own(scope, scope.game.hand, node, "a private zone", player(scope, victim))
    if phrase.known is None and phrase.source is None:
        raise Misread(
            phrase.at, f'"{phrase.text}" does not say where from', 'add a place, like "from the deck"'
        )
    card = each_of(scope, phrase, None, scope.verb(node))
    return (MoveCard(card, own(scope, scope.game.hand, node, "a private zone"), scope.actor),)


def _take_control(scope: Scope, node: Node, ending: Endings) -> Steps:
    card = each_of(scope, cards_of(scope, node.need("things"), ending), None, "take")
    zone = scope.game.table
    steps: Steps = (MoveCard(card, own(scope, zone, node, "a zone that is in play"), scope.actor),)
    if not scope.until:
        return steps
    before = scope.name("player", "the player who had it")
    back = MoveCard(card, own(scope, zone, node, "", before), before)
    return Let(before, Holder(card)), *steps, *when_time_is_up(scope, node, (back,), card)


def _remove(scope: Scope, node: Node, ending: Endings) -> Steps:
    phrase = cards_of(scope, node.need("things"), ending)
    is_in_play = (phrase.noun or node.has("play")) and scope.game.in_play
    scope.doubt += not node.has("from")
    card = each_of(scope, phrase, scope.in_play() if is_in_play else hand_or_box(scope), "remove")
    return (MoveCard(card, Pile(scope.game.box, None), scope.actor),)


def _swap_zones(scope: Scope, node: Node, ending: Endings) -> Steps:
    zone, other = scope.sense(node.need("ZONE")), player(scope, node.need("thing"))
    if not zone.is_personal:
        raise scope.misread(node.need("ZONE"), "is shared", "swap a zone that each player has")
    mine, theirs = (
        scope.name("card", label, is_group=True) for label in ("the first cards", "the second cards")
    )
    card = scope.name("card", "that card")
    return (
        Let(mine, Pile(zone, scope.actor)),
        Let(theirs, Pile(zone, other)),
        ForEach(card, mine, (MoveCard(card, Pile(zone, other), scope.actor),)),
        ForEach(card, theirs, (MoveCard(card, Pile(zone, scope.actor), other),)),
    )


def _swap_cards(scope: Scope, node: Node, ending: Endings) -> Steps:
    """Each goes where the other was."""
    cards, places = [], []
    for named in node.all("thing"):
        phrase = cards_of(scope, named)
        if phrase.is_plural:
            hint = 'say it like "Swap hands with an opponent"'
            raise scope.misread(node, "swaps more than one card with one", hint)
        usual = None if phrase.noun else hand_or_box(scope)
        chosen = phrase.known and scope.mention_of(phrase.known)
        places.append(chosen.lying_in if chosen else source_of(scope, phrase, usual))
        cards.append(each_of(scope, phrase, usual, "swap"))
    steps: Steps = ()
    moves: Steps = ()
    for source, card, other in zip(places, cards, reversed(cards), strict=True):
        place, holder = scope.name("number", "where it was"), scope.name("player", "the player who had it")
        steps += (Let(place, LocationOf(card)), Let(holder, Holder(card)))
        zones = [each.zone for each in walk(source) if isinstance(each, Pile)]
        for zone in dict.fromkeys(zones or scope.game.zones):
            move = MoveCard(other, Pile(zone, holder if zone.is_personal else None), scope.actor)
            moves += (IfElse(IsPile(place, zone, None), (move,)),)
    return (IfElse(all_of(*(Comparison("!=", each, ZERO) for each in cards)), (*steps, *moves)),)


def _create(scope: Scope, node: Node, ending: Endings) -> Steps:
    phrase = cards_of(scope, node.need("things"))
    if not isinstance(phrase.test, IsKind) or not phrase.is_named or phrase.quantity not in ("a", "number"):
        hint = 'name a card of this deck, like "Create 2 Wolves"'
        raise scope.misread(node.need("things"), "is not a number of one card", hint)
    if phrase.source is not None:
        raise scope.misread(node.need("things"), "is nowhere until it is created", 'say "into"')
    if not phrase.test.kinds:
        raise scope.misread(node.need("things"), "has no copies", "give that card at least one")
    card, where = scope.name("card", f"the new {phrase.noun}"), node.get("destination")
    scope.mention(card, "card", phrase.noun, "create")
    owner = player(scope, node.need("thing")) if node.has("thing") else None
    usual = scope.game.table or scope.game.hand
    move = (
        moved_to(scope, where, card)
        if where
        else MoveCard(card, own(scope, usual, node, "a zone that is in play", owner), scope.actor)
    )
    steps, times = (CreateCard(card, min(phrase.test.kinds)), move), ending.amount(phrase.count, node)
    if times == ONE:
        return steps
    scope.mention(
        made := scope.name("card", "the new cards", is_group=True),
        "card",
        phrase.noun,
        "create",
        is_group=True,
    )
    return Let(made, Joined(())), Repeat(times, TRUE, (*steps, Let(made, Joined((made, Alone(card))))))


def _keep(scope: Scope, node: Node, ending: Endings) -> Steps:
    """A card that has only been looked at goes into the hand. Any other stays where it is."""
    phrase = cards_of(scope, node.need("things"))
    if phrase.known is None and phrase.source is None:
        raise scope.misread(node, "does not say from which cards", 'say it like "Discard all but 2 cards"')
    card, hand = each_of(scope, phrase, None, "keep"), scope.game.hand
    return (
        (MoveCard(card, Pile(hand, scope.actor), scope.actor),)
        if hand and scope.latest(lambda each: each.is_pool)
        else ()
    )


def _do_text(scope: Scope, node: Node, ending: Endings) -> Steps:
    other = node.get("thing")
    return (
        DoText(
            single(scope, cards_of(scope, other) if other else pronouns.it(scope, node.need("its"))),
            scope.actor,
        ),
    )


def _use_ability(scope: Scope, node: Node, ending: Endings) -> Steps:
    ability, used = scope.name("ability", "that ability"), scope.name("ability", is_group=True)
    body = (UseAbility(ability, scope.actor),)
    choice = Choose(
        scope.actor, ability, Usable(scope.actor), ONE, ONE, used, "use", body, "choice", scope.citation
    )
    if node.has("a"):
        return (choice,)
    return (
        Repeat(None, TRUE, (ChooseOne(scope.actor, (Alternative("use", (choice,)),), True, scope.citation),)),
    )


CARD_ACTIONS: dict[str, Callable[[Scope, Node, Endings], Steps]] = {
    "put": _put,
    "put_back": _put_back,
    "shuffle": _shuffle,
    "shuffle_in": _shuffle_in,
    "deal": _deal,
    "refill": _refill,
    "give": _give,
    "take": _take,
    "take_control": _take_control,
    "remove": _remove,
    "swap_zones": _swap_zones,
    "swap_cards": _swap_cards,
    "create": _create,
    "keep": _keep,
    "do_text": _do_text,
    "use_ability": _use_ability,
}
