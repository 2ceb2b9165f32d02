"""`deckforge export`: pictures against Typst, on one core and on all, and sheets for a tabletop."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, Command, compare, workload
from benchmarks.peers import peer
from benchmarks.results import Row, at_most


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")

        def export(deck: Path, *arguments: str) -> Command:
            return (*DECKFORGE, "export", *arguments, "--deck", deck, "--out", out)

        deck = workload(54, scratch)
        typst, ours = compare(peer("typst", deck, "png"), export(deck, "png"), fresh=out)
        yield Row("54 cards to PNG", f"{ours}, {_size(out)}")
        yield Row("54 cards to PNG, Typst", f"{typst}, {_size(deck)}")
        yield at_most("54 cards to PNG: our CPU ÷ Typst's", ours.cpu / typst.cpu, 1.5)
        yield at_most("54 cards to PNG: our time ÷ Typst's", ours.wall / typst.wall, 1)

        deck, uses = workload(200, scratch), ("png --jobs 1", "png", "tts")
        costs = compare(*(export(deck, *use.split()) for use in uses), runs=3, fresh=out)
        yield from (Row(f"200 cards, `{use}`", str(cost)) for use, cost in zip(uses, costs, strict=True))


def _size(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.glob('*.png')) / 1e6:.1f} MB of files"
