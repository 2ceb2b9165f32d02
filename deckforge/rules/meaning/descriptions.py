"""Reads a noun with all that describes it, such as "another ready Unit you control"."""

from dataclasses import replace

from deckforge.rules.meaning import pronouns
from deckforge.rules.meaning.binding import group_of
from deckforge.rules.meaning.glossary import CardNoun
from deckforge.rules.meaning.modifiers import MODIFIERS, held_by
from deckforge.rules.meaning.noun_phrase import Being, NounPhrase
from deckforge.rules.meaning.places import holder_of, one_card
from deckforge.rules.meaning.pronouns import as_phrase, known
from deckforge.rules.meaning.properties import fits, measure, other_than, quantify, trait_test
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.values import (
    ONE,
    TRUE,
    YOU,
    ZERO,
    Alone,
    AreAllies,
    Comparison,
    Constant,
    FieldValue,
    IsKind,
    NameOf,
    Neighbour,
    Value,
    all_of,
    any_of,
    joined,
    negated,
    same,
)


def described(scope: Scope, node: Node, quantity: Node | None = None) -> NounPhrase:
    phrase = noun(scope, node.need("noun"))
    phrase.at, phrase.text = (
        (quantity or node).start,
        scope.said(node._replace(start=(quantity or node).start)),
    )
    if quantity:
        quantify(scope, quantity, phrase)
    elif phrase.is_plural:
        phrase.quantity = "all"
    if whose := node.get("whose"):
        held_by(scope, phrase, _whose(scope, whose))
        phrase.is_owned = True
    verbs = [verb for each in node.all("adjective") for verb in _adjective(scope, each, phrase)]
    for modifier in node.all("modifier"):
        MODIFIERS[modifier.kind](scope, modifier, phrase)
    if phrase.is_next:
        raise Misread(
            phrase.at, f'"{phrase.text}" does not say next to do what', 'add a verb, like "you play"'
        )
    is_the_other = (
        phrase.noun == "opponent" and (phrase.is_owned or phrase.quantity == "the") and not phrase.is_plural
    )
    if is_the_other and scope.game.is_for_two and not node.has("modifier", "adjective"):
        return known(
            scope, node, Neighbour(scope.you if scope.subject else scope.actor, ONE), "player", "opponent"
        )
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
        return replace(either(scope, node, [first, second]), is_plural=second.is_plural)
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
        # Where "bio" is a kind and a counter, a card of it is "a bio card".
        scope.doubt += 2 * ("COUNTER" in last.senses and not last.is_capitalised)
        phrase.noun, phrase.is_named = meant.name, name.role == "NAME"
        scope.doubt += (
            name.role == "KIND"
            and "NAME" in scope.tokens[name.start].senses
            and len(getattr(meant.test, "kinds", ())) == 1
        )
        if node.has("non"):
            phrase.test, phrase.source, phrase.noun = negated(phrase.test), None, ""
        phrase.is_plural &= not (phrase.is_named and last.text == meant.name.casefold())
    elif trait := node.get("TRAIT"):
        scope.doubt += 3
        if not isinstance(scope.sense(trait).of, CardField):
            raise Misread(node.end, f'a noun must follow "{scope.said(node)}"', 'say what, like "card"')
        phrase.noun, phrase.test = scope.said(node), trait_test(scope, trait, member)
    elif node.has("opponent", "enemy"):
        phrase.noun, phrase.test = (
            "opponent",
            negated(AreAllies(holder_of(member), scope.you if scope.subject else scope.actor)),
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
        phrase.test, phrase.is_named = same(NameOf(member), NameOf(one_card(scope, original))), True
    return phrase


def _whose(scope: Scope, node: Node) -> Value | NounPhrase:
    if owner := node.get("one_thing"):
        return scope.thing(owner)
    return scope.you if node.has("your") else pronouns.their_player(scope, node)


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
        phrase.narrowed(negated(AreAllies(holder_of(member), scope.you), not node.has("friendly")))
        phrase.implied = None if phrase.sort == "player" else scope.in_play()
    elif node.has("differently named") or (
        node.has("different") and phrase.sort == "card" and phrase.quantity != "a"
    ):
        phrase.is_distinct = True
    elif node.has("other", "different"):
        other_than(scope, phrase)
    elif sizes := node.get("SIZES"):
        _sized(scope, sizes, phrase)
    elif node.has("cheaper", "more expensive"):
        cost, other = scope.field(node, "cost", "price"), pronouns.it(scope, node).known or ZERO
        sign = "<" if node.has("cheaper") else ">"
        phrase.narrowed(
            all_of(
                Comparison("!=", other, ZERO),
                Comparison(sign, FieldValue(cost, member), FieldValue(cost, other)),
            )
        )
    elif node.has("next"):
        phrase.is_next = True
        scope.doubt += 1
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


def _sized(scope: Scope, node: Node, phrase: NounPhrase) -> None:
    """ "A 2/1 Wolf" must be what is printed on the Wolf."""
    if not scope.game.stats:
        raise scope.misread(
            node, "does not say which fields it is", "add to the rules: stats: [attack, health]"
        )
    for field, number in zip(scope.game.stats, scope.sense(node), strict=True):
        if not (phrase.is_named and isinstance(phrase.test, IsKind)):
            phrase.narrowed(same(FieldValue(field, phrase.member), Constant(number)))
        elif wrong := [field.values[kind] for kind in phrase.test.kinds if field.values[kind] != number]:
            problem = f"is not what is on {phrase.noun}, whose {field.name} is {wrong[0]}"
            raise scope.misread(node, problem, "change one of the two")


def _mentioned_before(scope: Scope, node: Node, phrase: NounPhrase, verbs: list[str]) -> NounPhrase:
    if name := scope.latest(lambda each: each.sort is scope.game.card_name and each.verb in verbs):
        phrase.narrowed(same(FieldValue(scope.game.card_name, phrase.member), name.value))
        return replace(phrase, quantity="a") if phrase.quantity == "the" else phrase
    found = None if phrase.is_named and not verbs else pronouns.mentioned(scope, phrase, verbs)
    if phrase.is_named and not verbs:
        found = scope.latest(lambda each: each.noun == phrase.noun and not each.is_group)
    if found is None:
        if verbs or not (phrase.is_named or phrase.is_plural or phrase.sort == "player"):
            hint = f'say "a {scope.said(node.need("noun"))}" for any one, or name it earlier in the text'
            raise Misread(phrase.at, f'"{phrase.text}" has nothing before it to stand for', hint)
        return replace(phrase, quantity="a") if phrase.sort == "player" and not phrase.is_plural else phrase
    earlier = as_phrase(scope, node, found, remaining=True)
    if not verbs and found.is_group and found.noun != phrase.noun:
        return replace(phrase, source=earlier.source, quantity="all")  # "Reveal 3 cards. Take the Treasures."
    if not verbs:
        return replace(earlier, sort=phrase.sort if earlier.sort == "target" else earlier.sort)
    if earlier.known is not None and phrase.quantity == "the":
        return replace(phrase, known=earlier.known)
    return replace(
        phrase,
        source=earlier.source or Alone(found.value),
        is_plural=phrase.is_plural or (phrase.quantity == "the" and not phrase.best and not phrase.order),
    )


def either(scope: Scope, node: Node, phrases: list[NounPhrase]) -> NounPhrase:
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
