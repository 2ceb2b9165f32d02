"""What is printed for a keyword or in a style, and what runs."""

import pytest

from deckforge.project.project import Project
from tests.own_rules import ORCHARD_RULES, edit, write_orchard

RIPE = "keywords:\n  Ripe N: {does: Gain <number> points., reminder: Gain N points. Gain 9 points.}\n"


@pytest.fixture
def gains(write):
    def check(text, points, more=""):
        write_orchard(f"  - {{name: Pear, text: '{text}'}}\n{more}")
        scenario = "name: Pear, position: {seat 1: {hand: [Pear, Plum]}, seat 2: {hand: [Plum]}}"
        write(
            "scenarios.yaml",
            f"- {{{scenario}, moves: [play Pear], expect: {{seat 1: {{points: {points}}}}}}}",
        )
        project = Project.open()
        return [each.fault for each in project.ruleset.scenarios(project.deck)] == [None]

    return check


@pytest.mark.parametrize(
    "text",
    [
        "{red:Gain} {underline:3 points}.",
        "Gain {strike:5 }3 po\u00adints.",
        "Gain 3 points. {reminder:Gain 9 points.}",
        "Ripe 3.",
    ],
)
def test_a_card_does_what_its_words_say(gains, text):
    assert gains(text, 3, RIPE)
    assert not gains(text, 0, RIPE)


def test_a_keyword_is_defined_in_one_place(run):
    write_orchard(RIPE, ORCHARD_RULES + "keywords:\n  Ripe N: Draw a card.\n")
    assert 'already a keyword called "Ripe N"' in run("lint", status=1).output


def test_a_change_to_what_it_does_is_a_change_to_the_rules():
    def fingerprint():
        project = Project.open()
        return project.ruleset.engine(project.deck).fingerprint

    write_orchard(RIPE)
    before = fingerprint()
    edit("cards.yaml", "Gain 9 points.", "Nine.")
    assert fingerprint() == before
    edit("cards.yaml", "Gain <number>", "Lose <number>")
    assert fingerprint() != before
