"""What the readers of each kind of workbook's formatting share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from deckforge.deck import number_formats
from deckforge.deck.findings import BadValue
from deckforge.deck.spreadsheets.sheet import Look, Row, Run

GENERAL = "General"
_SHIFTED = {
    1: str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    -1: str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
# Excel shows these dates in the order of the reader's country, which no file records.
_LOCAL_DATES = (14, *range(27, 32), *range(34, 37), *range(50, 59))
_BUILT_IN = dict.fromkeys(_LOCAL_DATES, "yyyy-mm-dd") | {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    **dict.fromkeys((20, 32), "h:mm"),
    **dict.fromkeys((21, 33), "h:mm:ss"),
    # Nor is the currency of 5 to 8, 42 and 44 known, unless the file spells their codes out.
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
}


class Font(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    shift: int = 0
    """1 if raised, and -1 if lowered."""


class Style(NamedTuple):
    font: Font = Font()
    code: str = GENERAL


Spans = Iterable[tuple[str, Font]]
PLAIN = Style()


@dataclass
class Formatting:
    """Of one sheet, filled in by a reader. Its fields are explained in `Sheet`."""

    rows: Mapping[int, Row]
    known: bool = False
    looks: dict[tuple[int, int], Look] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    filtered_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)
    formulas: set[tuple[int, int]] = field(default_factory=set)
    unusable_code: bool = False

    def __post_init__(self) -> None:
        self.width = max((len(row.cells) for row in self.rows.values()), default=0)

    def stored(self, row: int, column: int) -> str:
        """The cell's text in `rows`. A tick has none, as it has no look."""
        cell: Any = self.rows[row].cell(column) if row in self.rows else ""
        return cell if isinstance(cell, str) else ""

    def add_text(self, row: int, column: int, spans: Spans, code: str = GENERAL) -> None:
        if code != GENERAL:
            spans = list(spans)
            try:
                before, hole, after = number_formats.shown_text("\0", code).partition("\0")
            except BadValue:
                self.unusable_code = True
            else:
                spans = [(before, spans[0][1]), *(spans if hole else ()), (after, spans[-1][1])]
        self.add(row, column, _runs(spans))

    def add_number(self, row: int, column: int, number: float, style: Style, from_1904: bool = False) -> None:
        text, code = (
            self.stored(row, column),
            GENERAL if style.code.lower() in ("general", "@") else style.code,
        )
        is_stored = text == f"{number:.15g}"
        # Excel would shorten a long serial number to 1.23457E+11, which nobody means.
        if code != GENERAL or (is_stored and not (number.is_integer() and abs(number) < 1e15)):
            try:
                text = _shown(number, code, from_1904)
                is_stored = is_stored and not number_formats.is_date(code)
            except BadValue:
                self.unusable_code = True
        self.add(row, column, (Run(text, *style.font[:3]),) if text else (), code if is_stored else "")

    def add(self, row: int, column: int, runs: tuple[Run, ...], code: str = "") -> None:
        stored = self.stored(row, column)
        if runs != (Run(stored),):
            self.looks[row, column] = Look(runs, "" if runs and runs[0].text == stored else code)

    def mark_filtered(self, top: int, bottom: int) -> None:
        """A file does not say why a row is hidden, but one under a filter's headings is likely its work."""
        self.filtered_rows |= {row for row in self.hidden_rows if top < row <= bottom}
        self.hidden_rows -= self.filtered_rows


def built_in_code(number: int) -> str:
    """Excel's files give the commonest formats by number alone."""
    return _BUILT_IN.get(number, GENERAL)


@lru_cache(maxsize=4096)
def _shown(number: float, code: str, from_1904: bool) -> str:
    return number_formats.shown(number, code, from_1904=from_1904)


def _runs(spans: Spans) -> tuple[Run, ...]:
    """As few as can be, without space at either end."""
    runs = [
        Run(
            "".join(text.translate(_SHIFTED[font.shift]) if font.shift else text for text, font in alike),
            *how,
        )
        for how, alike in groupby((span for span in spans if span[0]), lambda span: span[1][:3])
    ]
    inked = [n for n, run in enumerate(runs) if not run.text.isspace()]
    if not inked:
        return ()
    runs = runs[inked[0] : inked[-1] + 1]
    runs[0] = Run(runs[0].text.lstrip(), *runs[0][1:])
    runs[-1] = Run(runs[-1].text.rstrip(), *runs[-1][1:])
    return tuple(runs)
