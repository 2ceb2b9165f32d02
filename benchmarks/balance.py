"""How long the duel's default balance report takes, and whether it finds planted cards."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, HERE
from benchmarks.results import Row, at_most

PLANTED = """
  - {name: Kraken, type: Creature, cost: 2, claw: 6, shell: 6}
  - {name: Pebble, type: Find, cost: 2, text: Look at your hand.}
"""


def _report(deck: Path) -> tuple[str, float, float]:
    """The cards that it names, and its wall and CPU seconds. The bots have yet to learn the game."""
    command = (*DECKFORGE, "simulate", "--deck", str(deck), "--report", "--jobs", "2", "--format", "json")
    environment = os.environ | {"XDG_CACHE_HOME": str(deck / "cache")}
    started, before = time.perf_counter(), os.times()
    cards = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, env=environment).stdout)[
        "cards"
    ]
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    named = "; ".join(f"{name} is {card['verdict']}" for name, card in cards.items() if card["verdict"])
    return named or "none", time.perf_counter() - started, cpu


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        deck = shutil.copytree(HERE.parent / "examples/duel", Path(folder, "duel"))
        named, wall, cpu = _report(deck)
        yield at_most("The duel's default report, two cores", wall, 120, "s", f"{cpu:.0f} CPU s")
        yield Row("Cards that it names", named, "none", named == "none")
        with (deck / "cards.yaml").open("a", encoding="utf-8") as cards:
            cards.write(PLANTED)
        named, _, _ = _report(deck)
        is_met = named == "Kraken is too strong; Pebble is useless"
        yield Row("Cards that it names, with two planted", named, "Kraken and Pebble", is_met)
