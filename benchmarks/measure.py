"""Runs a command and reports what it cost."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

HERE = Path(__file__).parent
DECKFORGE = (sys.executable, "-m", "deckforge")
RUNS = 5
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024

Command = tuple[str | Path, ...]


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Of the process and its children."""
    megabytes: float
    """The peak of the largest of them."""

    def __str__(self) -> str:
        return f"{self.wall:.2f} s, {self.cpu:.2f} CPU s, {self.megabytes:.0f} MB"


def run_once(command: Command, fresh: Path | None = None) -> Cost:
    """The folder `fresh` is removed first, so that the command finds no earlier output to reuse."""
    if fresh and fresh.exists():
        shutil.rmtree(fresh)
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    megabytes = usage.ru_maxrss * _MAXRSS_UNIT / 1e6
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)


def median_cost(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def compare(*commands: Command, runs: int = RUNS, fresh: Path | None = None) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy spell slows all alike."""
    rounds = [[run_once(command, fresh) for command in commands] for _ in range(runs)]
    return [median_cost(costs) for costs in zip(*rounds, strict=True)]


def json_from(command: Command) -> Any:
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def workload(cards: int, parent: str | Path) -> Path:
    """Made in another process, since Linux counts this one's peak memory towards every command's."""
    folder = Path(parent, f"{cards}-cards")
    subprocess.run([sys.executable, HERE / "make_deck.py", str(cards), folder], check=True)
    return folder
