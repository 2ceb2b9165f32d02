"""Reads how the cells of an old XLS workbook are shown. xlrd does not tell which hold a formula."""

import io
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

import xlrd  # type: ignore[import-untyped,unused-ignore]

from deckforge.deck.spreadsheets.looks import (
    CellFont,
    CellStyle,
    Formatting,
    Spans,
    built_in_code,
    look_of_number,
    look_of_text,
)

_LOCAL_DATES = (14, 22)


def read_xls_looks(data: bytes, sheets: Mapping[str, Formatting]) -> None:
    with xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
    ) as book:
        fonts = [
            CellFont(
                font.weight >= 600,
                bool(font.italic),
                bool(font.struck_out),
                {1: 1, 2: -1}.get(font.escapement, 0),
            )
            for font in book.font_list
        ]
        styles = [CellStyle(fonts[style.font_index], _code(book, style.format_key)) for style in book.xf_list]
        for name, sheet in sheets.items():
            worksheet = book.sheet_by_name(name)
            _read_cells(worksheet, sheet, styles, fonts)
            _read_hidden(worksheet, sheet)
            book.unload_sheet(name)
            sheet.finished = True


def _code(book: Any, number: int) -> str:
    """xlrd fills in American codes where the file gives none."""
    given = book.format_map.get(number)
    if number in _LOCAL_DATES or not given or not given.format_str:
        return built_in_code(number)
    return str(given.format_str)


def _read_cells(worksheet: Any, sheet: Formatting, styles: list[CellStyle], fonts: list[CellFont]) -> None:
    for row in range(worksheet.nrows):
        cells = zip(worksheet.row_values(row), sheet.stored.get(row + 1, ()), strict=False)
        for column, (value, stored) in enumerate(cells):
            if not stored:
                continue
            style = styles[worksheet.cell_xf_index(row, column)]
            changes = worksheet.rich_text_runlist_map.get((row, column))
            try:
                if isinstance(value, float):
                    look = look_of_number(stored, style, value, bool(worksheet.book.datemode))
                else:
                    look = look_of_text(
                        stored, style, _spans(value, changes, style, fonts) if changes else ()
                    )
            except ValueError:
                sheet.damaged, look = True, None
                sheet.unshown.add((row + 1, column))
            if look:
                sheet.looks[row + 1, column] = look


def _spans(text: str, changes: list[tuple[int, int]], style: CellStyle, fonts: list[CellFont]) -> Spans:
    units = text.encode("utf-16-le")  # Offsets count an emoji as two.
    starts = [(0, style.font), *((2 * at, fonts[font]) for at, font in changes), (len(units), CellFont())]
    return [(units[a:b].decode("utf-16-le"), font) for (a, font), (b, _) in pairwise(starts)]


def _read_hidden(worksheet: Any, sheet: Formatting) -> None:
    sheet.hidden_rows = {
        n + 1 for n, row in worksheet.rowinfo_map.items() if row.hidden and n + 1 in sheet.stored
    }
    sheet.hidden_columns = {
        n for n, column in worksheet.colinfo_map.items() if column.hidden and n < sheet.width
    }
    if filtered := worksheet.book.name_and_scope_map.get(("_filterdatabase", worksheet.number)):
        with suppress(xlrd.XLRDError):
            _, top, bottom, *_ = filtered.area2d(clipped=False)
            sheet.mark_filtered(top + 1, bottom)
