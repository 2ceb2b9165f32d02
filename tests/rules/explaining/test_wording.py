import dataclasses
import typing

import pytest

from deckforge.rules.explaining.naming import UNWORDED
from deckforge.rules.explaining.steps import ability_in_words, steps_in_words
from deckforge.rules.explaining.wording import TreeWording, on_one_line, reading_in_words
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.tree import steps, values
from tests.own_rules import ARENA, opened

AMBIGUOUS = "Destroy a Unit with attack at most the number of Units in your field."


def worded(text):
    texts = opened(ARENA).deck.compiled.read.texts
    whole, _ = texts.text(TextScope(texts.game, "card"), text, None)
    say = TreeWording((whole.steps, tuple(whole.abilities)), texts.game.cards)
    abilities = [ability_in_words(say, each.ability) for each in whole.abilities]
    return " ".join(on_one_line([*steps_in_words(say, whole.steps), *abilities]))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Draw two cards.", "Draw 2 cards, one at a time."),
        ("Discard a card.", "Choose a card from your hand: [Discard it.]"),
        (
            "Each opponent sacrifices a Unit.",
            "For each opponent, in turn order: [That player chooses a Unit card in their field: "
            "[That player sacrifices it.]]",
        ),
        (
            "Destroy an exhausted enemy Unit with attack 3 or less.",
            "Choose an exhausted Unit card in an opponent's field whose attack is at most 3: [Destroy it.]",
        ),
        (
            "Sacrifice a Unit. Gain life equal to its health.",
            "Choose a Unit card in your field: [Sacrifice it.] "
            "You gain life equal to the sacrificed card's health.",
        ),
        (
            "Deal 3 damage to any target.",
            "Choose a card in any player's field other than this card, or a player: [Deal 3 damage to it.]",
        ),
        (
            "Your other Units have +1 attack.",
            "Each Unit card in your field other than this card has its attack raised by 1.",
        ),
        ("Players can't gain life.", "No player can gain life."),
        (
            "Opponents can't play Spells during your turn.",
            "An opponent cannot play a Spell card, while this is your turn.",
        ),
        (
            "If you would take damage, prevent 1 of that damage.",
            "When a player would deal damage to you, first: [The amount becomes that amount minus 1.]",
        ),
        (
            "Pay 2 mana: Draw a card.",
            "An ability, for when the rules let you use one: "
            "[As a cost, which must be paid in full before going on: [Pay 2 mana.] Draw a card.]",
        ),
        (
            "Look at the top 3 cards of your deck. Put one into your hand and discard the rest.",
            "Look at the top 3 cards of your deck, in secret. "
            "Choose one of the looked-at cards: [Put it into your hand.] "
            "Discard each of the looked-at cards other than the moved card.",
        ),
    ],
)
def test_a_text_is_worded_with_its_defaults_spelt_out(text, meaning):
    assert worded(text) == meaning


def test_two_cards_that_are_chosen_have_different_names():
    text = worded("A Unit you control deals damage equal to its attack to an enemy Unit.")
    assert "The chosen card deals as much damage to the second chosen card" in text


def test_a_number_that_is_fixed_now_and_used_later_is_noted():
    assert 'Note the number of this turn, and call this "that number".' in worded(
        "A Unit becomes exhausted until your next turn."
    )


def test_the_readings_of_an_ambiguous_sentence_are_worded_apart():
    texts = opened(ARENA).deck.compiled.read.texts
    with pytest.raises(Unreadable) as refusal:
        texts.text(TextScope(texts.game, "card"), AMBIGUOUS, None)
    assert sorted(map(reading_in_words, refusal.value.readings)) == [
        "Choose a Unit card in any player's field whose attack is at most "
        "the number of Unit cards in your field: [Destroy it.]",
        "Choose a Unit card in your field whose attack is at most "
        "the number of Unit cards in any player's field: [Destroy it.]",
    ]


def node_classes():
    bases = (values.Value, steps.Instruction, steps.Ability)
    classes = {each for module in (values, steps) for each in vars(module).values() if isinstance(each, type)}
    return sorted((each for each in classes if issubclass(each, bases) and each not in bases), key=repr)


def some(kind):
    """A value of this type, as plain as can be."""
    tree = opened(ARENA).deck.compiled.read.tree
    card = values.Named(9, "card")
    given = {
        values.Value: card,
        values.Named: card,
        steps.Ability: steps.StandingRule(()),
        steps.Occasion: steps.Occasion("word", tree.words[0]),
        steps.Word: tree.words[0],
        steps.ZoneKind: tree.zones[1],
        steps.CounterKind: tree.counters[0],
        steps.CardField: tree.fields[0],
        values.GameSetting: values.GameSetting("goal", "number"),
        int: 1,
        bool: False,
        str: "==",
    }
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind in given:
        return given[kind]
    if origin is typing.Literal:
        return arguments[0]
    if origin in (tuple, frozenset):
        return origin()
    if arguments:
        return some(arguments[0])
    hints = typing.get_type_hints(kind)
    needed = [each.name for each in dataclasses.fields(kind) if each.default is dataclasses.MISSING]
    return kind(*(some(hints[name]) for name in needed))


def in_words(node):
    say = TreeWording((node, node))
    if isinstance(node, values.Value):
        return say.value(node)
    passages = (
        [ability_in_words(say, node)] if isinstance(node, steps.Ability) else steps_in_words(say, (node,))
    )
    return " ".join(on_one_line(passages))


@pytest.mark.parametrize("kind", node_classes(), ids=lambda kind: kind.__name__)
def test_every_kind_of_node_has_a_wording(kind):
    assert UNWORDED not in in_words(some(kind)).casefold()


@pytest.mark.parametrize("base", [values.Value, steps.Instruction, steps.Ability])
def test_a_node_with_no_wording_is_noticed_and_does_not_crash(base):
    assert UNWORDED in in_words(base()).casefold()
