"""Exports 200 cards as pictures, on one core and on all, and as sheets for a tabletop."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.make_deck import write_deck
from benchmarks.measure import DECKFORGE, compare
from deckforge.press.raster import cores

CARDS = 200


def main() -> None:
    with TemporaryDirectory() as folder:
        write_deck(CARDS, Path(folder))
        runs = {
            "png, 1 core": ("png", "--jobs", "1"),
            f"png, {cores()} cores": ("png",),
            f"tts, {cores()} cores": ("tts",),
        }
        commands = ((*DECKFORGE, "export", *arguments, "--deck", folder) for arguments in runs.values())
        for label, cost in zip(runs, compare(*commands, runs=3), strict=True):
            print(f"{CARDS} cards, {label}: {cost}")
