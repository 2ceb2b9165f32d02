"""A record of any game: it replays to a game that can be told and recorded again, or is refused."""

import json
from functools import cache

from deckforge.engine.replay import ReplayError, replay
from deckforge.project.games import engine_of, replay_file
from deckforge.project.project import Project
from fuzz.common import refusing_politely, sample, write
from tests import ROOT
from tests.frozen import FROZEN_YAML

_MOVES = 25
_OWN_RULES = "tests/compatibility/format-1/duel"


@cache
def engine(deck):
    return engine_of(Project.open(deck))


def seeds():
    lines = [
        line
        for game in ("singularity", "chairman")
        for line in sample(f"tests/games/{game}/{game}.jsonl").splitlines()
    ][::3] + sample(f"{_OWN_RULES}/games.jsonl").splitlines()
    records = [record | {"moves": record["moves"][:_MOVES]} for record in map(json.loads, lines)]
    talk = [
        {"seat": 1, "say": "I offer to give you 2 points if you will vote for me", "to": 2},
        {"seat": "chairman", "timeout": True},
    ]
    return [*map(json.dumps, records), json.dumps({"ruleset": "chairman", "players": 3, "moves": talk})]


@refusing_politely
def check(text):
    decks = {"chairman": ROOT / "examples/chairman", "rules.yaml": ROOT / _OWN_RULES}
    rules = engine(next((deck for name, deck in decks.items() if name in text), FROZEN_YAML))
    for game in replay_file(rules, write("game.json", text)):
        if isinstance(game, ReplayError):
            assert game.state is None or game.state.story() is not None
            raise game
        assert all(event.text for event in game.story())
        assert replay(rules, json.loads(json.dumps(game.record()))).result() == game.result()
    return True
