"""How fast `deckforge simulate` plays, and how it scales."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, json_from, median_cost, run_once
from benchmarks.peers import peer
from benchmarks.results import Row, at_least
from tests.frozen import frozen_deck

SIMULATE = (*DECKFORGE, "simulate", "--deck", str(frozen_deck()), "--players", "4", "--format", "json")
GAMES, RUNS = 80_000, 5


def _random_games(games: int, jobs: int) -> tuple[str, ...]:
    return (*SIMULATE, "--bot", "random", "--games", str(games), "--jobs", str(jobs))


def rows() -> Iterator[Row]:
    alone, shared = _random_games(GAMES, 1), _random_games(GAMES, 2)
    decisions = json_from(shared)["decisions"]
    rounds = [(run_once(alone), json_from(peer("rlcard")), run_once(shared)) for _ in range(RUNS)]
    ones, rates, twos = zip(*rounds, strict=True)
    one, two = median_cost(ones), median_cost(twos)
    yield Row("1,000 games, one core", str(run_once(_random_games(1_000, 1))))
    yield Row(f"{GAMES:,} games, one core", str(one))
    yield Row(f"{GAMES:,} games, two cores", str(two))
    yield at_least("Time on one core ÷ time on two", one.wall / two.wall, 1.7)
    # Our CPU time is the whole process's, and RLCard's is its loop's alone.
    ours, theirs = decisions / one.cpu, median(rates)
    detail = f"{ours:,.0f} against {theirs:,.0f}"
    yield at_least("Decisions per CPU second ÷ RLCard's", ours / theirs, 1.25, detail=detail)

    with TemporaryDirectory() as folder:
        yield Row("The default report", str(run_once((*SIMULATE, "--report", f"{folder}/balance.html"))))
