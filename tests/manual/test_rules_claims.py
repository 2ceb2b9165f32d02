"""Where the pages about the rules language say what will happen, it does."""

from pathlib import Path

import pytest
import yaml

from deckforge.engine.scenarios import play_scenario
from tests.manual.own_games import (
    A_UNIT,
    add_cards,
    add_rules,
    engine_for,
    files_in,
    recipe,
    sample_game,
    sample_with,
)
from tests.manual.test_reference import page

PAGES = ("rules-file.md", "rules-sentences.md")
CLAIMS = yaml.safe_load(Path(__file__).with_name("claims.yaml").read_text("utf-8"))
WORDS = " ".join(word for name in PAGES for word in page(name).split())


def files_for(claim):
    if "recipe" in claim:
        return recipe(claim["recipe"])
    return sample_with(claim["with"]) if "with" in claim else sample_game()


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim["says"][:50])
def test_the_page_is_right(claim):
    assert claim["says"] in WORDS
    files = files_for(claim)
    add_rules(files, claim.get("add", {}))
    add_cards(files, claim.get("cards", {}), A_UNIT)
    add_cards(files, claim.get("spells", {}), {"type": "Spell"})
    script = {key: claim[key] for key in ("players", "position", "moves", "expect") if key in claim}
    play_scenario(engine_for(files), script)


@pytest.mark.parametrize("name", PAGES)
def test_the_scenario_on_the_page_goes_as_it_expects(name):
    (scenario,) = yaml.safe_load(files_in(page(name))["scenarios.yaml"])
    del scenario["name"]
    play_scenario(engine_for(sample_game()), scenario)
