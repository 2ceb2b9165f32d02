"""Finds what "it", "they", "that Unit" and "the rest" mean."""

from deckforge.rules.meaning.noun_phrase import Being, NounPhrase, as_being
from deckforge.rules.meaning.scope import Mention, Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.values import THIS, Contains, Filtered, Holder, Value, all_of, negated

_CARDS = ("card", "target")
_PLAYERS = ("player", "target")


def known(scope: Scope, node: Node, value: Value, sort: Being, noun: str = "") -> NounPhrase:
    return NounPhrase(sort, scope.name(sort), node.start, scope.said(node), "the", known=value, noun=noun)


def as_phrase(scope: Scope, node: Node, mention: Mention, remaining: bool = False) -> NounPhrase:
    sort = as_being(mention.sort)
    if not mention.is_group:
        return known(scope, node, mention.value, sort, mention.noun)
    member, group = scope.name(sort, f"that {sort}"), mention.value
    if remaining and mention.taken:
        group = Filtered(group, member, all_of(*(negated(Contains(each, member)) for each in mention.taken)))
    member = scope.name(sort, f"that {sort}")
    return NounPhrase(
        sort, member, node.start, scope.said(node), "all", source=group, noun=mention.noun, is_plural=True
    )


def it(scope: Scope, node: Node) -> NounPhrase:
    """The latest single card. This card counts only if no other is mentioned beside it."""
    singles = [each for each in scope.mentions if each.sort in _CARDS and not each.is_group]
    if not singles:
        hint = 'say which card, or "this" for the card that the text is on'
        if scope.latest(lambda each: each.sort in _CARDS):
            hint = 'for several cards, say "them"'
        raise scope.misread(node, "has no card before it to stand for", hint)
    beside = {each.value: each for each in singles if each.clause == singles[-1].clause}
    others = [each for value, each in beside.items() if value != THIS]
    if len(others) > 1 and singles[-1].clause != scope.clause:
        first, second = (f"the {each.noun or each.sort}" for each in others[-2:])
        hint = (
            f'say "{first}" or "{second}"'
            if first != second
            else "split the sentence, so that it has one card"
        )
        raise Misread(
            node.start, f'"{scope.said(node)}" could be either of two cards', hint, "ambiguous-sentence"
        )
    if not others and scope.trigger and scope.subject != THIS:
        # "When a Unit attacks, discard this to destroy it."
        event = scope.trigger.particulars
        others = [each for each in singles if each.value in (event.first, event.second, event.source)]
        if others and not scope.is_this_spent and singles[-1].clause > others[-1].clause:
            message = f'"{scope.said(node)}" could be this card, or the one in the event'
            hint = f'say "this" or "that {others[-1].noun or "card"}"'
            raise Misread(node.start, message, hint, "ambiguous-sentence")
    return as_phrase(scope, node, (others or singles)[-1])


def they(scope: Scope, node: Node) -> NounPhrase:
    """ "They" is the latest other player if there is one. "Them" may be a later group of cards."""

    def is_player(each: Mention) -> bool:
        return each.sort in _PLAYERS and each.value != scope.you

    found = scope.latest(is_player) if node.role == "they" else None
    found = found or scope.latest(lambda each: is_player(each) or (each.is_group and each.sort in _CARDS))
    if not found and scope.where == "always":
        found = scope.latest(lambda each: each.sort == "player")
    if not found:
        raise scope.misread(node, "has no cards or player before it to stand for", "say which you mean")
    return as_phrase(scope, node, found, remaining=True)


def them(scope: Scope, node: Node) -> NounPhrase:
    """Cards, where only cards will do: those that were set out, or else the latest."""
    found = scope.latest(
        lambda each: each.is_pool or (each.is_described and node.kind != "rest")
    ) or scope.latest(lambda each: each.is_group and each.sort in _CARDS)
    if not found:
        hint = "first look at, reveal or choose some cards, or say which you mean"
        raise scope.misread(node, "has no cards before it to stand for", hint)
    return as_phrase(scope, node, found, remaining=True)


def their_player(scope: Scope, node: Node) -> Value:
    """Who "their" means."""
    if scope.actor != scope.you and not scope.test_depth and scope.subject is None:
        return scope.actor
    if found := scope.latest(
        lambda each: each.sort == "player" and not each.is_group and each.value != scope.you
    ):
        return found.value
    if scope.actor != scope.you or scope.where != "card":
        return scope.actor
    if found := scope.latest(lambda each: each.sort in _CARDS and not each.is_group and each.value != THIS):
        return Holder(found.value)
    raise scope.misread(node, "has no player before it to stand for", 'say "your", or name the player first')


def mentioned(scope: Scope, phrase: NounPhrase, verbs: list[str]) -> Mention | None:
    """For "that Unit" and "the trashed card". One that was called by this noun comes first."""
    sorts = {"card": _CARDS, "player": _PLAYERS, "target": (*_CARDS, "player")}[phrase.sort]

    def fits(each: Mention) -> bool:
        is_other = each.value not in (scope.you, THIS)
        return (
            each.sort in sorts
            and is_other
            and (each.verb in verbs or (not verbs and each.is_group == phrase.is_plural))
        )

    return (
        scope.latest(lambda each: fits(each) and bool(phrase.noun) and each.noun == phrase.noun)
        or scope.latest(lambda each: fits(each) and each.sort == phrase.sort)
        or scope.latest(fits)
    )
