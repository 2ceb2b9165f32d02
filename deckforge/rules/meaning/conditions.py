"""Reads what follows "if", "while" and "until"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from deckforge.rules.meaning import amounts, events, pronouns
from deckforge.rules.meaning.binding import group_of, holds_of, single
from deckforge.rules.meaning.glossary import CardNoun
from deckforge.rules.meaning.noun_phrase import NounPhrase, is_in
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import as_actor, belonging, pile, place
from deckforge.rules.meaning.properties import measure, property_test, quality_test, quantified
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField, GameSetting
from deckforge.rules.tree.values import (
    ACTIVE,
    ONE,
    THIS,
    TRUE,
    YOU,
    ZERO,
    Alone,
    Arithmetic,
    Comparison,
    Constant,
    EmptyPiles,
    EveryCard,
    FieldValue,
    Filtered,
    FirstOf,
    Found,
    HowMany,
    Named,
    Value,
    all_of,
    any_of,
    has_any,
    names_in,
    negated,
    same,
    sort_of,
)


def condition(scope: Scope, node: Node) -> Value:
    tests = []
    for test in node.all("test"):
        scope.clause += 1
        read = partial(_READERS[test.kind], scope, test)
        tests.append(scope.bound_test(read, None if node.has("or") else _found))
    scope.clause += 1
    return any_of(*tests) if node.has("or") else all_of(*tests)


def outcome(scope: Scope, node: Node) -> Value:
    """ "On a 5 or 6" and "On heads"."""
    bound = node.get("bound")
    return scope.bound(bound, amounts.that_much(scope, node)) if bound else _plain(scope, node)


def whose_turn(scope: Scope, node: Node) -> Value:
    """Whether it is that player's turn."""
    if other := node.get("thing"):
        return scope.bound_test(lambda: same(ACTIVE, _any(scope, other)))
    if node.has("your", "their"):
        return same(ACTIVE, scope.you if node.has("your") else pronouns.their_player(scope, node))
    return TRUE


def _any(scope: Scope, node: Node) -> Value:
    phrase = thing(scope, node)
    return single(
        scope, replace(phrase, quantity="a", is_plural=False) if phrase.quantity == "all" else phrase
    )


def _found(test: Value, name: Named) -> Value:
    match test:
        case Comparison(">", HowMany(group), Constant(0)):
            return Found(group, name)
    return test


def _exists(scope: Scope, phrase: NounPhrase, group: Value) -> Value:
    """So that "it" can follow "if there is a Unit…" or "if there is exactly one"."""
    if phrase.known is None and (
        phrase.quantity in ("a", "the") or (phrase.quantity, phrase.count) == ("exactly", ONE)
    ):
        scope.mention(FirstOf(group, phrase.sort), phrase.sort, phrase.noun)
    elif phrase.is_plural and phrase.quantity != "no":
        scope.mention(group, phrase.sort, phrase.noun, is_group=True, is_described=True)
    return holds_of(phrase, group)


def _each_listed(scope: Scope, node: Node, test: Callable[[NounPhrase], Value]) -> Value:
    """ "A Unit and a Spell" asks after each."""
    return all_of(*(test(thing(scope, each)) for each in node.all("thing")))


def _plain(scope: Scope, node: Node) -> Value:
    if term := node.get("CONDITION"):
        return negated(substituted(scope.sense(term), {YOU: scope.actor}), node.has("not"))
    found = scope.latest(lambda each: each.verb == "flip")
    if not found:
        raise scope.misread(node, "has no coin before it", 'start with "Flip a coin."')
    return negated(same(found.value, Constant(1 if node.has("heads", "win") else 2)), node.has("not"))


def _guessed(scope: Scope, node: Node) -> Value:
    """Whether the latest card has the name, the suit or the like that was named."""
    guess = scope.latest(lambda each: each.verb in ("name", "guess") and isinstance(each.sort, CardField))
    if guess is None or not isinstance(guess.sort, CardField):
        raise scope.misread(node, "has no guess before it", 'start with a sentence like "Name a card."')
    card = single(scope, thing(scope, node.need("thing")) if node.has("thing") else pronouns.it(scope, node))
    return negated(same(FieldValue(guess.sort, card), guess.value), node.has("wrong"))


def _there_is(scope: Scope, node: Node) -> Value:
    if not (holding := node.get("holding")):
        return _each_listed(
            scope, node.need("things"), lambda phrase: _exists(scope, phrase, group_of(scope, phrase))
        )
    if counter := holding.get("COUNTER"):
        return _as_many(
            scope, holding, measure(scope, counter, single(scope, thing(scope, holding.need("one_thing"))))
        )
    return _as_many(scope, holding, amounts.empty_piles(scope, holding))


def _as_many(scope: Scope, node: Node, number: Value) -> Value:
    phrase = quantified(scope, node.need("quantity"))
    return substituted(holds_of(phrase, ZERO), {HowMany(ZERO): number})


def _is(scope: Scope, node: Node) -> Value:
    quality, is_negated = node.need("quality"), node.has("not")

    def test(phrase: NounPhrase) -> Value:
        if not quality.has("in", "on"):
            return negated(quality_test(scope, quality, single(scope, phrase)), is_negated)
        if phrase.known == THIS and quality.has("zone") and not is_negated:
            scope.works_in += (scope.sense(quality.need("zone").need("ZONE")),)
        if phrase.known is not None or phrase.source is not None or phrase.quantity == "all":
            return negated(is_in(single(scope, phrase, EveryCard()), place(scope, quality)), is_negated)
        return negated(
            _exists(scope, phrase, group_of(scope, replace(phrase, source=place(scope, quality)))), is_negated
        )

    return _each_listed(scope, node.need("things"), test)


