"""How long `deckforge verify` takes on games with a rules file, as a whole process."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, compare
from benchmarks.results import Row, at_most
from tests import ROOT

GAMES = {"The deck-builder": "tests/games/dominion", "The duel": "examples/duel"}


def rows() -> Iterator[Row]:
    """Each run fails unless every card and ending is proved."""
    for work, folder in GAMES.items():
        with TemporaryDirectory() as scratch:
            deck = shutil.copytree(
                ROOT / folder, Path(scratch, "deck"), ignore=shutil.ignore_patterns("build")
            )
            command = (*DECKFORGE, "verify", "--deck", deck)
            (first,) = compare(command, runs=3, fresh=deck / "build")
            (again,) = compare(command, runs=3)
            games = (json.loads(path.read_bytes()) for path in (deck / "build/witnesses").iterdir())
            moves = [len(game["moves"]) for game in games]
            detail = (
                f"{len(moves)} games, of {median(moves):.0f} moves in the median and {max(moves)} at most"
            )
            yield at_most(work, first.cpu, 20, "CPU s", detail)
            yield at_most(f"{work}, memory", first.megabytes, 300, "MB")
            yield Row(f"{work}, again", f"{again.cpu:.2f} CPU s")
