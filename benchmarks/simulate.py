"""How fast `deckforge simulate` plays, how it scales, and how well the planner does."""

import json
import subprocess
import tempfile
from statistics import median
from typing import Any

from benchmarks.measure import DECKFORGE, ROOT, compare, peer, run_once

SIMULATE = (*DECKFORGE, "simulate", "--deck", str(ROOT), "--players", "4", "--format", "json")
GAMES, RUNS = 80_000, 9
PLANNER_SEED = 2002
"""The planner was tuned on other seeds."""


def _random_games(games: int, jobs: int) -> tuple[str, ...]:
    return (*SIMULATE, "--bot", "random", "--games", str(games), "--jobs", str(jobs))


def _output(command: tuple[Any, ...]) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def against_rlcard() -> None:
    """Our CPU time is the whole process's, and RLCard's is its loop's alone."""
    rlcard = (peer("rlcard==1.2.0"), ROOT / "benchmarks" / "with_rlcard.py")
    decisions = _output(_random_games(GAMES, 1))["decisions"]
    runs = [(run_once(_random_games(GAMES, 1)), _output(rlcard)) for _ in range(RUNS)]
    ours, theirs = median(decisions / cost.cpu for cost, _ in runs), median(rate for _, rate in runs)
    ratios = ", ".join(f"{decisions / cost.cpu / rate:.2f}" for cost, rate in runs)
    print(
        f"decisions per CPU second: {ours:,.0f}, RLCard {theirs:,.0f}, {ours / theirs:.2f} times ({ratios})"
    )


def on_two_cores() -> None:
    one, two = compare(_random_games(2 * GAMES, 1), _random_games(2 * GAMES, 2), runs=3)
    print(f"{2 * GAMES:,} games on one core: {one}; on two: {two}; {one.wall / two.wall:.2f} times")
    print(f"1,000 games on one core: {run_once(_random_games(1_000, 1))}")


def default_report() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print(f"the default report: {run_once((*SIMULATE, '--report', f'{folder}/balance.html'))}")


def planner() -> None:
    flags = ("--bot", "planner,careful", "--rotate", "--games", "800", "--seed", str(PLANNER_SEED))
    lead = _output((*SIMULATE, *flags))["bots"]["planner"]["lead"]
    print("the planner's lead over three careful bots: {value:.3f} ({low:.3f} to {high:.3f})".format(**lead))


def main() -> None:
    against_rlcard()
    on_two_cores()
    default_report()
    planner()


if __name__ == "__main__":
    main()