def _possesses(scope: Scope, node: Node) -> Value:
    subject = thing(scope, node.need("thing"))
    owner, mentions = single(scope, subject), scope.mentions
    if wanted := node.get("property"):
        outer, scope.is_asking = scope.is_asking, True
        test = scope.bound_test(lambda: property_test(scope, wanted, subject, owner))
        scope.is_asking = outer
    elif subject.sort == "card":
        raise scope.misread(node, "says that a card has cards", "name a player")
    else:
        things = node.need("things")
        test = as_actor(
            scope,
            owner,
            lambda: _each_listed(
                scope, things, lambda cards: _exists(scope, cards, belonging(scope, node, cards, owner))
            ),
        )
        if scope.mention_of(THIS):
            # In "When this enters play, if you control a Beast, it gains…", "it" is still this card.
            scope.mentions = mentions
    return negated(test, node.has("not"))


def _it_costs(scope: Scope, node: Node) -> Value:
    card = single(scope, thing(scope, node.need("thing")))
    return scope.bound(node.need("bound"), FieldValue(scope.field(node, "cost", "price"), card))


def _compares(scope: Scope, node: Node) -> Value:
    value = amounts.amount(scope, node.need("amount"))
    sort = sort_of(value)
    if bound := node.get("bound"):
        test = scope.bound(bound, value)
        if node.has("reach") and isinstance(test, Comparison) and test.operator == "==":
            test = replace(test, operator="<=" if test.right == ZERO else ">=")
    elif choice := node.get("choice"):
        test = same(value, amounts.choice(scope, choice, sort))
    elif node.has("on", "off"):
        if not isinstance(sort, GameSetting) or sort.form != "switch":
            raise scope.misread(
                node.need("amount"), "is not a setting that is on or off", "compare it with a value"
            )
        test = Comparison("!=" if node.has("on") else "==", value, Constant(0, sort))
    else:
        test = same(
            Arithmetic("%", amounts.number(scope, node.need("amount")), Constant(2)),
            Constant(node.has("odd") + 0),
        )
    return negated(test, node.has("not"))


def _empty(scope: Scope, node: Node) -> Value:
    return negated(has_any(pile(scope, node.need("zone"))), not node.has("not"))


def _zone_has(scope: Scope, node: Node) -> Value:
    source = pile(scope, node.need("zone"))
    return _each_listed(
        scope, node.need("things"), lambda cards: _exists(scope, cards, group_of(scope, cards, source))
    )


def _pile_gone(scope: Scope, node: Node) -> Value:
    meant: CardNoun = scope.sense(node.need("NAME"))
    zone = amounts.empty_piles(scope, node)
    assert isinstance(zone, EmptyPiles)
    return negated(has_any(Filtered(zone.pile, meant.member, meant.test)), not node.has("not"))


def _time(scope: Scope, node: Node) -> Value:
    if ordinal := node.get("ORDINAL"):
        test = same(amounts.clock(node), scope.number(ordinal))
    else:
        test = whose_turn(scope, node.need("whose_turn"))
    return negated(test, node.has("not"))


def _done_this_way(scope: Scope, action: Node) -> Value:
    """ "If you discarded 2 Treasures this way"."""
    form = events.word_form(scope, action)
    earlier = form and scope.latest(lambda each: each.verb == form[0].verb and each.sort == "card")
    if not earlier:
        raise scope.misread(action, "has nothing before it to stand for", 'say "if you do"')
    group = earlier.value if earlier.is_group else Alone(earlier.value)
    cards = next((each for each in action.walk() if each.role == "things"), None)
    if cards is None:
        return has_any(group)
    phrase = thing(scope, cards)
    return holds_of(phrase, phrase.among(group))


def _happened(scope: Scope, node: Node) -> Value:
    """It must have happened in this turn."""
    action, mentions = node.need("action"), scope.mentions
    scope.doubt += 2
    if not events.word_form(scope, action) and action.kind not in ("gain", "lose", "pay", "enter", "leave"):
        raise scope.misread(
            node,
            "is not a condition that can be checked",
            'say it like "if you have played a Spell this turn"',
        )
    if node.has("this way"):
        return negated(_done_this_way(scope, action), node.has("not"))
    found = events.pattern(scope, thing(scope, node.need("thing")), action)
    scope.mentions = (
        tuple(each for each in scope.mentions if not names_in(each.value) & names_in(found.particulars))
        or mentions
    )
    times = HowMany(events.so_far(scope, found))
    wanted = next((each for each in action.walk() if each.role == "quantity" and each.has("count")), None)
    test = (
        _as_many(scope, action._replace(children=(wanted,)), times)
        if wanted
        else Comparison(">", times, ZERO)
    )
    return negated(test, node.has("not"))


_READERS: dict[str, Callable[[Scope, Node], Value]] = {
    "test": _plain,
    "toss": _plain,
    "guessed": _guessed,
    "there_is": _there_is,
    "is_": _is,
    "possesses": _possesses,
    "it_costs": _it_costs,
    "compares": _compares,
    "rolled": lambda scope, node: scope.bound(node.need("bound"), amounts.that_much(scope, node)),
    "empty": _empty,
    "zone_has": _zone_has,
    "pile_gone": _pile_gone,
    "piles_gone": lambda scope, node: _as_many(scope, node, amounts.empty_piles(scope, node)),
    "time": _time,
    "happened": _happened,
}
