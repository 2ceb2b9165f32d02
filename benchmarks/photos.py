"""A deck of phone photos: what the whole build costs, and how large its files are."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, HERE, compare, run_once
from benchmarks.results import Row, at_most


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        out, jpegs, pngs = (Path(scratch, name) for name in ("out", "jpegs", "pngs"))
        build = (*DECKFORGE, "build", "--out", out, "--deck")
        subprocess.run([sys.executable, HERE / "make_photos.py", "100", jpegs], check=True)
        cost = run_once((*build, jpegs), fresh=out)
        yield Row("100 photos, everything", str(cost))
        yield at_most("100 photos: peak memory", cost.megabytes, 500, "MB")
        yield at_most("100 photos: `cards.pdf`", (out / "cards.pdf").stat().st_size / 1e6, 60, "MB")
        yield Row("100 photos: `rulebook.pdf`", f"{(out / 'rulebook.pdf').stat().st_size / 1e6:.1f} MB")

        subprocess.run([sys.executable, HERE / "make_photos.py", "5", pngs, "png"], check=True)
        sheets = (*build, pngs, "--only", "sheets")
        five, one = compare(sheets, (*sheets, "--cards", "View 0"), runs=3, fresh=out)
        yield at_most("A 12-megapixel PNG with alpha", (five.cpu - one.cpu) / 4, 1.2, "CPU s")
