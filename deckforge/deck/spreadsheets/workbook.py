"""Reads Excel and OpenDocument workbooks. A formula gives the value that was stored with it."""

import datetime
import io
import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckforge import limits
from deckforge.deck.spreadsheets.looks import Formatting
from deckforge.deck.spreadsheets.looks_ods import read_ods_looks
from deckforge.deck.spreadsheets.looks_xlsx import read_xlsx_looks
from deckforge.deck.spreadsheets.sheet import Row, Sheet, unreadable
from deckforge.deck.spreadsheets.workbook_survey import Faults, survey
from deckforge.findings.finding import BadValue

_SAVE_AGAIN = "open it in your spreadsheet program, and save it as XLSX, ODS or CSV, without a password"


def read_workbook(path: Path, data: bytes) -> list[Sheet]:
    import python_calamine as calamine

    try:
        faults = survey(data) if data.startswith(b"PK") else {}
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [
                _sheet(
                    path,
                    book.get_sheet_by_name(about.name),
                    about.visible != calamine.SheetVisibleEnum.Visible,
                    faults.get(about.name, []),
                )
                for about in book.sheets_metadata
                if about.typ == calamine.SheetTypeEnum.WorkSheet
            ]
    except BadValue as fault:
        raise unreadable(path, fault.message, fault.hint, fault.code) from None
    except (
        calamine.CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        ValueError,
        EOFError,
        RuntimeError,
    ):
        raise unreadable(path, "is damaged, locked, or not a spreadsheet", _SAVE_AGAIN) from None
    formats = {sheet.name: Formatting(sheet.rows) for sheet in sheets}
    # Whatever is wrong with the formatting, the values stand. A sheet that was not finished says so.
    with suppress(Exception):
        _read_looks(data, formats)
    return [_with_looks(sheet, formats[sheet.name]) for sheet in sheets]


def _read_looks(data: bytes, formats: dict[str, Formatting]) -> None:
    if not data.startswith(b"PK"):
        from deckforge.deck.spreadsheets.looks_xls import read_xls_looks

        return read_xls_looks(data, formats)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return (read_ods_looks if "content.xml" in archive.namelist() else read_xlsx_looks)(archive, formats)


def _with_looks(sheet: Sheet, found: Formatting) -> Sheet:
    for top, left, bottom, _ in sheet.merges:  # These rows were given the top cell's value.
        for row in range(top + 1, min(bottom, sheet.rows[-1].number if sheet.rows else 0) + 1):
            found.looks.pop((row, left), None)
            if (top, left) in found.looks and row in found.stored:
                found.looks[row, left] = found.looks[top, left]
    return replace(
        sheet,
        looks=found.looks,
        looks_known=found.finished and not found.damaged,
        unshown=frozenset(found.unshown if found.finished else ()),
        hidden_rows=frozenset(found.hidden_rows),
        filtered_rows=frozenset(found.filtered_rows),
        hidden_columns=frozenset(found.hidden_columns),
        merges=sheet.merges + found.merges,
        formulas=frozenset(found.formulas),
    )


def _sheet(path: Path, worksheet: Any, hidden: bool, faults: Faults) -> Sheet:
    if worksheet.end and (worksheet.end[0] + 1) * (worksheet.end[1] + 1) > limits.SHEET_AREA:
        raise BadValue(
            f"spreads over more than the limit of {limits.SHEET_AREA:,} cells", "split it", "limit"
        )
    grid = worksheet.to_python(skip_empty_area=False)
    merges = worksheet.merged_cell_ranges or ()
    # A cell merged down a column, such as a faction beside its cards, is true of each of those rows.
    for (top, left), (bottom, _) in merges:
        if top < len(grid) and left < len(grid[top]):
            for cells in grid[top + 1 : bottom + 1]:
                if any(cell != "" for cell in cells):
                    cells[left] = grid[top][left]
    rows = []
    for number, values in enumerate(grid, 1):
        cells = [*map(_as_typed, values)] if values.count("") < len(values) else []
        if cells.count("") < len(cells):
            rows.append(Row(number, number, cells))
    corners = [(top + 1, left, bottom + 1, right) for (top, left), (bottom, right) in merges]
    return Sheet(path, "workbook", worksheet.name, rows, hidden=hidden, faults=faults, merges=corners)


def _as_typed(value: Any) -> str | bool:
    match value:
        case bool():
            return value
        case float():
            return f"{value:.15g}"  # Spreadsheets show no more, so 0.1 + 0.2 is 0.3.
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case datetime.time():
            return _clock(value.hour * 3600 + value.minute * 60 + value.second)
        case datetime.timedelta():
            return _clock(round(value.total_seconds()))
    return str(value).replace("_x000D_", "").strip()


def _clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}".removesuffix(":00")
