"""Reads what follows a noun, such as "in your hand" or "with Guard"."""

from collections.abc import Callable

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import group_of, holds_of, single
from deckforge.rules.meaning.glossary import CardNoun
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.places import as_actor, belonging, holder_of, one_card, place, zones_of
from deckforge.rules.meaning.properties import fits, property_test, quality_test
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.steps import Lately, Let, Occasion
from deckforge.rules.tree.values import (
    ACTIVE,
    TRUE,
    ZERO,
    Alone,
    Comparison,
    Constant,
    FieldValue,
    FirstOf,
    Holder,
    HowMany,
    Joined,
    Value,
    all_of,
    any_of,
    negated,
    same,
)


def held_by(scope: Scope, phrase: NounPhrase, owner: Value | NounPhrase, negate: bool = False) -> None:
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
    holder = holder_of(phrase.member)
    phrase.narrowed(
        negated(fits(scope, owner, holder) if isinstance(owner, NounPhrase) else same(holder, owner), negate)
    )
    phrase.implied = phrase.implied or scope.in_play()


def pool(scope: Scope, node: Node) -> NounPhrase:
    return pronouns.them(scope, node) if node.kind == "pronoun" and not node.has("it") else scope.thing(node)


def _modifier(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    if at := node.get("place"):
        if phrase.sort == "player" or phrase.source is not None:
            raise scope.misread(at, f'cannot be said of "{phrase.text}"', "give one place, and only to cards")
        phrase.source = place(scope, at, phrase)
    elif name := node.get("NAME"):
        meant: CardNoun = scope.sense(name)
        phrase.narrowed(substituted(meant.test, {meant.member: phrase.member}))
        phrase.is_named, phrase.noun = True, meant.name
    elif node.has("same", "share"):
        field = scope.sense(node.need("FIELD")) if node.has("FIELD") else scope.game.card_name
        if phrase.is_plural:
            phrase.alike = field
        else:
            phrase.narrowed(
                same(
                    FieldValue(field, phrase.member),
                    FieldValue(field, single(scope, pronouns.it(scope, node))),
                )
            )
    scope.doubt += node.has("left", "remaining")
    phrase.is_distinct |= node.has("with different names")
    phrase.is_random |= node.has("at random")


def _sharing(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    """ "With the same suit or rank as the top card"."""
    other = one_card(scope, node.need("one_thing"))
    fields = [scope.sense(each) for each in node.all("FIELD")] or [scope.game.card_name]
    tests = (same(FieldValue(field, phrase.member), FieldValue(field, other)) for field in fields)
    return all_of(Comparison("!=", other, ZERO), any_of(*tests))


def _outranking(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    """ "Higher than the top card of the pile". Any card is higher than none."""
    field, other = scope.field(node, "rank", "value", "number"), one_card(scope, node.need("one_thing"))
    sign = ">" if node.has("more", "more than") else "<"
    return any_of(
        same(other, ZERO), Comparison(sign, FieldValue(field, phrase.member), FieldValue(field, other))
    )


def _held(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    owner = scope.thing(node.need("thing"))
    is_about_play = phrase.noun and scope.game.in_play and not node.has("place") and not scope.is_scoring
    if node.has("control") or (node.has("have") and is_about_play):
        held_by(scope, phrase, owner, node.has("do not"))
    elif owner.sort == "card" or node.has("do not"):
        raise scope.misread(node, "is not understood", 'say it like "that you control"')
    elif phrase.source is None:
        at = node.get("place")
        phrase.source = scope.bound_group(
            lambda: as_actor(
                scope,
                who := single(scope, owner),
                lambda: place(scope, at) if at else zones_of(scope, node, phrase, who),
            )
        )
    else:
        held_by(scope, phrase, owner)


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
        # "Each player with 5 cards in hand discards one of them."
        held = [each for each in scope.mentions[len(mentions) :] if each.is_described]
        scope.mentions, scope.is_asking = (*mentions, *held), outer

    return narrow


def _besides(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    return negated(fits(scope, scope.thing(node.need("thing")), phrase.member))


def _among(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    inner = node.need("one_thing")
    if node.has("among"):
        phrase.source = group_of(scope, pool(scope, inner))
    elif inner.kind == "pronoun":
        phrase.source = pronouns.them(scope, inner).source  # "…reveals their hand. Choose a card from it."
    else:
        scope.doubt += 5
        raise scope.misread(inner, "is not a zone", "name a zone")


def _lately(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    verbs = scope.tokens[node.need("DONE").start].senses["DONE"]
    if not node.has("this turn"):
        if found := pronouns.mentioned(scope, phrase, verbs):
            scope.doubt += not node.has("this way")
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
    test = fits(scope, scope.thing(doer), event.actor) if doer else TRUE
    phrase.source = Lately(Occasion("word", form.word), event, test)


def _awaited(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    """ "Spells you play", "the first Spell you play each turn" and "the next Spell you play this turn"."""
    verb, member, doer = scope.sense(node.need("VERB")), phrase.member, scope.thing(node.need("thing"))
    form = next((form for form in scope.game.forms if form.verb == verb and form.word.objects), None)
    if form is None or doer.sort != "player" or phrase.sort != "card":
        raise scope.misread(node, "is not understood", 'say it like "Spells you play"')
    event = scope.particulars()
    others = all_of(fits(scope, doer, event.actor), substituted(phrase.test, {member: event.first}))
    # A card in a shared zone is nobody's, so it counts as that of whoever's turn it is.
    phrase.narrowed(fits(scope, doer, FirstOf(Joined((Alone(Holder(member)), Alone(ACTIVE))), "player")))
    if not (phrase.is_next or phrase.order == "first" or phrase.ordinal):
        return
    earlier: Value = Constant(max(phrase.ordinal - 1, 0))
    if phrase.is_next:
        if not (scope.until or node.has("duration")):
            raise scope.misread(node, "does not say when", 'add "this turn"')
        earlier = scope.name("number", "the number so far")
        scope.before(Let(earlier, HowMany(Lately(Occasion("word", form.word), event, others))))
    others = all_of(others, negated(same(event.first, member)))
    phrase.narrowed(same(HowMany(Lately(Occasion("word", form.word), event, others)), earlier))
    phrase.quantity, phrase.is_plural, phrase.order, phrase.ordinal, phrase.is_next = (
        "all",
        True,
        "",
        0,
        False,
    )


def _possessing(scope: Scope, node: Node, phrase: NounPhrase) -> Value:
    if phrase.sort != "player":
        raise scope.misread(node, "describes a player", 'for a card, say "with"')

    def test() -> Value:
        cards = scope.thing(node.need("thing"))
        if cards.sort != "card":
            raise scope.misread(node, "is not understood", 'say it like "with a Unit in play"')
        group = belonging(scope, node, cards, phrase.member)
        scope.mention(group, "card", cards.noun, is_group=True, is_described=True)
        return holds_of(cards, group)

    scope.mention(phrase.member, "player")
    return as_actor(scope, phrase.member, test)


MODIFIERS: dict[str, Callable[[Scope, Node, NounPhrase], None]] = {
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
    "awaited": _awaited,
    "lately": _lately,
    "sharing": _tested(_sharing),
    "outranking": _tested(_outranking),
    "possessing": _tested(_possessing),
}
