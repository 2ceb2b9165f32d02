"""Opens a file of any kind, and finds each sheet's headings and rows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.values import number_or_text, spelling
from deckforge.deck.spreadsheets.delimited import read_delimited
from deckforge.deck.spreadsheets.records import read_json, read_yaml_records
from deckforge.deck.spreadsheets.sheet import Row, Sheet, column_letters, too_many, unreadable
from deckforge.deck.spreadsheets.vocabulary import meaning_of, role_of
from deckforge.deck.spreadsheets.workbook import read_workbook
from deckforge.files.folder import PICTURE_SUFFIXES, read_bytes
from deckforge.files.source import decode, encoding_doubts
from deckforge.findings.finding import BadValue, Finding, Place
from deckforge.names import fold

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WEB_PAGE = re.compile(r"\s*<(!doctype|html|\?xml|table)", re.IGNORECASE)
_ROWS_ABOVE_A_HEADER = 30
_STRAY_NULS = 3  # More, and it is no text file.
_NAME_THE_ENCODING = (
    "save it as CSV UTF-8, or import it with --encoding: cp1250 for Central Europe, cp1251 for Cyrillic, "
    "mac_roman, shift_jis, gbk…"
)
_LONGEST_HEADING = 50
_KINDS = "save your cards as CSV, TSV, XLSX, ODS, JSON or YAML"


@dataclass(frozen=True, eq=False)
class Listing:
    """The part of a sheet that lists cards."""

    sheet: Sheet
    header: Row | None
    columns: dict[str, int]
    """By heading. One that is blank or repeated has been given a heading of its own."""
    rows: list[Row]

    @property
    def name_column(self) -> int | None:
        return next((column for heading, column in self.columns.items() if role_of(heading) == "name"), None)

    def column_for(self, role: str) -> int | None:
        """By its heading alone."""
        found = [(meaning_of(h)[1], column) for h, column in self.columns.items() if meaning_of(h)[0] == role]
        return min(found)[1] if found else None

    def place_of(self, heading: str) -> Place:
        """That of the heading, or of the first row where there are none."""
        return self.sheet.place(self.header or self.rows[0], self.columns[heading])

    def values(self, heading: str) -> list[Any]:
        """Without the blanks."""
        column = next((n for other, n in self.columns.items() if fold(other) == fold(heading)), None)
        return [] if column is None else [cell for row in self.rows if (cell := row.cell(column)) != ""]


def read_sheets(path: Path, encoding: str | None = None, doubts: list[Finding] | None = None) -> list[Sheet]:
    """Goes by a file's content where its name may mislead. Adds to `doubts` if the encoding is a guess."""
    try:
        data, suffix = read_bytes(path, limits.YAML_BYTES), path.suffix.lower()
        if data.startswith(_WORKBOOK_STARTS):
            return read_workbook(path, data)
        source = decode(path, data, encoding, _NAME_THE_ENCODING)
    except BadValue as fault:
        raise unreadable(path, fault.message, fault.hint, fault.code) from None
    if source.text.count("\0") > _STRAY_NULS or data.startswith(b"%PDF") or _WEB_PAGE.match(source.text):
        raise unreadable(path, "is not a spreadsheet", _KINDS)
    if doubts is not None and not encoding:
        doubts += encoding_doubts(source, _NAME_THE_ENCODING)
    if suffix in (".yaml", ".yml"):
        return read_yaml_records(source)
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\[\s*)?\{\s*"', source.text):
        return read_json(source)
    return [read_delimited(source)]


def find_listing(sheet: Sheet, header_row: int | None, version: int) -> Listing:
    rows, header = sheet.rows, None
    if len(rows) > limits.SHEET_ROWS:
        raise too_many(sheet.path, limits.SHEET_ROWS, "rows")
    if sheet.headings is None and rows:
        given = (row for row in rows if row.number == header_row)
        evidence = _evidence if version == 1 else _fuller_evidence
        header = _find_header(rows, evidence) if header_row is None else next(given, None)
    if header:  # Some people repeat it further down.
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
    headings = sheet.headings or [spelling(cell) for cell in (header.cells if header else ())]
    return listing_of(sheet, header, headings, rows)


def listing_of(sheet: Sheet, header: Row | None, headings: Sequence[str], rows: list[Row]) -> Listing:
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell != ""}
    used |= {column for column, heading in enumerate(headings) if heading}
    if len(used) > limits.SHEET_COLUMNS:
        raise too_many(sheet.path, limits.SHEET_COLUMNS, "columns")
    columns: dict[str, int] = {}
    taken: set[str] = set()
    for column in sorted(used):
        heading = " ".join(headings[column].split()) if column < len(headings) else ""
        if not heading or fold(heading) in taken:
            heading = f"{heading or 'Column'} {column_letters(column)}"
        columns[heading] = column
        taken.add(fold(heading))
    return Listing(sheet, header, columns, rows)


def is_number(cell: Any) -> bool:
    return isinstance(cell, str) and cell[-1:].isdigit() and not isinstance(number_or_text(cell), str)


def width_of(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _evidence(row: Row) -> int:
    """That it is a header. One that has a name column may have numbers too, such as player counts."""
    roles = {role_of(cell) for cell in row.cells} - {None}
    return len(roles) + 1 if "name" in roles else len(roles) - sum(map(is_number, row.cells))


def _fuller_evidence(row: Row) -> int:
    texts = [cell for cell in row.cells if isinstance(cell, str) and cell]
    roles = {meaning_of(text)[0] for text in texts} - {None}
    if "name" in roles:
        return len(roles) + 1
    values = sum(len(text) > _LONGEST_HEADING or text.lower().endswith(PICTURE_SUFFIXES) for text in texts)
    return len(roles) - values - sum(map(is_number, texts))


def _find_header(rows: list[Row], evidence: Callable[[Row], int]) -> Row | None:
    """Titles and notes above it are mostly narrower than the table."""
    top = rows[:_ROWS_ABOVE_A_HEADER]
    widths = sorted(map(width_of, top))
    usual = widths[len(widths) // 2]
    if usual == 1 and len(top[0].cells) == 1 and role_of(top[0].cells[0]):
        return top[0]
    wide = [row for row in top if width_of(row) >= min(2, widths[-1]) and 2 * width_of(row) > usual]
    best = max(wide, key=evidence)
    # A card may well be of the type "Effect", or "Card"; that makes no header of its row.
    stands_out = all(width_of(row) < width_of(best) for row in wide[: wide.index(best)])
    if evidence(best) >= (1 if stands_out else 3) and best is not rows[-1]:
        return best
    return None if evidence(wide[0]) < 0 else wide[0]
