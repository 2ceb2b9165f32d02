import json
from pathlib import Path

import pytest
import yaml

from deckforge.engine.scenarios import play_scenario
from tests.rules.meaning.arena import arena_with

CASES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8"))
SEATS = {"you": "seat 1", "they": "seat 2"}


def text_of(case):
    return case.get("spell") or case.get("unit") or case["held"]


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    cards = [
        {"name": f"Trial{number}", "type": "Spell" if "spell" in case else "Unit", "text": text_of(case)}
        | {"cost": 0, "attack": 1, "health": 5, "copies": 1}
        for number, case in enumerate(CASES)
    ]
    return arena_with(tmp_path_factory.mktemp("arena"), cards)


def test_every_text_is_read(arena):
    assert [finding.message for finding in arena.deck.findings] == []


@pytest.mark.parametrize("number", range(len(CASES)), ids=[text_of(case)[:60] for case in CASES])
def test_a_text_does_what_it_says(arena, number):
    case = json.loads(json.dumps(CASES[number]))
    you = case.setdefault("you", {})
    you.setdefault("field" if "unit" in case else "hand", []).append({"Trial": case.get("marks", {})})
    script = {
        "position": {SEATS.get(key, key): case[key] for key in (*SEATS, "turn", "rolls") if key in case},
        "moves": ["play Trial", *case.get("moves", [])] if "spell" in case else case.get("moves", []),
        "expect": {SEATS.get(key, key): value for key, value in case["then"].items()},
    }
    script = json.loads(json.dumps(script).replace("Trial", f"Trial{number}"))
    state = play_scenario(arena.ruleset.engine(arena.deck), script | {"expect": {}})
    assert state.observe(script["expect"]) == script["expect"]
