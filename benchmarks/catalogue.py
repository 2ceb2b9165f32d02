"""A benchmark is a module of this package with a function `rows`, which yields `results.Row`s."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from benchmarks.measure import HERE
from benchmarks.results import Row

BY_NAME_ONLY = ("planner", "general_bots", "balance")
"""They take minutes."""


def names() -> list[str]:
    return sorted(path.stem for path in HERE.glob("*.py") if "\ndef rows(" in path.read_text("utf-8"))


def run(name: str) -> list[Row]:
    """In a new process, so that what one benchmark imports is not counted in the next one's memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_rows_of, name).result()


def _rows_of(name: str) -> list[Row]:
    return list(import_module(f"benchmarks.{name}").rows())
