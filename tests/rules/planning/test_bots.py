import os
from pathlib import Path
from random import Random

import pytest

from deckforge.rules.planning import learning
from tests.rules.planning.games import FOOD, PICNIC, game_in, write_deck

WASPS = {"Cake": "Gain 3 points.", "Wasp": "Each opponent gains 3 points."}
MATCHES = """
format: 1
players: 2
counters:
  shared: {matches: 6}
turn:
  - one of:
      one: Subtract 1 from the matches.
      two: Subtract 2 from the matches.
      three: Subtract 3 from the matches.
  - If the matches are 0, you win the game.
"""


def moves_with(game, hand, bot):
    state = game.start_at({"deck": [hand[0]], "seat 1": {"hand": hand[1:]}})
    return {game.engine.bots[bot](state.view(1), Random(seed)) for seed in range(10)}


@pytest.mark.parametrize(("winner", "best"), [("most", "play Cake"), ("fewest", "play Wasp")])
def test_the_learner_finds_out_which_cards_help_whichever_way_points_count(monkeypatch, winner, best):
    monkeypatch.setattr(learning, "MOVES", 60_000)
    game = game_in(write_deck(".", PICNIC.replace("most points", f"{winner} points"), WASPS, copies=6))
    assert moves_with(game, ["Cake", "Wasp"], "learner") == {best}


def test_the_planner_sees_a_win_that_the_learner_cannot():
    game = game_in(write_deck(".", MATCHES, {"Box": ""}))
    view, bots = game.start_at({"matches": 3}).view(1), game.engine.bots
    assert {bots["planner"](view, Random(seed)) for seed in range(10)} == {"three"}
    assert {bots["learner"](view, Random(seed)) for seed in range(10)} != {"three"}


def test_a_game_is_learnt_once_and_again_when_its_cards_change_or_the_cache_is_spoilt(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    lessons, learn = [], learning.learn
    monkeypatch.setattr(learning, "learn", lambda *given: lessons.append(learn(*given)) or lessons[-1])

    def lesson(texts):
        game = game_in(write_deck(".", PICNIC, texts))
        return game.engine.tutor.lesson(game)

    assert lesson(FOOD) == lesson(FOOD)
    assert len(lessons) == 1
    (path,) = Path(os.environ["XDG_CACHE_HOME"]).rglob("*.json")
    for spoilt in ("[1, 2", '{"a": 1}', "[0, 0, []]", '[1, 1, [[["done"], "x"]]]', "[1, 1, [[[], NaN]]]"):
        path.write_text(spoilt)
        assert lesson(FOOD) == lessons[0]
    lesson(FOOD | WASPS)
    assert len(lessons) == 7


def test_a_cache_that_cannot_be_written_only_costs_time(monkeypatch, write):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "")))
    game = game_in(write_deck(".", PICNIC, WASPS))
    assert moves_with(game, ["Cake", "Wasp"], "planner") <= {"play Cake", "play Wasp", "done"}
