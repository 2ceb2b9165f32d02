"""`deckforge build --only sheets`, against protograf and Typst, and as a deck grows."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, Command, compare, workload
from benchmarks.peers import peer
from benchmarks.results import Row, at_least, at_most
from tests.frozen import frozen_deck


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")

        def build(deck: Path) -> Command:
            return (*DECKFORGE, "build", "--only", "sheets", "--deck", deck, "--out", out)

        (cost,) = compare(build(frozen_deck()), fresh=out)
        yield Row("Singularity, with backs and proofs", str(cost))

        small = workload(540, scratch)
        ours, protograf, typst = compare(
            build(small), peer("protograf", small), peer("typst", small, "pdf"), runs=3, fresh=out
        )
        yield Row("540 cards", str(ours))
        yield Row("540 cards, Typst", str(typst))
        yield Row("540 cards, protograf", str(protograf))
        yield at_most("540 cards: our CPU ÷ Typst's", ours.cpu / typst.cpu, 1)
        yield at_least("540 cards: protograf's CPU ÷ ours", protograf.cpu / ours.cpu, 20)

        large = workload(5_400, scratch)
        typst, ours = compare(peer("typst", large, "pdf"), build(large), fresh=out)
        size, typst_size = (path.stat().st_size / 1e6 for path in (out / "cards.pdf", large / "typst.pdf"))
        yield Row("5,400 cards", f"{ours}, a {size:.2f} MB file")
        yield Row("5,400 cards, Typst", f"{typst}, a {typst_size:.2f} MB file")
        yield at_most("5,400 cards: our CPU ÷ Typst's", ours.cpu / typst.cpu, 0.5)
        yield at_most("5,400 cards: our time ÷ Typst's", ours.wall / typst.wall, 1)
        yield at_most("5,400 cards: our file ÷ Typst's", size / typst_size, 1)
        yield at_most("5,400 cards: peak memory", ours.megabytes, 200, "MB")

        tenth, huge = compare(build(large), build(workload(54_000, scratch)), runs=3, fresh=out)
        yield Row("54,000 cards", str(huge))
        yield at_most("54,000 cards: time ÷ that of 5,400", huge.wall / tenth.wall, 11)
        yield at_most("54,000 cards: peak memory", huge.megabytes, 1000, "MB")
