"""A deck with a rules file, in lint and the commands beside it."""

import json
from pathlib import Path

import jsonschema
import pytest

from deckforge.lint.linting import lint
from deckforge.project.project import Project
from tests.own_rules import ORCHARD_RULES, edit, write_orchard

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'


def faults(*submissions):
    return [
        (each.code, each.place.source.path.name, each.place.text) for each in lint(None, submissions).findings
    ]


def explained(name):
    project = Project.open()
    return project.ruleset.language(project.deck).explain(project.deck.card(name))[1:]


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("**Gain** *two* points.", "Gain 2 points."),
        ("Gain 2 {points}.", "Gain 2 points."),
        ("Gain {points}{points}.", "Gain 2 points."),
        ("Gain 1 point for each **[[Apple]]** on the table.", "Gain 1 point for each Apple on the table."),
        ("Gain 2 points. *(They count at the end.)*", "Gain 2 points."),
    ],
)
def test_marks_icons_and_references_mean_what_their_words_do(write, marked, plain):
    write("art/icons/points.svg", ICON)
    write_orchard(f"  - {{name: Marked, text: '{marked}'}}\n  - {{name: Plain, text: '{plain}'}}\n")
    assert Project.open().deck.findings == ()
    assert explained("Marked") == explained("Plain") != []


def test_the_caret_finds_a_word_inside_marks():
    write_orchard("  - {name: Pear, text: 'Gain **2 pionts**.'}\n")
    assert faults() == [("unknown-sentence", "cards.yaml", "pionts")]


def test_text_in_a_linked_spreadsheet_runs_and_a_fault_names_its_cell(write):
    write_orchard()
    write("cards.yaml", "game: {ruleset: rules.yaml}\nsource: {file: cards.csv, link: true}\n")
    write(
        "cards.csv", 'name,copies,text\nApple,4,"Draw a card, then gain 2 points."\nPear,1,Gain 2 pionts.\n'
    )
    assert [(each.code, each.place.cell) for each in Project.open().deck.findings] == [
        ("unknown-sentence", "C3")
    ]
    assert [step.text for step in explained("Apple")[0].under] == ["1. Draw a card.", "2. You gain 2 points."]


def test_a_submitted_sentence_is_marked_in_its_own_file_and_accepted_once_mended(run, write):
    write_orchard()
    write("pear.yaml", "name: Pear\nsize: 3\ntext: Gain 2 points, then darw a card.\n")
    assert faults("pear.yaml") == [("unknown-sentence", "pear.yaml", "darw")]
    run("accept --strict pear.yaml", status=1)
    edit("pear.yaml", "darw", "draw")
    run("accept pear.yaml")
    assert explained("Pear")[0].under[1].text == "2. Draw a card."


def test_naming_the_rules_file_lints_the_deck(write):
    write_orchard("  - {name: Pear, text: Gain 2 pionts.}\n")
    assert faults("rules.yaml") == faults(write("scenarios.yaml", "")) == faults() != []


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("  - Draw a card #2 and gain 1 point.", "lost-text", "makes the rest of the line a comment"),
        ("  - each player: Choose one: draw a card; or gain 1 point.", "syntax", 'holds ": "'),
        ("  - **Draw** a card.", "syntax", 'starts with "*"'),
        ("  - [[Apple]] is drawn.", "syntax", 'starts with "["'),
        ("  -Draw a card.\n  - each player:\n      - Draw a card.", "syntax", "a dash needs a space"),
        ("  - each player:\n    Draw a card.\n  - each player:\n      - Draw a card.", "syntax", "no colon"),
    ],
)
def test_a_slip_of_yaml_in_the_rules_is_named_first(line, code, message):
    write_orchard(rules=ORCHARD_RULES.replace("  - Each player draws 2 cards.", line))
    first, *others = Project.open(tolerant=True).deck.findings
    assert (first.code, first.place.source.path.name) == (code, "rules.yaml") and message in first.message
    assert "syntax" not in {each.code for each in others}


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("  - name: Pear\n    text: Choose one: draw a card; or gain 1 point.\n", 'holds ": "'),
        ("  - name: Pear\n    text: Draw a card #2 and gain 1 point.\n", "a comment"),
        ("  - {name: Pear, text: Draw a card, then gain 1 point.}\n", "is not a key with a value"),
        ("  - name: Pear\n    text: [Draw a card, then gain 1 point.]\n", "must be text"),
    ],
)
def test_a_slip_of_yaml_in_a_cards_text_is_named(card, message):
    write_orchard(card)
    assert any(message in each.message for each in lint().findings)


def test_a_comma_between_square_brackets_does_not_cut_a_sentence():
    text = "Each opponent draws a card, then gains 1 point."
    write_orchard(f"  - {{name: Pear, does: [{text}]}}\n  - {{name: Fig, does: '{text}'}}\n")
    assert explained("Pear") == explained("Fig") != []


def test_fix_mends_the_rules_file(run):
    write_orchard(rules=ORCHARD_RULES.replace("- Shuffle all", "- **Shuffle** all"))
    run("lint --fix")
    assert '  - "**Shuffle** all cards into the deck."\n' in Path("rules.yaml").read_text("utf-8")


def test_cards_lists_the_games_own_fields(run):
    write_orchard()
    assert run("cards").stdout.split()[:4] == ["Name", "Copies", "Size", "Text"]


def test_diff_shows_what_changed_in_the_rules(run, write):
    write_orchard()
    for name in ("cards.yaml", "rules.yaml"):
        write(f"old/{name}", Path(name).read_bytes())
    assert "rules" not in run("diff old").stdout
    edit("rules.yaml", "most points", "fewest points")
    assert "    - winner: most points\n    + winner: fewest points\n" in run("diff old").stdout
    assert json.loads(run("diff old --format json").stdout)["rules"][1] == "+ winner: fewest points"


@pytest.mark.parametrize(
    ("ruleset", "is_valid"), [("rules.yaml", True), ("my/Game.YML", True), ("rules", False)]
)
def test_the_schema_takes_a_file_for_the_ruleset(run, ruleset, is_valid):
    validator = jsonschema.Draft7Validator(json.loads(run("schema").stdout))
    assert (
        validator.is_valid({"game": {"ruleset": ruleset}, "cards": [{"name": "A", "does": "X"}]}) == is_valid
    )
