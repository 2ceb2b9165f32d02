"""What the readers of each kind of workbook's formatting share."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from deckforge import limits
from deckforge.deck import number_formats
from deckforge.deck.spreadsheets.sheet import CellLook, Row, TextRun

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


class CellFont(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    shift: int = 0
    """1 if raised, and -1 if lowered."""


class CellStyle(NamedTuple):
    font: CellFont = CellFont()
    code: str = GENERAL


Spans = Sequence[tuple[str, CellFont]]


class WorkAllowance:
    """A small file can give many cells one text of many spans, or have a great many filters."""

    def __init__(self) -> None:
        self._left = 2 * limits.SHEET_CELLS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise RuntimeError("too much formatting")


class Formatting:
    """Of one sheet, filled in by a reader. `Sheet` explains most of it."""

    def __init__(self, rows: Sequence[Row] = ()) -> None:
        self.stored = {
            row.number: [cell if isinstance(cell, str) else "" for cell in row.cells] for row in rows
        }
        """By row number. A tick is blank here, as it has no look."""
        self.width = max(map(len, self.stored.values()), default=0)
        self.finished = False
        self.damaged = False
        """Whether a style or a format code could not be used."""
        self.unshown: set[tuple[int, int]] = set()
        self.looks: dict[tuple[int, int], CellLook] = {}
        self.hidden_rows, self.filtered_rows, self.hidden_columns = set[int](), set[int](), set[int]()
        self.merges: list[tuple[int, int, int, int]] = []
        self.formulas: set[tuple[int, int]] = set()

    def mark_filtered(self, top: int, bottom: int) -> None:
        """A file does not say why a row is hidden, but one under a filter's headings is likely its work."""
        self.filtered_rows |= {row for row in self.hidden_rows if top < row <= bottom}
        self.hidden_rows -= self.filtered_rows


def built_in_code(number: int) -> str:
    """Excel's files give the commonest formats by number alone."""
    return _BUILT_IN.get(number, GENERAL)


def look_of_text(stored: str, style: CellStyle, spans: Spans = ()) -> CellLook | None:
    """None if it is plain. Without spans it is all in its cell's font. Raises BadValue for a bad code."""
    if not spans and style.code == GENERAL and not style.font.shift:
        return look_of_shown(stored, stored, style.font)
    spans = spans or [(stored, style.font)]
    before, hole, after = number_formats.shown_text("\0", style.code).partition("\0")
    runs = _runs([(before, style.font), *(spans if hole else ()), (after, style.font)])
    return None if runs == (TextRun(stored),) else CellLook(runs)


@lru_cache(maxsize=4096)
def look_of_number(stored: str, style: CellStyle, number: float, from_1904: bool = False) -> CellLook | None:
    """None if it is plain. Raises BadValue for a bad code."""
    code = GENERAL if style.code.lower() in ("general", "@") else style.code
    is_stored = stored == f"{number:.15g}"
    # Excel would shorten a long serial number to 1.23457E+11, which nobody means.
    if code == GENERAL and is_stored and number.is_integer() and abs(number) < 1e15:
        return look_of_shown(stored, stored, style.font)
    text = number_formats.shown(number, code, from_1904=from_1904)
    is_needed = is_stored and text != stored and not number_formats.is_date(code)
    return look_of_shown(stored, text, style.font, code if is_needed else "")


def look_of_shown(stored: str, text: str, font: CellFont, code: str = "") -> CellLook | None:
    if text == stored and not (font.bold or font.italic or font.struck):
        return None
    return CellLook((TextRun(text, font.bold, font.italic, font.struck),) if text else (), code)


def _runs(spans: Spans) -> tuple[TextRun, ...]:
    """As few as can be, without space at either end."""
    runs = [
        TextRun(
            "".join(text.translate(_SHIFTED[font.shift]) if font.shift else text for text, font in alike),
            *how,
        )
        for how, alike in groupby((span for span in spans if span[0]), lambda span: span[1][:3])
    ]
    inked = [n for n, run in enumerate(runs) if not run.text.isspace()]
    if not inked:
        return ()
    runs = runs[inked[0] : inked[-1] + 1]
    runs[0] = TextRun(runs[0].text.lstrip(), *runs[0][1:])
    runs[-1] = TextRun(runs[-1].text.rstrip(), *runs[-1][1:])
    return tuple(runs)
