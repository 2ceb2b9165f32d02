"""A workbook's cells as the spreadsheet program shows them, in place of what it stores."""

from dataclasses import replace
from typing import Any

from deckforge.deck.parsing.values import SpelledFloat, SpelledInt, number_or_text
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing
from deckforge.deck.spreadsheets.sheet import CellLook, Row, Sheet


class ShownText(str):
    """The text that a cell shows, struck-out words and all."""

    look: CellLook
    stored: Any

    @property
    def is_struck(self) -> bool:
        return all(run.struck for run in self.look.runs if run.text.strip())

    def number(self) -> int | float | None:
        """It prints as it is shown, and computes as it is stored. None for a text or a date."""
        stored = number_or_text(self.stored) if isinstance(self.stored, str) else ""
        if isinstance(stored, str) or not self.look.number_format:
            return None
        if (shown := number_or_text(self.strip())) == stored:
            return shown
        number = FormattedInt(stored) if isinstance(stored, int) else FormattedFloat(stored)
        number.spelling, number.format = self.strip(), self.look.number_format
        return number


class FormattedInt(SpelledInt):
    format: str


class FormattedFloat(SpelledFloat):
    format: str


def as_shown(sheet: Sheet) -> Sheet:
    if not sheet.looks:
        return sheet
    rows = []
    for row in sheet.rows:
        cells = [_cell(cell, sheet.looks.get((row.number, n))) for n, cell in enumerate(row.cells)]
        if any(cell != "" for cell in cells):
            rows.append(Row(row.number, row.line, cells))
    return replace(sheet, rows=rows)


def warn_of_unknown_looks(listing: Listing, guesses: Guesses) -> None:
    sheet, columns = listing.sheet, set(listing.columns.values())
    rows = {row.number: row for row in listing.rows}
    for number, column in sorted(sheet.unshown):
        if number in rows and column in columns:
            message = (
                "this cell's format cannot be followed, so it does not print as the spreadsheet shows it"
            )
            hint = "type it as text, with an apostrophe in front"
            guesses.warn("changed-text", message, sheet.place(rows[number], column), hint)
    if not sheet.looks_known and not sheet.unshown:
        message = "how this sheet's cells are shown could not be read, so 25% may print as 0.25"
        guesses.warn("changed-text", message, sheet.place(listing.rows[0]), "save the file again as XLSX")


def _cell(stored: Any, look: CellLook | None) -> Any:
    if look is None or isinstance(stored, bool) or stored == "":
        return stored
    shown = ShownText(look.text.strip())
    shown.look, shown.stored = look, stored
    return shown
