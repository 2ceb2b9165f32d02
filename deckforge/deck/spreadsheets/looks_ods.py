"""Reads how the cells of an OpenDocument workbook are shown. The file holds the text that each one shows."""

import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from deckforge.deck import number_formats
from deckforge.deck.findings import BadValue
from deckforge.deck.spreadsheets.looks import GENERAL, Font, Formatting, Style
from deckforge.deck.spreadsheets.looks_ods_styles import STYLE_TAGS, Styles
from deckforge.deck.spreadsheets.sheet import Run
from deckforge.deck.spreadsheets.workbook_xml import pieces

_DEFAULT_STYLE = "table:default-cell-style-name"


def read_ods_looks(archive: zipfile.ZipFile, sheets: Mapping[str, Formatting]) -> None:
    styles, styled, table = Styles(), True, _Table(Formatting({}), Styles())
    try:
        if "styles.xml" in archive.namelist():
            with archive.open("styles.xml") as file:
                for element in pieces(file, STYLE_TAGS):
                    styles.add(element)
    except (ValueError, LookupError, ExpatError):
        styled = False
    with archive.open("content.xml") as file:
        for element in pieces(file, {"table-row", "table-column", *STYLE_TAGS}, bare={"table"}):
            if element.tag == "table":
                table = _Table(sheets.get(element.get("table:name", "")) or Formatting({}), styles)
            elif element.tag == "table-column":
                table.read_column(element)
            elif element.tag == "table-row":
                table.read_row(element)
            else:
                styles.add(element)
    for sheet in sheets.values():
        sheet.known = styled


class _Table:
    def __init__(self, sheet: Formatting, styles: Styles) -> None:
        self._sheet, self._styles = sheet, styles
        self._column_styles: list[str] = []
        self._row, self._last_row = 1, max(sheet.rows, default=0)

    def read_column(self, element: Element) -> None:
        first = len(self._column_styles)
        columns = range(first, min(first + _count(element, "columns-repeated"), self._sheet.width))
        self._column_styles += [element.get(_DEFAULT_STYLE, "Default")] * len(columns)
        if element.get("table:visibility", "visible") != "visible":
            self._sheet.hidden_columns.update(columns)

    def read_row(self, element: Element) -> None:
        sheet, first, column = self._sheet, self._row, 0
        self._row += _count(element, "rows-repeated")
        rows = [row for row in range(first, min(self._row, self._last_row + 1)) if row in sheet.rows]
        if element.get("table:visibility") == "filter":
            sheet.filtered_rows.update(rows)
        elif element.get("table:visibility") == "collapse":
            sheet.hidden_rows.update(rows)
        for cell in element if rows else ():
            left, column = column, column + _count(cell, "columns-repeated")
            if left >= sheet.width:
                break
            if (size := (_count(cell, "rows-spanned"), _count(cell, "columns-spanned"))) != (1, 1):
                sheet.merges.append((first, left, first + size[0] - 1, left + size[1] - 1))
            if "office:value-type" in cell.attrib or "table:formula" in cell.attrib:
                style = cell.get("table:style-name") or element.get(_DEFAULT_STYLE)
                for n in range(left, min(column, sheet.width)):
                    self._read_cells(cell, rows, n, style or "".join(self._column_styles[n : n + 1]))

    def _read_cells(self, cell: Element, rows: list[int], column: int, style: str) -> None:
        sheet = self._sheet
        if "table:formula" in cell.attrib:
            sheet.formulas.update((row, column) for row in rows)
        if sheet.stored(rows[0], column):
            self._read_cell(cell, rows[0], column, self._styles.of_cell(style or "Default"))
            if look := sheet.looks.get((rows[0], column)):
                sheet.looks.update(((row, column), look) for row in rows[1:])

    def _read_cell(self, cell: Element, row: int, column: int, style: Style) -> None:
        sheet, stored = self._sheet, self._sheet.stored(row, column)
        lines = cell.findall("p")
        spans = [span for line in lines for span in (("\n", style.font), *self._spans(line, style.font))][1:]
        if cell.get("office:value-type") == "string":
            sheet.add_text(row, column, spans if lines else [(stored, style.font)])
            return
        text = " ".join(filter(None, "".join(text for text, _ in spans).split(" "))) if lines else stored
        number = cell.get("office:value")
        if number and _agrees(text, stored, float(number), style.code, bool(lines)):
            sheet.add_number(row, column, float(number), style)
        else:
            sheet.add(row, column, (Run(text, *style.font[:3]),) if text else ())

    def _spans(self, element: Element, font: Font) -> Iterator[tuple[str, Font]]:
        yield element.text or "", font
        for child in element:
            if child.tag == "s":
                yield " " * int(child.get("text:c", 1)), font
            elif child.tag in ("tab", "line-break"):
                yield "\t" if child.tag == "tab" else "\n", font
            elif child.tag != "annotation":
                yield from self._spans(child, self._styles.of_span(child.get("text:style-name", ""), font))
            yield child.tail or "", font


def _agrees(text: str, stored: str, number: float, code: str, has_text: bool) -> bool:
    """Whether the code gives the file's own text, but for padding. In German, say, it does not."""
    if code == GENERAL and text.lower() == stored:
        return True
    with suppress(BadValue):
        return not has_text or number_formats.shown(number, code).split() == text.split()
    return False


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"table:number-{what}", 1)), 1)
