"""No text of a deck's becomes code, or is taken for a pattern."""

import ast
import json
from random import Random

import pytest

import deckforge as df
from deckforge.rules.compiling.unit import Unit
from tests.rules.running.small_games import Play, engine_for, spell, unit
from tests.rules.running.whole_games import FOLDERS, engine_of

HOSTILE = [
    '"); open("made", "w"); ("',
    "'+__import__('os').mkdir('made')+'",
    "{0.__class__} {first} %s %(x)s",
    "@frame \\N{x} \\",
    "seat 1",
    "done",
]
RULES = """
players: 2
settings: {%s: {one of: [globals, locals]}}
zones: {shared: {exec: hidden}, each player: {lambda: private, yield: "open, in play"}}
counters: {each player: [eval]}
words:
  import <a card from your lambda>: Put it into your yield. Do its text.
setup: Shuffle all cards into the exec. Deal 3 cards to each player.
turn:
  up to one of: %s
ends when: the round number is 5
winner: most eval
"""


def hostile_game():
    cards = {name: spell("Gain 1 eval.") for name in HOSTILE} | {"os system": unit("Gain 2 eval.")}
    options = {name: "Import a card." if at % 2 else "Gain 1 eval." for at, name in enumerate(HOSTILE)}
    return engine_for(RULES % ("builtins", json.dumps(options)), cards, copies=1)


def words_of(engine):
    """Every name in the generated code, which must hold no text."""
    nodes = list(ast.walk(ast.parse(engine.game(df.Setup()).program.source)))
    constants = {type(node.value) for node in nodes if isinstance(node, ast.Constant)}
    assert constants <= {int, bool, type(None)}
    return {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}


@pytest.mark.parametrize("name", FOLDERS)
def test_a_games_code_holds_only_numbers(name):
    assert "zones" in words_of(engine_of(name))


def test_hostile_names_stay_names(tmp_path):
    engine, told = hostile_game(), set()
    assert not words_of(engine) & {"exec", "eval", "globals", "locals", "builtins", "os", "open"}
    for seed in range(10):
        state = Play(engine, seed=seed).state
        state.play_at_random(Random(seed))
        assert df.replay(engine, state.record()).story() == state.story()
        told |= {card for event in state.story() for card in event.cards}
    assert told >= {*HOSTILE} and list(tmp_path.iterdir()) == []


def test_code_with_text_in_it_is_never_run(monkeypatch):
    monkeypatch.setattr(Unit, "cited", lambda unit, citation: "'text'")
    with pytest.raises(AssertionError, match="holds text"):
        engine_for(
            "players: 1\ncounters: {shared: [gold]}\nsetup: {repeat 2 times: Add 1 to the gold.}", {"A": {}}
        ).game(df.Setup())
