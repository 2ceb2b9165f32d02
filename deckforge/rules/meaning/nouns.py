"""Reads the phrases that name cards, players and zones."""

from collections.abc import Callable
from dataclasses import replace

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import group_of, holds_of, single, source_of
from deckforge.rules.meaning.glossary import CardNoun, Trait
from deckforge.rules.meaning.noun_phrase import Being, NounPhrase, Quantity, is_in
from deckforge.rules.meaning.pronouns import as_phrase, known
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField, CounterKind, ZoneKind
from deckforge.rules.tree.steps import Lately, Occasion
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Alone,
    AreAllies,
    Arithmetic,
    Best,
    Comparison,
    Constant,
    Contains,
    CounterValue,
    FieldValue,
    Filtered,
    FirstOf,
    GameFigure,
    Holder,
    HowMany,
    IsPlayer,
    NameOf,
    Neighbour,
    Owner,
    Pile,
    Value,
    all_of,
    any_of,
    computed,
    filtered,
    joined,
    negated,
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


def player(scope: Scope, node: Node) -> Value:
    phrase = thing(scope, node)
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
    is_each = any(each.role in ("each", "all", "everyone") for each in zone.walk())
    takes_all = phrase is None or phrase.quantity == "all"
    if (
        zone.has("any")
        or (scope.test_depth and takes_all)
        or (kind.seen_by == "everyone" and is_each == takes_all)
    ):
        return scope.bound_group(lambda: pile(scope, zone))
    return pile(scope, zone)


def described(scope: Scope, node: Node, quantity: Node | None = None) -> NounPhrase:
    phrase = noun(scope, node.need("noun"))
    phrase.at, phrase.text = (
        (quantity or node).start,
        scope.said(node._replace(start=(quantity or node).start)),
    )
    phrase.quantity = "all" if phrase.is_plural else "a"
    if quantity:
        _quantify(scope, quantity, phrase)
    if whose := node.get("whose"):
        _held_by(scope, phrase, _whose(scope, whose))
        phrase.is_owned = True
    verbs = [verb for each in node.all("adjective") for verb in _adjective(scope, each, phrase)]
    for modifier in node.all("modifier"):
        _MODIFIERS[modifier.kind](scope, modifier, phrase)
    is_definite = phrase.quantity == "the" and not (
        phrase.source or phrase.best or phrase.order or phrase.implied
    )
    if verbs or (is_definite and not node.has("modifier")):
        return _mentioned_before(scope, node, phrase, verbs)
    return phrase


