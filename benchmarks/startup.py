"""What `deckforge --help` costs, and what it imports."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measure import DECKFORGE, compare
from benchmarks.results import Row

HEAVY_LIBRARIES = {
    *("reportlab", "pikepdf", "pypdfium2", "weasyprint", "pydyf"),
    *("PIL", "resvg_py", "uharfbuzz", "fontTools", "segno"),
    *("starlette", "uvicorn", "websockets", "watchfiles", "jinja2", "tinycss2"),
}


def imported_by(*arguments: str) -> set[str]:
    """The top-level packages that a command loads."""
    command = [sys.executable, "-X", "importtime", "-m", "deckforge", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}


def rows() -> Iterator[Row]:
    (cost,) = compare((*DECKFORGE, "--help"))
    yield Row("`--help`", str(cost))
    heavy = sorted(imported_by("--help") & HEAVY_LIBRARIES)
    yield Row("PDF, image and web libraries that it imports", ", ".join(heavy) or "none", "none", not heavy)
