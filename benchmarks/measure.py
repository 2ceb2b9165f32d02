"""Runs a command and reports what it cost."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
DECKFORGE = (sys.executable, "-m", "deckforge")
RUNS = 5

Command = tuple[str | Path, ...]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} s wall, {self.cpu:.2f} CPU s, {self.megabytes:.0f} MB"


def run_once(command: Command) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compare(*commands: Command, runs: int = RUNS) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy spell slows all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def peer(requirement: str) -> Path:
    """The Python of a virtual environment that holds only this package, so that its pins cannot move ours."""
    folder = ROOT / ".venv" / "peers" / requirement.partition("=")[0]
    if not (folder / ".ready").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", requirement], check=True)
        (folder / ".ready").touch()
    return folder / "bin/python"