def noun(scope: Scope, node: Node) -> NounPhrase:
    if node.kind == "either_noun":
        first, second = (noun(scope, each) for each in node.all("noun"))
        if first.sort == second.sort and not (first.noun and second.noun):
            raise scope.misread(node, "names the same thing twice", "keep one of them")
        return replace(_either(scope, node, [first, second]), is_plural=second.is_plural)
    sort: Being = "player" if node.has("player", "opponent", "teammate") else "card"
    sort = "target" if node.has("enemy", "target") else sort
    phrase = NounPhrase(sort, scope.name(sort, f"that {sort}"), node.start, scope.said(node))
    last = scope.tokens[node.start if node.has("copy") else node.end - 1]
    phrase.is_plural, member = last.is_plural, phrase.member
    if name := node.get("NAME", "KIND"):
        meant: CardNoun = scope.sense(name)
        # "An Action" is a card, and "an action" is a counter.
        scope.doubt += meant.name[:1].isupper() and not scope.tokens[name.start].is_capitalised
        phrase.member = member = replace(
            member, label=f"that {meant.name}" if name.role == "NAME" else member.label
        )
        phrase.test, phrase.source = substituted(
            (meant.test, meant.source), {meant.member: member, YOU: scope.actor}
        )
        phrase.noun, phrase.is_named = meant.name, name.role == "NAME"
        scope.doubt += (
            name.role == "KIND" and "NAME" in last.senses and len(getattr(meant.test, "kinds", ())) == 1
        )
        if node.has("non"):
            phrase.test, phrase.source, phrase.noun = negated(phrase.test), None, ""
        phrase.is_plural &= not (phrase.is_named and last.text == meant.name.casefold())
    elif node.has("opponent", "enemy"):
        phrase.noun, phrase.test = (
            "opponent",
            negated(AreAllies(_holder(member), scope.you if scope.subject else scope.actor)),
        )
    elif node.has("teammate"):
        if not scope.game.has_teams:
            raise scope.misread(
                node, "needs a game with teams", "add teams: 2 to the rules, or say another player"
            )
        phrase.noun, phrase.test = (
            "teammate",
            all_of(AreAllies(member, scope.actor), negated(same(member, scope.actor))),
        )
    elif original := node.get("one_thing"):
        phrase.test, phrase.is_named = same(NameOf(member), NameOf(_card(scope, original))), True
    return phrase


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
        whose = "a player's" if on_players else "a card's" if "card" in counter.holders else "shared"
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
        return fits(scope, thing(scope, other), value)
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
    is_right_sort = (
        TRUE if sort == phrase.sort or "target" in (phrase.sort,) or sort != "target" else IsPlayer(value)
    )
    is_right_sort = negated(is_right_sort, is_right_sort != TRUE and phrase.sort == "card")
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
            size_of(scope, node, single(scope, thing(scope, other)))
            if other
            else scope.amount(node.need("amount"))
        )
        return Comparison(">" if node.has("more") else "<", size_of(scope, node, value), right)
    if keyword := node.get("KEYWORD"):
        return Comparison(">", FieldValue(scope.sense(keyword).field, value), ZERO)
    if node.has("VALUE", "that", "DONE"):
        wanted = scope.amount(node._replace(kind="figure", role="figure"))
        if not isinstance(field := sort_of(wanted), CardField):
            raise scope.misread(node, "is not a value of a field", 'name the field, like "with a cost of 3"')
        return same(FieldValue(field, value), wanted)
    assert named
    scope.doubt += scope.tokens[named.start].is_capitalised and "KIND" in scope.tokens[named.start].senses
    level = measure(scope, named, value)
    if bound := node.get("bound"):
        if any(each.role == "its" for each in bound.walk()) and not _compares_like_with_like(
            scope, named, bound
        ):
            scope.clause += 1
            scope.mention(value, sort_of(value))  # "A Unit with wounds at least its health".
        return scope.bound(bound, level)
    asked = replace(phrase, quantity="a", count=ONE)
    if quantity := node.get("quantity"):
        _quantify(scope, quantity, asked)
    if asked.quantity in ("a", "no", "all", "the"):
        return Comparison("<=" if asked.quantity == "no" else ">", level, ZERO)
    operator = {"up to": "<=", "exactly": "==", "at least": ">="}.get(asked.quantity)
    usual = "<=" if asked.count == ZERO else "==" if named.role == "FIELD" else ">="
    return Comparison(
        "<=" if node.has("less") else ">=" if node.has("more") else operator or usual, level, asked.count
    )


def _compares_like_with_like(scope: Scope, named: Node, bound: Node) -> bool:
    return any(each.role == named.role and scope.sense(each) is scope.sense(named) for each in bound.walk())


def belonging(scope: Scope, node: Node, phrase: NounPhrase, owner: Value) -> Value:
    """The group in "you control a Unit", "you own 3 cards" or "you have a Spell in hand"."""
    if phrase.source is None and phrase.known is None:
        phrase.source = _zones_of(scope, node, phrase, owner)
    return group_of(scope, phrase)


def _zones_of(scope: Scope, node: Node, phrase: NounPhrase, owner: Value) -> Value:
    game = scope.game
    if node.has("own"):
        return scope.piles([zone for zone in game.zones if zone.is_personal], owner)
    if game.hand and (node.has("hold") or (node.has("have") and not game.in_play)):
        return Pile(game.hand, owner)
    if not game.in_play or (node.has("have") and not phrase.noun and phrase.test == TRUE):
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


def size_of(scope: Scope, node: Node, owner: Value) -> Value:
    if named := node.get("FIELD", "COUNTER"):
        return measure(scope, named, owner)
    if sort_of(owner) != "player":
        raise scope.misread(node, "counts a player's cards", "name a player")
    cards = node.need("described")
    # "More cards in your hand than an opponent" compares the two hands.
    cards = _without(cards, "your", "their")
    having = node._replace(children=(Node("have", "have", (), 0, 0),))
    return as_actor(scope, owner, lambda: HowMany(belonging(scope, having, described(scope, cards), owner)))


def _without(node: Node, *roles: str) -> Node:
    return node._replace(
        children=tuple(_without(each, *roles) for each in node.children if each.role not in roles)
    )


