"""A grid of cells, whichever kind of file it came from, and places in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import DeckError, Finding, Place, Source, shown_path

Kind = Literal["text", "workbook", "records"]
_BETWEEN = " │ "
_SHOWN_OF_A_CELL = 60
_LINE_ENDS = re.compile(r"[\r\n]+")


class Row(NamedTuple):
    number: int
    """As a spreadsheet program shows it."""
    line: int
    """In the file, where a cell may take several."""
    cells: list[Any]
    """Text as typed, a bool, or a list or dict of those. A blank is ""."""

    def cell(self, column: int) -> Any:
        return self.cells[column] if column < len(self.cells) else ""


class TextRun(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


class CellLook(NamedTuple):
    """How a cell is shown, where that is not just its plain stored value."""

    runs: tuple[TextRun, ...]
    """The whole text that is shown, which may be none. Raised and lowered digits are Unicode's."""
    number_format: str = ""
    """For a number that is no date or time: a code with which `number_formats.shown` gives that text."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass(frozen=True, eq=False)
class Sheet:
    path: Path
    kind: Kind
    name: str
    rows: list[Row]
    """Without the blank ones."""
    headings: list[str] | None = None
    """Given where the file has keys rather than a header row."""
    hidden: bool = False
    faults: list[tuple[int, int, str]] = field(default_factory=list)
    """The row number and column of each formula without a value, and what it has instead."""
    looks: dict[tuple[int, int], CellLook] = field(default_factory=dict)
    """By row number and column from 0. A plain cell has none."""
    looks_known: bool = True
    """False if some of a workbook's formatting could not be read."""
    unshown: frozenset[tuple[int, int]] = frozenset()
    """The cells whose format could not be followed."""
    is_bare_list: bool = False
    """Whether it is a list of plain words beside other lists, which version 1 does not see."""
    hidden_rows: frozenset[int] = frozenset()
    """Hidden by hand. Only those that are in `rows`."""
    filtered_rows: frozenset[int] = frozenset()
    """Hidden by a filter, as far as can be told. None is in `hidden_rows` too."""
    hidden_columns: frozenset[int] = frozenset()
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)
    """The top row's number, the left column, the bottom row's number and the right column."""
    formulas: frozenset[tuple[int, int]] = frozenset()
    """The row number and column of each cell that holds one."""

    @cached_property
    def source(self) -> SheetSource:
        parts, starts, position, line = list[str](), {}, 0, 1
        for row in self.rows:
            position += row.line - line
            shown = [_LINE_ENDS.sub("↵", spelling(cell)[:_SHOWN_OF_A_CELL]) for cell in row.cells]
            offsets = []
            for text in shown:
                offsets.append(position)
                position += len(text) + len(_BETWEEN)
            starts[row.line] = (row.number, [*offsets, position])
            position -= len(_BETWEEN)
            parts += ("\n" * (row.line - line), _BETWEEN.join(shown))
            line = row.line
        return SheetSource(self.path, "".join(parts), kind=self.kind, sheet=self.name, starts=starts)

    def span(self, row: Row, column: int) -> tuple[int, int]:
        offsets = self.source.starts[row.line][1]
        column = min(column, len(offsets) - 2)
        return offsets[column], offsets[column + 1] - len(_BETWEEN)

    def place(self, row: Row, column: int = 0) -> Place:
        return Place(self.source, *self.span(row, column))


@dataclass(frozen=True, eq=False, repr=False)
class SheetSource(Source):
    """Its text is not the file's, but each row on a line, for findings to quote."""

    kind: Kind = "text"
    sheet: str = ""
    starts: dict[int, tuple[int, list[int]]] = field(default_factory=dict)
    """For each line, the row's number and the offsets of its cells."""

    def _row_and_column(self, offset: int) -> tuple[int, int]:
        line = self.line_and_column(offset)[0]
        number, offsets = self.starts.get(line, (line, [0]))
        return number, max(bisect_right(offsets, offset), 1)

    def column_at(self, offset: int) -> int:
        return self._row_and_column(offset)[1]

    def cell_at(self, offset: int) -> str:
        row, column = self._row_and_column(offset)
        if self.kind == "records":
            return f"{self.sheet} entry {row}".strip()
        return f"{self.sheet}!" * (self.kind == "workbook") + f"{column_letters(column - 1)}{row}"

    def describe(self, offset: int) -> str:
        if self.kind == "text":
            return f"{super().describe(offset)} (cell {self.cell_at(offset)})"
        return f"{self.name}:{self.cell_at(offset)}"


def column_letters(column: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@lru_cache(maxsize=1024)
def column_number(letters: str) -> int:
    """0 for A, and 26 for AA."""
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(letters[:-4:-1].upper())) - 1


def too_many(path: Path, limit: int, things: str) -> DeckError:
    return unreadable(path, f"has more than the limit of {limit:,} {things}", "split the deck", "limit")


def unreadable(path: Path, message: str, hint: str, code: str = "bad-spreadsheet") -> DeckError:
    return DeckError(Finding(code, f"{shown_path(path)} {message}", Place(Source(path, "")), hint))
