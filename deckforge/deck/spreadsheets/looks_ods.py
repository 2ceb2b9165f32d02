"""Reads how the cells of an OpenDocument workbook are shown. The file holds the text that each one shows."""

import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from deckforge.deck.spreadsheets.looks import (
    GENERAL,
    CellFont,
    CellStyle,
    Formatting,
    Spans,
    WorkAllowance,
    look_of_number,
    look_of_shown,
    look_of_text,
)
from deckforge.deck.spreadsheets.looks_ods_styles import STYLE_TAGS, Styles
from deckforge.deck.spreadsheets.sheet import CellLook
from deckforge.deck.spreadsheets.workbook_xml import pieces

_DEFAULT_STYLE = "table:default-cell-style-name"


def read_ods_looks(archive: zipfile.ZipFile, sheets: Mapping[str, Formatting]) -> None:
    styles, allowance, damaged = Styles(), WorkAllowance(), False
    table = _OdsTable(Formatting(), styles, allowance)
    try:
        if "styles.xml" in archive.namelist():
            with archive.open("styles.xml") as file:
                for element in pieces(file, STYLE_TAGS):
                    styles.add(element)
    except (ValueError, LookupError, ExpatError):
        damaged = True
    with archive.open("content.xml") as file:
        for element in pieces(file, {"table-row", "table-column", *STYLE_TAGS}, bare={"table"}):
            if element.tag == "table":
                table = _OdsTable(sheets.get(element.get("table:name", ""), Formatting()), styles, allowance)
            elif element.tag == "table-column":
                table.read_column(element)
            elif element.tag == "table-row":
                table.read_row(element)
            else:
                styles.add(element)
    for sheet in sheets.values():
        sheet.finished, sheet.damaged = True, sheet.damaged or damaged


class _OdsTable:
    def __init__(self, sheet: Formatting, styles: Styles, allowance: WorkAllowance) -> None:
        self._sheet, self._styles, self._allowance = sheet, styles, allowance
        self._column_styles: dict[int, str] = {}
        self._row, self._last_row = 1, max(sheet.stored, default=0)

    def read_column(self, element: Element) -> None:
        first = len(self._column_styles)
        columns = range(first, min(first + _count(element, "columns-repeated"), self._sheet.width))
        self._column_styles |= dict.fromkeys(columns, element.get(_DEFAULT_STYLE, ""))
        if element.get("table:visibility", "visible") != "visible":
            self._sheet.hidden_columns.update(columns)

    def read_row(self, element: Element) -> None:
        sheet, first, column = self._sheet, self._row, 0
        self._row += _count(element, "rows-repeated")
        rows = [row for row in range(first, min(self._row, self._last_row + 1)) if row in sheet.stored]
        if element.get("table:visibility") == "filter":
            sheet.filtered_rows.update(rows)
        elif element.get("table:visibility") == "collapse":
            sheet.hidden_rows.update(rows)
        stored = sheet.stored[rows[0]] if rows else []
        for cell in element:
            if column >= len(stored):
                break
            given, left = cell.attrib, column
            column += _count(cell, "columns-repeated") if "table:number-columns-repeated" in given else 1
            if "table:number-rows-spanned" in given or "table:number-columns-spanned" in given:
                bottom, right = first + _count(cell, "rows-spanned"), left + _count(cell, "columns-spanned")
                sheet.merges.append((first, left, bottom - 1, right - 1))
            for n in range(left, min(column, len(stored))):
                if "table:formula" in given:
                    sheet.formulas.update((row, n) for row in rows)
                name = given.get("table:style-name") or element.get(_DEFAULT_STYLE)
                style = self._styles.of_cell(name or self._column_styles.get(n) or "Default")
                if stored[n] and (look := self._look(cell, stored[n], style)):
                    for row in rows:
                        sheet.looks[row, n] = look

    def _look(self, cell: Element, stored: str, style: CellStyle) -> CellLook | None:
        lines, kind = cell.findall("p"), cell.get("office:value-type")
        spans: Spans = ()
        text = None
        if len(lines) == 1 and not len(lines[0]):
            text = lines[0].text or ""
        elif lines:
            spans = [span for line in lines for span in (("\n", style.font), *self._spans(line, style.font))]
            text = "".join(text for text, _ in spans).strip()
        self._allowance.spend(len(cell) + len(spans))
        if kind != "string":
            return _look_of_value(stored, style, text, cell.get("office:value"))
        if not spans and text is not None and text != stored:
            spans = [(text, style.font)]
        return look_of_text(stored, CellStyle(style.font), spans)

    def _spans(self, element: Element, font: CellFont) -> Iterator[tuple[str, CellFont]]:
        yield element.text or "", font
        for child in element:
            if child.tag == "s":
                yield " " * int(child.get("text:c", 1)), font
            elif child.tag in ("tab", "line-break"):
                yield "\t" if child.tag == "tab" else "\n", font
            elif child.tag != "annotation":
                yield from self._spans(child, self._styles.of_span(child.get("text:style-name", ""), font))
            yield child.tail or "", font


@lru_cache(maxsize=4096)
def _look_of_value(stored: str, style: CellStyle, text: str | None, number: str | None) -> CellLook | None:
    """The style's code is used only if it gives the file's own text. In German, say, it does not."""
    if number:
        with suppress(ValueError):
            look = look_of_number(stored, style, float(number))
            is_in_full = style.code == GENERAL and (text or "").lower() == stored
            if text is None or is_in_full or (look.text if look else stored).split() == text.split():
                return look
    return look_of_shown(
        stored, stored if text is None else " ".join(filter(None, text.split(" "))), style.font
    )


def _count(element: Element, what: str) -> int:
    return abs(int(element.get(f"table:number-{what}", 1)))
