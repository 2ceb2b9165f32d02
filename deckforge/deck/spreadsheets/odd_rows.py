"""Knows rows of zeros and of totals, and warns of what may be a slip in a card's row."""

import re
from collections.abc import Iterator
from typing import Any

from deckforge.deck.parsing.convert import describe
from deckforge.deck.parsing.values import number_or_text, spelling
from deckforge.deck.spreadsheets.listing import Listing, is_number
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.findings.finding import Finding

_TOTAL = re.compile(r"((grand|sub) ?)?totals?( cards)?:?|sum:?|summe|gesamt", re.IGNORECASE)
_ROWS_TO_JUDGE_BY = 4
_LONGEST_SIGN = 3  # such as X or 1d6, which stand for numbers


def is_unused(row: Row) -> bool:
    """As when formulas and tick boxes are filled down past the last card."""
    return all(cell in ("", "0", False, "FALSE") for cell in row.cells)


def is_total(row: Row, above: list[Row], name_column: int | None) -> bool:
    def number(cell: Any) -> float | None:
        return None if isinstance(value := number_or_text(spelling(cell)), str) else value

    words = [spelling(cell) for cell in row.cells if cell != "" and number(cell) is None]
    if not all(map(_TOTAL.fullmatch, words)) or (
        not words and (name_column is None or row.cell(name_column))
    ):
        return False
    sums = {n: sum(number(other.cell(n)) or 0 for other in above) for n in range(len(row.cells))}
    return len(above) > 1 and any(
        total and number(row.cell(n)) == round(total, 9) for n, total in sums.items()
    )


def oddities(listing: Listing, cards: list[Row]) -> Iterator[Finding]:
    yield from _shifted_rows(listing, cards)
    sheet, rows = listing.sheet, {row.number: row for row in cards}
    for number, column, shown in sheet.faults:
        if number in rows and column in listing.columns.values():
            what = shown if " " in shown else f"the error {shown}"
            message = f"this cell's formula has {what}, so it is left blank"
            hint = "open the file in your spreadsheet program, check the formula, and save"
            yield Finding("formula-error", message, sheet.place(rows[number], column), hint, "warning")
    if listing.header and sheet.kind == "text":
        width = len(listing.header.cells)
        for row in cards:
            if any(row.cells[width:]):
                message = f"this row has more cells than the {width} headings"
                hint = "if a comma in the text split a cell, put that cell in double quotes"
                yield Finding("extra-cells", message, sheet.place(row, width), hint, "warning")


def _shifted_rows(listing: Listing, cards: list[Row]) -> Iterator[Finding]:
    """Where a cell too few, or too many, has put a number under words or words under numbers."""
    if listing.sheet.headings is not None:
        return
    numeric: dict[int, bool] = {}
    for column in listing.columns.values():
        kinds = [is_number(cell) for row in cards if (cell := row.cell(column)) != ""]
        if len(kinds) >= _ROWS_TO_JUDGE_BY and min(kinds.count(True), kinds.count(False)) <= len(kinds) / 4:
            numeric[column] = 2 * sum(kinds) > len(kinds)

    def misfits(cells: list[Any]) -> list[int]:
        return [n for n, c in enumerate(cells) if c != "" and numeric.get(n, is_number(c)) != is_number(c)]

    headings = {column: heading for heading, column in listing.columns.items()}
    for row in cards:
        if not (wrong := misfits(row.cells)):
            continue
        cells, at = row.cells, wrong[0]
        is_prose = len(str(cells[at])) > _LONGEST_SIGN
        if numeric[at] and not (is_prose and row.cell(at + 1) == "" and numeric.get(at + 1) is False):
            moved, way = [*cells[:at], *cells[at + 1 :]], "right"
            is_shifted = cells[-1] != "" and is_number(row.cell(at + 1)) and is_prose
        else:
            moved, way = [*cells[:at], "", *cells[at:]], "left"
            is_shifted = numeric.get(at + 1) == (not numeric[at]) and row.cell(max(headings)) == ""
        if is_shifted and not misfits(moved):
            message = (
                f'this row may have slipped a column to the {way}: "{headings[at]}" is {describe(cells[at])}'
            )
            hint = "check it against the headings; a cell may be missing, or one too many"
            yield Finding("shifted-row", message, listing.sheet.place(row, at), hint, "warning")
