"""What a benchmark reports, and the table that shows it on the terminal and in the manual."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool | None = None
    """None where there is no target."""


def at_most(work: str, value: float, limit: float, unit: str = "", detail: str = "") -> Row:
    return Row(work, _figure(value, unit, detail), f"at most {limit:,g} {unit}".strip(), value <= limit)


def at_least(work: str, value: float, limit: float, unit: str = "", detail: str = "") -> Row:
    return Row(work, _figure(value, unit, detail), f"at least {limit:,g} {unit}".strip(), value >= limit)


def _figure(value: float, unit: str, detail: str) -> str:
    number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return " ".join(filter(None, (number, unit, detail and f"({detail})")))


def table(rows: Sequence[Row]) -> str:
    """Markdown, padded so that it reads as plain text too."""
    verdicts = {True: "yes", False: "**no**", None: ""}
    cells = [("Work", "Measured", "Target", "Met"), *((*row[:3], verdicts[row.met]) for row in rows)]
    columns = 4 if any(row.target for row in rows) else 2
    widths = [max(len(line[column]) for line in cells) for column in range(columns)]
    lines = [" | ".join(map(str.ljust, line, widths)) for line in cells]
    lines.insert(1, " | ".join("-" * width for width in widths))
    return "".join(f"| {line} |\n" for line in lines)


def with_table(page: str, name: str, rows: Sequence[Row]) -> str:
    """The page with a new table after the line `<!-- NAME -->`. One that lacks the line gets a section."""
    mark = f"<!-- {name} -->\n"
    if mark not in page:
        page += f"\n## {name}\n\n{mark}"
    return re.sub(rf"{mark}(?:\n(?:\|.*\n)+)?", lambda _: f"{mark}\n{table(rows)}", page)
