"""Ebb & Claw: its scenarios hold and miss no card, its games end, and it prints cleanly."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from deckforge.engine.game import Setup
from deckforge.findings.finding import Source
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from deckforge.rules.scenarios import play_scenarios

DUEL = Path(__file__).parents[3] / "examples/duel"


@pytest.fixture(scope="module")
def duel():
    return Project.open(DUEL)


def failures(project):
    return [each.fault.message for each in project.ruleset.scenarios(project.deck) if each.fault]


def test_every_scenario_happens_as_written(duel):
    assert failures(duel) == []


def test_a_card_that_loses_its_text_fails_a_scenario(duel):
    scenarios = re.split(r"^(?=- name:)", (DUEL / "scenarios.yaml").read_text("utf-8"), flags=re.MULTILINE)

    def is_missed(blank):
        cards = tuple(card.with_fields(text=None) if card is blank else card for card in duel.deck.cards)
        engine = engine_of(Project.from_deck(replace(duel.deck, cards=cards)))
        own = Source(Path("scenarios.yaml"), "".join(each for each in scenarios if blank.name in each))
        return any(each.fault for each in play_scenarios(engine, own))

    with_rules = [card for card in duel.deck.cards if card.fields.get("text")]
    assert len(with_rules) >= 30
    assert [card.name for card in with_rules if not is_missed(card)] == []


def test_the_deck_has_no_warning_and_no_rule_that_is_not_printed(duel, run):
    run("lint --strict --deck", DUEL)
    assert "does" not in duel.deck.field_names


def test_every_game_is_over_by_nightfall(duel):
    game = duel.ruleset.engine(duel.deck).game(Setup())
    for seed in range(100):
        state = game.start(rng := Random(seed))
        state.play_at_random(rng)
        assert state.result().winners
        assert state.result().rounds <= 12
