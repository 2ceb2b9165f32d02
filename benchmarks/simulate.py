"""How fast `deckforge simulate` plays, how it scales, and how well the planner does."""

import json
import subprocess
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import DECKFORGE, ROOT, compare, run_once
from benchmarks.peers import peer
from benchmarks.results import Row

SIMULATE = (*DECKFORGE, "simulate", "--deck", str(ROOT), "--players", "4", "--format", "json")
GAMES, RUNS = 80_000, 3
PLANNER_SEED = 2002
"""The planner was tuned on other seeds."""


def _random_games(games: int, jobs: int) -> tuple[str, ...]:
    return (*SIMULATE, "--bot", "random", "--games", str(games), "--jobs", str(jobs))


def _output(command: tuple[Any, ...]) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def rows() -> Iterator[Row]:
    decisions = _output(_random_games(GAMES, 1))["decisions"]
    # Our CPU time is the whole process's, and RLCard's is its loop's alone.
    runs = [(run_once(_random_games(GAMES, 1)), _output(peer("rlcard"))) for _ in range(RUNS)]
    ours, theirs = median(decisions / cost.cpu for cost, _ in runs), median(rate for _, rate in runs)
    yield Row("Decisions per CPU second", f"{ours:,.0f}: {ours / theirs:.2f} times RLCard's {theirs:,.0f}")

    one, two = compare(_random_games(GAMES, 1), _random_games(GAMES, 2), runs=RUNS)
    yield Row("1,000 games, one core", str(run_once(_random_games(1_000, 1))))
    yield Row(f"{GAMES:,} games, one core", str(one))
    yield Row(f"{GAMES:,} games, two cores", f"{two}: {one.wall / two.wall:.2f} times as fast")

    with TemporaryDirectory() as folder:
        yield Row("The default report", str(run_once((*SIMULATE, "--report", f"{folder}/balance.html"))))

    flags = ("--bot", "planner,careful", "--rotate", "--games", "800", "--seed", str(PLANNER_SEED))
    lead = _output((*SIMULATE, *flags))["bots"]["planner"]["lead"]
    figure = "{value:.2f} points a game ({low:.2f} to {high:.2f})".format(**lead)
    yield Row("The `planner`'s lead over three `careful` bots", figure)
