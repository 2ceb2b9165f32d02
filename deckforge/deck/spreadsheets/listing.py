"""Opens a file of any kind, and finds its tables of cards: which sheets, and where their headers are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckforge.deck import limits
from deckforge.deck.findings import BadValue
from deckforge.deck.folder import read_bytes
from deckforge.deck.names import fold, suggest
from deckforge.deck.source import decode
from deckforge.deck.spreadsheets.delimited import read_delimited
from deckforge.deck.spreadsheets.records import read_json, read_yaml_records
from deckforge.deck.spreadsheets.sheet import Row, Sheet, column_letters, too_many, unreadable
from deckforge.deck.spreadsheets.vocabulary import role_of, squashed
from deckforge.deck.spreadsheets.workbook import read_workbook
from deckforge.deck.values import number_or_text, spelling

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WEB_PAGE = re.compile(r"\s*<(!doctype|html|\?xml|table)", re.IGNORECASE)
_ROWS_ABOVE_A_HEADER = 30
_STRAY_NULS = 3  # More, and it is no text file.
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

    def values(self, heading: str) -> list[Any]:
        """Without the blanks."""
        column = next((n for other, n in self.columns.items() if fold(other) == fold(heading)), None)
        return [] if column is None else [cell for row in self.rows if (cell := row.cell(column)) != ""]


def read_sheets(path: Path) -> list[Sheet]:
    """Goes by a file's content where its name may mislead."""
    try:
        data, suffix = read_bytes(path, limits.YAML_BYTES), path.suffix.lower()
        if data.startswith(_WORKBOOK_STARTS):
            return read_workbook(path, data)
        source = decode(path, data)
    except BadValue as fault:
        raise unreadable(path, fault.message, fault.hint, fault.code) from None
    if source.text.count("\0") > _STRAY_NULS or data.startswith(b"%PDF") or _WEB_PAGE.match(source.text):
        raise unreadable(path, "is not a spreadsheet", _KINDS)
    if suffix in (".yaml", ".yml"):
        return read_yaml_records(source)
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*(\[\s*)?\{\s*"', source.text):
        return read_json(source)
    return [read_delimited(source)]


def choose_listings(
    path: Path, sheets: list[Sheet], wanted: Sequence[str] = (), header_row: int | None = None
) -> list[Listing]:
    """The `wanted` sheets; by default the likeliest one, and any that carry on from it."""
    by_name = {fold(sheet.name): sheet for sheet in sheets}
    for name in wanted:
        if fold(name) not in by_name:
            hint = suggest(name, [sheet.name for sheet in sheets if sheet.name]) or "it has only one table"
            raise unreadable(path, f'has no sheet "{name}"', hint, "unknown-sheet")
    candidates = [by_name[name] for name in dict.fromkeys(map(fold, wanted))] or sheets
    listings = [found for sheet in candidates if (found := _listing(sheet, header_row)).rows]
    if not listings:
        raise unreadable(
            path, "has no cards in it", "it needs a row of headings, then a row for each card", "no-cards"
        )
    if wanted:
        return listings
    best = max(listings, key=_likelihood)
    return [listing for listing in listings if listing is best or _carries_on(listing, best)]


def _likelihood(listing: Listing) -> tuple[object, ...]:
    sheet = listing.sheet
    called_so = fold(sheet.name) in ("cards", "deck")
    return (
        not sheet.hidden,
        listing.name_column is not None,
        called_so,
        len(listing.rows) * len(listing.columns),
    )


def _carries_on(listing: Listing, main: Listing) -> bool:
    """As Spells does from Creatures. A list of keywords has other columns, and a backup the same names."""
    own, usual = (set(map(squashed, each.columns)) for each in (listing, main))
    alike = own == usual or len(own & usual) >= max(2, len(own) / 2, len(usual) / 2)
    if listing.sheet.hidden or not alike or (listing.name_column is None) != (main.name_column is None):
        return False
    names, known = ({spelling(row.cell(x.name_column or 0)) for row in x.rows} for x in (listing, main))
    return len(names & known) * 2 < len(names)


def _listing(sheet: Sheet, header_row: int | None) -> Listing:
    rows, header = sheet.rows, None
    if len(rows) > limits.SHEET_ROWS:
        raise too_many(sheet.path, limits.SHEET_ROWS, "rows")
    if sheet.headings is None and rows:
        header = (
            _find_header(rows)
            if header_row is None
            else next((r for r in rows if r.number == header_row), None)
        )
    if header:  # Some people repeat it further down.
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
    headings = sheet.headings or [spelling(cell) for cell in (header.cells if header else ())]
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


def _is_number(cell: Any) -> bool:
    return isinstance(cell, str) and not isinstance(number_or_text(cell), str)


def _width(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _evidence(row: Row) -> int:
    """That it is a header. One that has a name column may have numbers too, such as player counts."""
    roles = {role_of(cell) for cell in row.cells} - {None}
    return len(roles) + 1 if "name" in roles else len(roles) - sum(map(_is_number, row.cells))


def _find_header(rows: list[Row]) -> Row | None:
    """Titles and notes above it are mostly narrower than the table."""
    top = rows[:_ROWS_ABOVE_A_HEADER]
    widths = sorted(map(_width, top))
    usual = widths[len(widths) // 2]
    if usual == 1 and len(top[0].cells) == 1 and role_of(top[0].cells[0]):
        return top[0]
    wide = [row for row in top if _width(row) >= min(2, widths[-1]) and 2 * _width(row) > usual]
    best = max(wide, key=_evidence)
    # A card may well be of the type "Effect", or "Card"; that makes no header of its row.
    stands_out = all(_width(row) < _width(best) for row in wide[: wide.index(best)])
    if _evidence(best) >= (1 if stands_out else 3) and best is not rows[-1]:
        return best
    return None if _evidence(wide[0]) < 0 else wide[0]
