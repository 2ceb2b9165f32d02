"""Tells which rows are no cards, and warns of what may be a slip in the others."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from deckforge.deck.findings import Finding
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.sheet import Row
from deckforge.deck.values import number_or_text, spelling

_TOTAL = re.compile(r"((grand|sub) ?)?totals?( cards)?:?|sum:?|summe|gesamt", re.IGNORECASE)


def card_rows(listing: Listing, name_column: int | None, findings: list[Finding]) -> list[Row]:
    findings += _oddities(listing)
    rows, place = listing.rows, listing.sheet.place
    if name_column is None:  # Then a row of zeros may be a card, such as a domino, unless none follows it.
        unused = list(takewhile(_is_unused, reversed(rows)))[::-1]
    else:
        unused = [row for row in rows if row.cell(name_column) == "" and _is_unused(row)]
    if unused:
        skipped = {row.number for row in unused}
        rows = [row for row in rows if row.number not in skipped]
        others = (
            f", and nor are {len(unused) - 1:,} more like it"
            if len(unused) > 2
            else ", and nor is one more like it" * (len(unused) - 1)
        )
        message = f"this row has only zeros and no name, so it is not a card{others}"
        findings.append(Finding("skipped-row", message, place(unused[0]), "name it, or delete it", "warning"))
    if rows and _is_total(rows[-1], rows[:-1], name_column):
        message, hint = "this row adds up the others, so it is not a card", "if it is one, move it up"
        findings.append(Finding("skipped-row", message, place(rows[-1]), hint, "warning"))
        return rows[:-1]
    return rows


def _is_unused(row: Row) -> bool:
    """As when formulas and tick boxes are filled down past the last card."""
    return all(cell in ("", "0", False, "FALSE") for cell in row.cells)


def _is_total(row: Row, above: list[Row], name_column: int | None) -> bool:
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


def _oddities(listing: Listing) -> Iterator[Finding]:
    sheet, rows = listing.sheet, {row.number: row for row in listing.rows}
    for number, column, shown in sheet.faults:
        if number in rows:
            what = shown if " " in shown else f"the error {shown}"
            message = f"this cell's formula has {what}, so it is left blank"
            hint = "open the file in your spreadsheet program, check the formula, and save"
            yield Finding("formula-error", message, sheet.place(rows[number], column), hint, "warning")
    if listing.header and sheet.kind == "text":
        width = len(listing.header.cells)
        for row in listing.rows:
            if any(row.cells[width:]):
                message = f"this row has more cells than the {width} headings"
                hint = "if a comma in the text split a cell, put that cell in double quotes"
                yield Finding("extra-cells", message, sheet.place(row, width), hint, "warning")