def _card(scope: Scope, node: Node) -> Value:
    phrase = thing(scope, node)
    if phrase.sort == "player":
        raise scope.misread(node, "is a player, where a card is needed", "name a card")
    return single(scope, phrase)


def _holder(value: Value) -> Value:
    return value if sort_of(value) == "player" else Holder(value)


def _whose(scope: Scope, node: Node) -> Value | NounPhrase:
    if owner := node.get("one_thing"):
        return thing(scope, owner)
    return scope.you if node.has("your") else pronouns.their_player(scope, node)


def _held_by(scope: Scope, phrase: NounPhrase, owner: Value | NounPhrase, negate: bool = False) -> None:
    if phrase.sort == "player":
        if owner != scope.you and owner != scope.actor:
            raise Misread(
                phrase.at, f'"{phrase.text}" is not understood', 'say "an opponent" or "your teammate"'
            )
        phrase.quantity = "the" if phrase.noun == "teammate" and not phrase.is_plural else phrase.quantity
        return
    if isinstance(owner, NounPhrase) and owner.sort == "card":
        raise Misread(owner.at, f'"{owner.text}" is a card, where a player is needed', "name a player")
    if isinstance(owner, NounPhrase) and (owner.known is not None or owner.quantity == "the"):
        owner = single(scope, owner)
    holder = _holder(phrase.member)
    phrase.narrowed(
        negated(fits(scope, owner, holder) if isinstance(owner, NounPhrase) else same(holder, owner), negate)
    )
    phrase.implied = phrase.implied or scope.in_play()


def quantified(scope: Scope, node: Node) -> NounPhrase:
    """A quantity with no noun, as in "3 piles are empty"."""
    phrase = NounPhrase("card", THIS, node.start, scope.said(node))
    _quantify(scope, node, phrase)
    return phrase


