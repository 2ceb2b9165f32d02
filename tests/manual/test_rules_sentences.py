"""Every example sentence is read and played, and every recipe is a whole game."""

import re
from random import Random

import pytest

import deckforge
from tests.manual.own_games import A_UNIT, add_cards, engine_for, files_in, played_out, random_games, sample_game, section
from tests.manual.test_reference import page

PAGE = "rules-sentences.md"
PROSE = re.sub(r"```.*?```", "", page(PAGE), flags=re.DOTALL)
SENTENCES = [text for text in re.findall(r"`([^`]+)`", PROSE) if text.endswith((".", "*"))]
RECIPES = re.findall(r"^### (.*)", PROSE.partition("\n## Recipes")[2], re.MULTILINE)


def test_each_sentence_is_played_as_a_card_of_the_sample_game():
    files, names = sample_game(), [f"Example {number}" for number in range(len(SENTENCES))]
    add_cards(files, dict(zip(names, SENTENCES, strict=True)), A_UNIT)
    game = engine_for(files).game(deckforge.Setup(players=3))
    side = {"life": 12, "field": ["Bear"], "deck": ["Wolf", "Squire", "Medic"], "discard pile": ["Sapper"]}
    for seed, name in enumerate(names):
        seats = {f"seat {seat}": side | {"hand": ["Bolt", *[name] * (seat == 1)]} for seat in (1, 2, 3)}
        state = game.start_at(seats)
        state.apply(1, f"play {name}", Random(seed))
        played_out(state, seed)
    assert len(names) > 200


@pytest.mark.parametrize("title", RECIPES)
def test_the_recipe_is_a_whole_game_that_anyone_can_win(title):
    engine = engine_for(files_in(section(PAGE, "Recipes")) | files_in(section(PAGE, title)))
    games = random_games(engine, 12)
    assert len({state.result().winners for state in games}) > 1
    random_games(engine, 2, engine.read.tree.most)
