"""Whether talk matters to Chairman's computer players."""

import json
import subprocess
from collections.abc import Iterator
from typing import Any

from benchmarks.measure import DECKFORGE
from benchmarks.results import Row
from tests import ROOT

SIMULATE = (*DECKFORGE, "simulate", "--deck", str(ROOT / "examples/chairman"), "--format", "json")
LINEUP = ("--bot", "treacherous,loyal,reciprocating", "--rotate", "--games", "240", "--seed", "1993")


def _estimates(players: int, *flags: str) -> Any:
    command = (*SIMULATE, *LINEUP, "--players", str(players), *flags)
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["estimates"]


def _percent(share: dict[str, float]) -> str:
    return f"{share['value']:.0%} ({share['low'] * 100:.0f}–{share['high'] * 100:.0f})"


def rows() -> Iterator[Row]:
    for players in (3, 4, 6):
        talking, silent = _estimates(players), _estimates(players, "--set", "talk=none")
        goal, cheats, others = (
            talking["endings"]["goal"],
            talking["votes_for_cheats"],
            talking["votes_for_others"],
        )
        figure = f"{_percent(goal)} with talk, {_percent(silent['endings']['goal'])} without"
        yield Row(f"{players} players reach the goal", figure, "most games, with talk", goal["low"] > 0.5)
        figure = f"{_percent(cheats)}, against {_percent(others)} for anyone else"
        yield Row(
            f"{players} players: votes for a known cheat", figure, "fewer", cheats["high"] < others["low"]
        )
