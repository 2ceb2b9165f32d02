"""Sentences as people type them in cards.yaml."""

import subprocess
import sys
from pathlib import Path

import pytest

from deckforge.findings.finding import Source
from deckforge.games.singularity.sentences.suggestions import samples
from deckforge.lint.fixes import fixed_text
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from tests.frozen import frozen_deck
from tests.games.singularity.decks import TRACKS, ban, event, project_of, tech
from tests.games.singularity.sentences.fans import fans_project


def deck_with(lines, rules="{}"):
    text = (
        f"game: {{ruleset: singularity}}\nrules: {rules}\ncards:\n- name: Idea\n  kind: technology\n{lines}\n"
    )
    return Project.from_source(Source(Path("cards.yaml").absolute(), text))


def effects_of(project):
    return project.deck.cards[0].fields["effects"]


def test_a_sentence_prints_as_written():
    (card,) = deck_with("  effects:\n    - extra turn\n    - Draw **2** cards").deck.cards
    assert card.fields["styled_rule"] == "Whoever plays this takes **another turn**.\nDraw **2** cards"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[When this is banned, add 3 bio.]", ["When this is banned, add 3 bio."]),
        ("[If bio is 9, Add 3 bio, extra_turn]", ["If bio is 9, Add 3 bio", "extra_turn"]),
        (
            "[Draw 2 cards., Draw a card, then discard one.]",
            ["Draw 2 cards.", "Draw a card, then discard one."],
        ),
        ("[Choose one: add 2 bio, or draw 2 cards.]", ["Choose one: add 2 bio, or draw 2 cards."]),
    ],
)
def test_a_comma_in_brackets_is_named_and_mended(typed, meant):
    deck = deck_with(f"  effects: {typed}").deck
    (finding,) = deck.findings
    assert (finding.code, finding.place.line, finding.severity) == ("split-sentence", 6, "error")
    assert finding.message.startswith("the comma after")
    source = finding.place.source
    mended = Project.from_source(Source(source.path, fixed_text(source, [finding])[0]))
    assert (mended.deck.findings, effects_of(mended)) == ((), meant)


@pytest.mark.parametrize(
    "typed", ["[Draw a card, Add 2 bio]", "[Draw a card, extra turn]", "[extra turn, draw a card]"]
)
def test_a_comma_between_two_effects_is_left_alone(typed):
    project = deck_with(f"  effects: {typed}")
    assert (project.deck.findings, len(effects_of(project))) == ((), 2)


def test_a_colon_needs_no_quotes():
    assert effects_of(deck_with("  effects:\n    - Choose one: add 2 bio, or draw a card.")) == [
        "Choose one: add 2 bio, or draw a card."
    ]
    listed = deck_with("  effects:\n    - Choose one:\n      - Add 2 bio.\n      - Draw a card.")
    assert (listed.deck.findings, effects_of(listed)) == ((), ["Choose one:\n• Add 2 bio.\n• Draw a card."])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Draw 2 crads.", '"Draw 2 cards."'),
        ("extra trun", 'did you mean "extra_turn"?'),
        ("Reverse the turn order.", "turns always go to the left"),
        ("You win the game.", "only the tracks end the game"),
        ("If this would be banned, draw a card instead.", '"This cannot be banned."'),
        ("Requires Internet.", "goes under requires"),
        ("The nano Catastrophe cannot happen.", "{prevent_catastrophe: nano}"),
        ("The Singularity needs 3 more bio.", '"The Singularity needs 2 more points on each track."'),
        ('"*(Only a reminder.)*"', "says nothing that can run"),
    ],
)
def test_what_cannot_run_is_an_error_that_says_what_would(typed, said):
    (finding,) = deck_with(f"  effects:\n    - {typed}").deck.findings
    assert (finding.code, finding.severity, finding.place.line) == ("unknown-effect", "error", 7)
    assert said in f"{finding.message} {finding.hint}"


def test_sentences_speak_of_the_decks_own_tracks():
    lines = "  effects: [Add 2 art for each war Technology in play.]"
    assert deck_with(lines, "{tracks: [art, war, trade]}").deck.findings == ()
    (finding,) = deck_with("  effects: [Draw a card.]", "{tracks: [a / b, 'c: d', $e]}").deck.findings
    assert "sentences cannot speak of tracks called" in finding.message


def test_lint_says_to_move_a_text_that_would_run_and_the_text_never_does():
    cards = [
        tech("Clear", text="Draw 2 cards."),
        event("Vague", text="Everyone feels uneasy."),
        ban("Law", "bio"),
    ]
    project = project_of(cards, hand=1, target=5)
    hints = {each.card: each.hint for each in project.ruleset.check(project.deck).findings}
    assert hints["clear"].startswith("move it to effects")
    assert "flavor" in hints["vague"]
    assert engine_of(project).script is None


def test_every_sample_is_listed_among_the_phrases():
    project = fans_project()
    _, *topics = project.ruleset.language(project.deck).phrases()
    assert {topic.text: [each.text for each in topic.under] for topic in topics} == samples(TRACKS)


def test_a_card_is_explained():
    project = fans_project()
    title, lasting = project.ruleset.language(project.deck).explain(project.deck.card("Martyr"))
    assert (title.text, lasting.text) == ("Martyr", "Its lasting rules")
    assert "3" in str(lasting.under)


def test_a_deck_without_sentences_never_loads_the_language():
    code = (
        "import sys, deckforge.cli.lint; from deckforge.project.project import Project;"
        "from deckforge.verifying.verification import verify_project;"
        f"project = Project.open({str(frozen_deck())!r}); project.ruleset.check(project.deck);"
        "verify_project(project);"
        "print([name for name in sys.modules if name.startswith(('deckforge.rules.', 'lark'))])"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "[]\n"
    )
