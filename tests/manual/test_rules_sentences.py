"""Every example sentence is read and played, and every recipe is a whole game."""

import json
import re
from contextlib import chdir
from pathlib import Path
from random import Random

import pytest
import yaml

import deckforge
from deckforge.engine.scenarios import play_scenario
from tests.manual.own_games import (
    A_UNIT,
    add_cards,
    engine_for,
    played_out,
    random_games,
    recipe,
    sample_game,
)
from tests.manual.test_reference import page

PROSE = re.sub(r"```.*?```", "", page("rules-sentences.md"), flags=re.DOTALL)
SENTENCES = [text for text in re.findall(r"`([^`]+)`", PROSE) if text.endswith((".", "*"))]
NAMES = {text: f"Example {number}" for number, text in enumerate(SENTENCES)}
RECIPES = re.findall(r"^### (.*)", PROSE.partition("\n## Recipes")[2], re.MULTILINE)
ABILITIES = yaml.safe_load(Path(__file__).with_name("abilities.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Of the sample game, with a card for each sentence."""
    files = sample_game()
    add_cards(files, {name: text for text, name in NAMES.items()}, A_UNIT)
    add_cards(files, {"Scribe": "Discard a card: Gain 1 life."}, A_UNIT)
    with chdir(tmp_path_factory.mktemp("sample")):
        return engine_for(files)


def test_each_sentence_is_played_in_a_game_that_goes_on_to_its_end(engine):
    game = engine.game(deckforge.Setup())
    side = {"life": 8, "field": ["Bear"], "deck": ["Wolf", "Squire", "Medic"], "discard pile": ["Sapper"]}
    for seed, name in enumerate(NAMES.values()):
        state = game.start_at(
            {"seat 1": side | {"hand": [name, "Bolt"]}, "seat 2": side | {"hand": ["Bolt"]}}
        )
        state.apply(1, f"play {name}", Random(seed))
        played_out(state, seed)
    assert len(NAMES) > 200


@pytest.mark.parametrize("text", ABILITIES)
def test_the_ability_does_what_it_says(engine, text):
    script = json.loads(json.dumps(ABILITIES[text]).replace("This", NAMES[text]))
    for seat in ("seat 1", "seat 2"):
        script["position"].setdefault(seat, {}).setdefault("hand", []).append("Squire")
    play_scenario(engine, script)


@pytest.mark.parametrize("title", RECIPES)
def test_the_recipe_is_a_whole_game_whose_winner_varies(title):
    engine = engine_for(recipe(title))
    assert len({state.result().winners for state in random_games(engine, 12)}) > 1
    random_games(engine, 2, engine.read.tree.most)
