"""A workbook's sheet of keywords."""

import re
from collections.abc import Sequence

from deckforge import limits
from deckforge.deck.keywords import DeckKeyword, read_keyword
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table, spelling
from deckforge.deck.spreadsheets.rows import clean, put
from deckforge.deck.spreadsheets.sheet import Row, Sheet
from deckforge.deck.spreadsheets.sheet_choice import named_sheets
from deckforge.findings.finding import Finding
from deckforge.names import fold, fold_key

NO_SHEET = "none"
_TITLE = re.compile(r"\b(key ?words?|glossary|glossar|schlüsselwörter|mots[- ]clés|palabras clave)\b")
_HEADINGS = {
    "name": "keyword keywords key_word name term word ability",
    "reminder": "reminder reminder_text meaning description definition explanation text rules_text effect",
    "color": "color colour",
    "icon": "icon symbol",
    "style": "style",
    "also": "also forms other_forms aliases",
    "does": "does",
}
_OPTIONS = {heading: option for option, headings in _HEADINGS.items() for heading in headings.split()}
_TRANSLATION = re.compile(r"(\w+)_([a-z]{2})")
_ROWS_ABOVE_HEADINGS = 5


def likely_keyword_sheet(sheets: Sequence[Sheet], of_cards: Sequence[str]) -> str | None:
    others = (sheet for sheet in sheets if sheet.name not in of_cards and not sheet.hidden and of_cards)
    return next((each.name for each in others if _TITLE.search(fold(each.name)) and _columns(each)[0]), None)


def keywords_in(sheets: list[Sheet], name: str | None, reader: Reader) -> list[DeckKeyword]:
    """Raises DeckError if there is no such sheet."""
    if name is None or fold(name) == NO_SHEET:
        return []
    (sheet,) = named_sheets(sheets[0].path, sheets, [name])
    columns, rows = _columns(sheet)
    if not columns or len(rows) > limits.KEYWORDS:
        place = sheet.place(sheet.rows[0]) if sheet.rows else None
        hint = f'head its columns "Keyword" and "Reminder", and list up to {limits.KEYWORDS} under them'
        reader.report(Finding("unknown-column", f'"{name}" cannot be read as keywords', place, hint))
        return []
    keywords: list[DeckKeyword] = []
    for row in rows:
        entry = Table(sheet.source, *sheet.span(row, 0))
        for option, column in columns.items():
            if text := clean(spelling(row.cell(column))):
                put(entry, option, text, sheet.place(row, column))
        if word := entry.pop("name", ""):
            keywords += filter(None, [read_keyword(word, sheet.place(row, columns["name"]), entry, reader)])
    return keywords


def _columns(sheet: Sheet) -> tuple[dict[str, int], list[Row]]:
    """Each option's column, and the rows below the headings. Other columns are the designer's notes."""
    candidates = [(sheet.headings, 0)] if sheet.headings else []
    candidates += ((row.cells, n) for n, row in enumerate(sheet.rows[:_ROWS_ABOVE_HEADINGS], 1))
    for headings, start in candidates:
        columns: dict[str, int] = {}
        for column, heading in enumerate(headings):
            if option := _option(fold_key(spelling(heading))):
                columns.setdefault(option, column)
        if "name" in columns and len(columns) > 1:
            return columns, sheet.rows[start:]
    return {}, []


def _option(heading: str) -> str | None:
    translated = _TRANSLATION.fullmatch(heading)
    if translated and _OPTIONS.get(translated[1]) in ("name", "also", "reminder"):
        return f"{_OPTIONS[translated[1]]}_{translated[2]}"
    return _OPTIONS.get(heading)
