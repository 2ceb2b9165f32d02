import json
import re
from pathlib import Path

import pytest

from deckforge.project.games import language_of
from deckforge.project.project import Project
from deckforge.rules.explaining.naming import UNWORDED
from deckforge.rules.explaining.wording import on_one_line
from tests.own_rules import (
    ARENA,
    DECK_BUILDER,
    EXAMPLES,
    ORCHARD_RULES,
    copy_rules_and_cards,
    opened,
    write_orchard,
)


def test_a_card_is_explained_step_by_step_with_the_words_that_it_uses(run):
    write_orchard("  - {name: Pear, text: 'Gain 1 point. Each opponent draws a card.'}\n")
    assert run("explain --card pear").stdout == (
        "Pear\n"
        '  "Gain 1 point. Each opponent draws a card."\n'
        "\n"
        "When you play it\n"
        "  1. You gain 1 point.\n"
        "  2. For each opponent, in turn order:\n"
        "       That player draws a card.\n"
        "\n"
        "The game's words that it uses\n"
        "  To draw a card:\n"
        "    Put the top card of the deck into your hand.\n"
    )


def test_a_keyword_is_explained_with_the_card_that_has_it(run):
    shown = run("explain --card Sentinel --deck", ARENA).stdout
    assert "Armor 1:" in shown and "The amount becomes that amount minus this card's Armor." in shown


def test_a_card_with_no_text_shows_the_rules_that_speak_of_it(run):
    shown = run("explain --card 'queen of spades' --deck", EXAMPLES[0]).stdout
    assert "gain 13 points" in shown and "Two of Clubs" not in shown


def test_a_card_that_cannot_be_read_shows_its_own_finding(run):
    write_orchard("  - {name: Pear, text: Gain 2 pionts.}\n  - {name: Fig, text: Wither.}\n")
    result = run("explain --card Pear")
    assert '"pionts" is not a word' in result.stderr and "Wither" not in result.stderr
    assert "does nothing in play" in result.stdout


def test_a_text_that_no_rule_runs_is_pointed_out(run):
    write_orchard()
    assert "never happen" not in run("explain --card Apple").stdout
    write_orchard(rules=ORCHARD_RULES.replace(" Do its text.", ""))
    assert 'No rule says "do its text"' in run("explain --card Apple").stdout


def test_what_cannot_be_explained_is_refused_with_the_reason(run, write):
    write_orchard("  - {name: Quince, copies: 0, text: Gain 1 point.}\n")
    assert "not in the game" in run("explain --card Quince").stdout
    assert 'did you mean "Apple"?' in run("explain --card Aple", status=1).stderr
    assert "in quotes" in run("explain --card Big Apple", status=2).stderr
    write("cards.yaml", "cards: [{name: Apple}]")
    assert "print-only" in run("phrases", status=1).stderr


@pytest.mark.parametrize("deck", [ARENA, DECK_BUILDER, *EXAMPLES], ids=lambda deck: deck.name)
def test_every_card_of_every_game_is_explained_in_words(deck):
    project = opened(deck)
    language = language_of(project)
    for card in project.deck.cards:
        text = " ".join(on_one_line(language.explain(card)))
        assert text.startswith(card.name)
        assert UNWORDED not in text.casefold() and not re.search(r"\w\(|[{}]|\bNone\b", text), text


def test_phrases_lists_the_games_names_and_leaves_out_what_it_cannot_say(run):
    write_orchard()
    shown = run("phrases").stdout
    assert "Zones: deck (shared, hidden); table (shared, open); hand (each player's, private)" in shown
    assert "  Draw 2 cards.\n" in shown and "  Lose 1 point.\n" in shown
    assert "enters play" not in shown and "cost 1 less" not in shown


@pytest.mark.parametrize("deck", [ARENA, EXAMPLES[0]], ids=lambda deck: deck.name)
def test_every_phrase_works_on_a_card(run, deck):
    _, *topics = json.loads(run("phrases --format json --deck", deck).stdout)
    sentences = [each["text"] for topic in topics for each in topic["under"]]
    assert len(sentences) > 25
    copy_rules_and_cards(deck)
    cards = (f"  - {json.dumps({'name': f'Trial {n}', 'text': text})}\n" for n, text in enumerate(sentences))
    with Path("cards.yaml").open("a", encoding="utf-8") as file:
        file.writelines(cards)
    assert [each.message for each in Project.open().deck.findings if each.code.endswith("-sentence")] == []