def _quantify(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    words: dict[str, Quantity] = {
        "or": "at least" if node.has("more") else "up to",
        **dict.fromkeys(("each", "all", "both"), "all"),
        **dict.fromkeys(("any number of", "any number"), "any number"),
        **dict.fromkeys(("up to", "at most", "less than"), "up to"),
        **dict.fromkeys(("at least", "more than"), "at least"),
        **{word: word for word in ("the", "no", "one of each", "exactly", "all but", "half")},  # type: ignore[misc]
    }
    usual: Quantity = "number" if node.has("count") else "a"
    phrase.quantity = next((quantity for word, quantity in words.items() if node.has(word)), usual)
    if count := node.get("count", "NUMBER"):
        phrase.count = scope.amount(count)
        phrase.count = (
            computed("+", phrase.count, Constant(node.has("more than") - node.has("less than")))
            if node.has("more than", "less than")
            else phrase.count
        )
    if node.has("another"):
        _other(scope, phrase)


def _other(scope: Scope, phrase: NounPhrase) -> None:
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


def _adjective(scope: Scope, node: Node, phrase: NounPhrase) -> list[str]:
    """Gives the verbs that it could be the past of."""
    member = phrase.member
    if node.has("DONE"):
        scope.doubt += 1
        return list(scope.tokens[node.start].senses["DONE"])
    if trait := node.get("TRAIT"):
        phrase.narrowed(negated(trait_test(scope, trait, member), node.has("non")))
        phrase.noun = phrase.noun or scope.said(node)
    elif kind := node.get("KIND", "NAME"):
        if phrase.sort == "player":
            raise scope.misread(node, "describes cards, not players", "leave it out")
        meant: CardNoun = scope.sense(kind)
        phrase.narrowed(
            negated(substituted(meant.test, {meant.member: member, YOU: scope.actor}), node.has("non"))
        )
        if not phrase.noun and not node.has("non"):
            scope.doubt += 1  # "A Unit card" has parsed as a noun too.
        phrase.noun = phrase.noun or meant.name
    elif node.has("friendly", "enemy", "opposing"):
        phrase.narrowed(negated(AreAllies(_holder(member), scope.you), not node.has("friendly")))
        phrase.implied = None if phrase.sort == "player" else scope.in_play()
    elif node.has("other", "different"):
        _other(scope, phrase)
    elif node.has("NUMBER"):
        phrase.narrowed(same(measure(scope, node.need("FIELD"), member), scope.number(node.need("NUMBER"))))
    elif node.has("highest", "lowest", "cheapest", "most expensive"):
        usual = ("rank", "value", "number") if node.has("highest", "lowest") else ("cost", "price")
        field = scope.sense(node.need("FIELD")) if node.has("FIELD") else scope.field(node, *usual)
        phrase.best = (FieldValue(field, member), node.has("highest", "most expensive"))
    elif ordinal := node.get("ORDINAL"):
        phrase.ordinal = scope.sense(ordinal)
        scope.doubt += 1
    elif node.has("first", "oldest", "last", "newest"):
        phrase.order = "first" if node.has("first", "oldest") else "last"
    phrase.is_random |= node.has("random")
    if (phrase.best or phrase.order) and phrase.is_owned and not phrase.is_plural:
        phrase.quantity = "the"
    return []


def _mentioned_before(scope: Scope, node: Node, phrase: NounPhrase, verbs: list[str]) -> NounPhrase:
    found = None if phrase.is_named and not verbs else pronouns.mentioned(scope, phrase, verbs)
    if phrase.is_named and not verbs:
        found = scope.latest(lambda each: each.noun == phrase.noun and not each.is_group)
    if found is None:
        if verbs or not (phrase.is_named or phrase.is_plural or phrase.sort == "player"):
            hint = f'say "a {scope.said(node.need("noun"))}" for any one, or name it earlier in the text'
            raise Misread(phrase.at, f'"{phrase.text}" has nothing before it to stand for', hint)
        return phrase
    earlier = as_phrase(scope, node, found, remaining=True)
    if not verbs:
        return replace(earlier, sort=phrase.sort if earlier.sort == "target" else earlier.sort)
    if earlier.known is not None and phrase.quantity == "the":
        return replace(phrase, known=earlier.known)
    return replace(
        phrase,
        source=earlier.source or Alone(found.value),
        is_plural=phrase.is_plural or (phrase.quantity == "the" and not phrase.best and not phrase.order),
    )


def _either(scope: Scope, node: Node, phrases: list[NounPhrase]) -> NounPhrase:
    """A place that only the last one has is that of them all."""
    sort = phrases[0].sort if len({each.sort for each in phrases}) == 1 else "target"
    member = scope.name(sort, f"that {sort}")
    merged = replace(phrases[0], sort=sort, member=member, text=scope.said(node), is_named=False, known=None)
    merged.noun = " or ".join(each.noun or each.sort for each in phrases)
    merged.quantity = "a" if merged.quantity == "the" else merged.quantity
    if (
        all(each.source is None and each.known is None for each in phrases[:-1])
        and phrases[-1].known is None
        and not any(each.best or each.order for each in phrases)
    ):
        merged.test = any_of(*(fits(scope, replace(each, source=None), member) for each in phrases))
        merged.source = phrases[-1].source
        if sort == "target" and merged.source is not None:
            merged.source = joined(merged.source, scope.players())
        merged.implied = next((each.implied for each in phrases if each.implied), None)
        return merged
    groups = [group_of(scope, each, phrases[-1].source) for each in phrases]
    return replace(merged, test=TRUE, best=None, order="", source=joined(*groups))


def _several(scope: Scope, node: Node, phrases: list[NounPhrase]) -> NounPhrase:
    merged = _either(scope, node, phrases)
    if node.role == "things":
        if any(each.quantity not in ("all", "the") for each in phrases):
            raise scope.misread(node, "is two things, where one is needed", "give each its own sentence")
        merged.quantity, merged.is_plural = "all", True
    return merged


# ---------- Phrases


def _you(scope: Scope, node: Node) -> NounPhrase:
    return known(scope, node, scope.you, "player")


def _pronoun(scope: Scope, node: Node) -> NounPhrase:
    if node.has("themselves"):
        return known(scope, node, scope.actor, "player")
    word = node.children[0]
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


def _plain(scope: Scope, node: Node) -> NounPhrase:
    if inner := node.get("described"):
        return described(scope, inner, node.get("quantity"))
    if slot := node.get("SLOT"):
        value = scope.slots.get(scope.sense(slot))
        if value is None or sort_of(value) == "number":
            raise scope.misread(node, "is no card or player of this word", "use a name from its heading")
        return _placed(scope, node, known(scope, node, value, sort_of(value)))  # type: ignore[arg-type]
    if role := node.get("ROLE"):
        return role_phrase(scope, role)
    if node.has("that", "this", "those"):
        phrase = noun(scope, node.need("noun")) if node.has("noun") else NounPhrase("card", THIS, node.start)
        phrase.is_plural |= node.has("those")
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
        return _placed(scope, node, earlier)
    sort: Being = "target" if node.has("anything", "any target") else "player"
    quantity: Quantity = (
        "no" if node.has("nobody") else "all" if node.has("everyone", "everyone else") else "a"
    )
    phrase = NounPhrase(sort, scope.name(sort, f"that {sort}"), node.start, scope.said(node), quantity)
    if node.has("everyone else"):
        _other(scope, phrase)
    return phrase


def role_phrase(scope: Scope, node: Node) -> NounPhrase:
    meant = scope.sense(node)
    if isinstance(meant, CounterKind):
        return known(scope, node, CounterValue(meant, None), meant.holds, meant.name)  # type: ignore[arg-type]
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
    return phrase.about(scope.name(phrase.sort, scope.said(node)))  # type: ignore[no-any-return]


def _from_end(scope: Scope, node: Node) -> NounPhrase:
    cards = node.get("noun")
    phrase = noun(scope, cards) if cards else NounPhrase("card", scope.name("card", "that card"), node.start)
    if phrase.sort != "card":
        raise scope.misread(node, "is not made of cards", 'say "the top card"')
    if quantity := node.get("quantity"):
        _quantify(scope, quantity, phrase)
    if count := node.get("count"):
        phrase.count = scope.amount(count)
    if phrase.quantity not in ("a", "the", "number"):
        raise scope.misread(node, "does not say how many", 'give a number, like "the top 2 cards"')
    if zone := node.get("zone"):
        phrase.source = pile(scope, zone)
    elif deck := scope.game.deck:
        phrase.source = Pile(deck, scope.actor if deck.is_personal else None)
    else:
        raise scope.misread(node, "does not say of which zone", 'add it, like "the top card of the pile"')
    order = "last" if node.need("end").has("top") else "first"
    return replace(
        phrase,
        quantity="the",
        order=order,
        text=scope.said(node),
        at=node.start,
        is_plural=phrase.count != ONE,
        is_named=False,
    )  # type: ignore[arg-type]


def _rest(scope: Scope, node: Node) -> NounPhrase:
    phrase = pronouns.them(scope, node)
    if cards := node.get("noun"):
        wanted = noun(scope, cards)
        if wanted.sort == "player":
            raise scope.misread(node, "is not made of cards", 'say "each other player"')
        phrase.narrowed(wanted.about(phrase.member).test)
    return phrase


def _pool(scope: Scope, node: Node) -> NounPhrase:
    return pronouns.them(scope, node) if node.kind == "pronoun" and not node.has("it") else thing(scope, node)


def _part(scope: Scope, node: Node) -> NounPhrase:
    whole = _pool(scope, node.need("one_thing"))
    if not whole.is_plural:
        raise scope.misread(node, "takes some of a single thing", "leave out the number")
    phrase = replace(whole, at=node.start, text=scope.said(node), count=ONE)
    if whole.order or whole.best:
        source = group_of(scope, whole)
        phrase = replace(phrase, member=scope.name(whole.sort), test=TRUE, order="", best=None, source=source)
    _quantify(scope, node.get("quantity") or node, phrase)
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
    _quantify(scope, quantity, phrase)
    phrase.quantity = "any number" if quantity.has("any") else phrase.quantity
    for modifier in node.all("modifier"):
        _MODIFIERS[modifier.kind](scope, modifier, phrase)
    if phrase.source is None and scope.latest(lambda each: each.is_pool):
        phrase.source = pronouns.them(scope, node).source
    return phrase


def _whole_zone(scope: Scope, node: Node) -> NounPhrase:
    member, source = scope.name("card", "that card"), pile(scope, node.need("zone"))
    return NounPhrase("card", member, node.start, scope.said(node), "all", source=source, is_plural=True)


def _owner(scope: Scope, node: Node) -> NounPhrase:
    inner = node.get("one_thing")
    card = _card(scope, inner) if inner else pronouns.it(scope, node.children[0]).known
    assert card is not None
    return known(scope, node, Owner(card) if node.has("owner") else Holder(card), "player")


def _seat(scope: Scope, node: Node) -> NounPhrase:
    first = Constant(1, "player")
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


# ---------- What follows a noun


def _modifier(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    if at := node.get("place"):
        if phrase.sort == "player" or phrase.source is not None:
            raise scope.misread(at, f'cannot be said of "{phrase.text}"', "give one place, and only to cards")
        phrase.source = place(scope, at, phrase)
    elif name := node.get("NAME"):
        meant: CardNoun = scope.sense(name)
        phrase.narrowed(substituted(meant.test, {meant.member: phrase.member}))
        phrase.is_named, phrase.noun = True, meant.name
    elif node.has("one_thing"):
        _sharing(scope, node, phrase)
    phrase.is_random |= node.has("at random")


def _sharing(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    def test() -> Value:
        other, field = _card(scope, node.need("one_thing")), node.get("FIELD")
        if field is None:
            return same(NameOf(phrase.member), NameOf(other))
        return all_of(
            Comparison("!=", other, ZERO),
            same(measure(scope, field, phrase.member), measure(scope, field, other)),
        )

    phrase.narrowed(scope.bound_test(test))


def _held(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    owner = thing(scope, node.need("thing"))
    if node.has("control") or (
        node.has("have") and phrase.noun and scope.game.in_play and not node.has("place")
    ):
        _held_by(scope, phrase, owner, node.has("do not"))
    elif owner.sort == "card" or node.has("do not"):
        raise scope.misread(node, "is not understood", 'say it like "that you control"')
    elif phrase.source is None:
        at = node.get("place")
        phrase.source = scope.bound_group(
            lambda: as_actor(
                scope,
                who := single(scope, owner),
                lambda: place(scope, at) if at else _zones_of(scope, node, phrase, who),
            )
        )
    else:
        _held_by(scope, phrase, owner)


def _having(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    wanted = node.need("property")
    if node.has("of") and (phrase.sort == "player" or wanted.has("described")):
        raise scope.misread(node, "is not understood", 'say "with"')
    return property_test(scope, wanted, phrase, phrase.member)


def _tested(read: Callable[[Scope, Node, NounPhrase], Value]) -> Callable[[Scope, Node, NounPhrase], None]:
    def narrow(scope: Scope, node: Node, phrase: NounPhrase) -> None:
        mentions, outer, scope.is_asking = scope.mentions, scope.is_asking, False
        test = scope.bound_test(lambda: read(scope, node, phrase))
        phrase.narrowed(negated(test, node.has("not", "without")))
        scope.mentions, scope.is_asking = mentions, outer

    return narrow


def _besides(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    return negated(fits(scope, thing(scope, node.need("thing")), phrase.member))


def _among(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    phrase.source = group_of(scope, _pool(scope, node.need("one_thing")))


def _lately(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    verbs = scope.tokens[node.need("DONE").start].senses["DONE"]
    if not node.has("this turn"):
        if found := pronouns.mentioned(scope, phrase, verbs):
            phrase.source = found.value if found.is_group else Alone(found.value)
            return
        if node.has("this way"):
            raise scope.misread(
                node, "has nothing before it to stand for", 'say "this turn" for any such cards'
            )
        raise scope.misread(node, "does not say when", 'add "this turn"')
    form = next((form for form in scope.game.forms if form.verb in verbs), None)
    if form is None:
        raise scope.misread(node, "is not counted", "only a verb from words: can be counted in this way")
    event = scope.particulars()
    doer = node.get("thing")
    test = fits(scope, thing(scope, doer), event.actor) if doer else TRUE
    phrase.source = Lately(Occasion("word", form.word), event, test)


def _possessing(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    if phrase.sort != "player":
        raise scope.misread(node, "describes a player", 'for a card, say "with"')

    def test() -> Value:
        cards = thing(scope, node.need("thing"))
        return holds_of(cards, belonging(scope, node, cards, phrase.member))

    scope.mention(phrase.member, "player")
    return as_actor(scope, phrase.member, test)


_MODIFIERS: dict[str, Callable[[Scope, Node, NounPhrase], None]] = {
    "modifier": _modifier,
    "held": _held,
    "having": _tested(_having),
    "costing": _tested(
        lambda scope, node, phrase: scope.bound(
            node.need("bound"), FieldValue(scope.field(node, "cost", "price"), phrase.member)
        )
    ),
    "being": _tested(lambda scope, node, phrase: quality_test(scope, node.need("quality"), phrase.member)),
    "besides": _tested(_besides),
    "among": _among,
    "lately": _lately,
    "sharing": _sharing,
    "possessing": _tested(_possessing),
}
