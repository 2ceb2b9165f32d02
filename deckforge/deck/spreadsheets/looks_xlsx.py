"""Reads how the cells of an XLSX workbook are shown."""

import datetime
import posixpath
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from deckforge.deck.spreadsheets.looks import (
    GENERAL,
    CellFont,
    CellStyle,
    Formatting,
    WorkAllowance,
    built_in_code,
    look_of_number,
    look_of_text,
)
from deckforge.deck.spreadsheets.sheet import CellLook, column_number
from deckforge.deck.spreadsheets.workbook_xml import pieces

_Spans = list[tuple[str, CellFont | None]]
"""Without a font of its own, a span has its cell's."""

_WORKBOOK = "xl/workbook.xml"
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_YES = ("1", "true")


def read_xlsx_looks(archive: zipfile.ZipFile, sheets: Mapping[str, Formatting]) -> None:
    book = _XlsxReader(archive)
    for name, part in book.sheet_parts.items():
        if name in sheets:
            book.read_sheet(part, sheets[name])


class _XlsxReader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._allowance = archive, WorkAllowance()
        # Only parts that count towards the limit on size.
        self._unread = {
            name.lower().replace("\\", "/"): name
            for name in archive.namelist()
            if name.lower().endswith((".xml", ".rels"))
        }
        self.sheet_parts: dict[str, str] = {}
        self._from_1904 = False
        targets = self._targets(_WORKBOOK)
        for element in self._pieces(_WORKBOOK, "sheet", "workbookPr"):
            if element.tag == "sheet":
                self.sheet_parts[element.get("name", "")] = targets.get(_relation(element), "")
            self._from_1904 |= element.get("date1904") in _YES
        texts = enumerate(self._pieces("xl/sharedstrings.xml", "si"))
        self._rich_texts = {n: spans for n, text in texts if (spans := _rich_text(text))}
        self._styles: list[CellStyle] = []
        with suppress(ValueError, LookupError, ExpatError):  # What is hidden can be told without them.
            self._styles = _styles(self._pieces("xl/styles.xml", "numFmts", "fonts", "cellXfs"))

    def _pieces(self, part: str, *tags: str) -> Iterator[Element]:
        """No part is read twice, however many others point to it."""
        if part in self._unread:
            with self._archive.open(self._unread.pop(part)) as file:
                yield from pieces(file, tags)

    def _targets(self, part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        targets = {}
        for relation in self._pieces(f"{folder}/_rels/{name}.rels", "Relationship"):
            target = relation.get("Target", "").lower()
            path = posixpath.join("" if target.startswith("xl/") else folder, target)
            targets[relation.get("Id", "")] = posixpath.normpath(path).lstrip("/")
        return targets

    def read_sheet(self, part: str, sheet: Formatting) -> None:
        if part not in self._unread:
            return
        targets, row = self._targets(part), 0
        # A saved view has a filter too, which hides nothing.
        for element in self._pieces(part, "cols", "row", "autoFilter", "tablePart", "customSheetViews"):
            if element.tag == "row":
                row = int(element.get("r", row + 1))
                self._read_row(element, row, sheet)
            elif element.tag == "cols":
                _read_columns(element, sheet)
            elif element.tag == "autoFilter":
                self._read_filter(element, sheet)
            elif element.tag == "tablePart":
                for table_filter in self._pieces(targets.get(_relation(element), ""), "autoFilter"):
                    self._read_filter(table_filter, sheet)
        sheet.finished = True

    def _read_row(self, element: Element, row: int, sheet: Formatting) -> None:
        """The style of a row or a column is only for cells that are not yet typed in."""
        column, stored = -1, sheet.stored.get(row, [])
        if stored and _is_hidden(element, "ht"):
            sheet.hidden_rows.add(row)
        for cell in element.findall("c"):
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_number(letters) if letters else column + 1
            if cell.find("f") is not None:
                sheet.formulas.add((row, column))
            try:
                if (
                    0 <= column < len(stored)
                    and stored[column]
                    and (look := self._look(cell, stored[column]))
                ):
                    sheet.looks[row, column] = look
            except (ValueError, LookupError):
                sheet.damaged = True
                sheet.unshown.add((row, column))

    def _look(self, cell: Element, stored: str) -> CellLook | None:
        style, kind = self._styles[int(cell.get("s") or 0)], cell.get("t", "n")
        value = cell.findtext("v", "").strip()
        if (inline := cell.find("is")) is not None:
            spans = _rich_text(inline)
        elif not value:  # It has the value of a merged cell above.
            return None
        elif kind == "s":
            spans = self._rich_texts.get(int(value), [])
        elif kind == "d" and style.code != GENERAL:
            return look_of_number(stored, style, _days(value, self._from_1904), self._from_1904)
        elif kind == "n" and not value.strip("0123456789.eE+-"):  # Some programs leave a text unmarked.
            return look_of_number(stored, style, float(value), self._from_1904)
        else:
            spans = []
        if not spans:
            return look_of_text(stored, style)
        self._allowance.spend(len(spans))
        return look_of_text(stored, style, [(text, font or style.font) for text, font in spans])

    def _read_filter(self, element: Element, sheet: Formatting) -> None:
        rows = re.findall("[0-9]+", element.get("ref", ""))
        if rows and any(len(column) for column in element.findall("filterColumn")):
            self._allowance.spend(len(sheet.hidden_rows))
            sheet.mark_filtered(int(rows[0]), int(rows[-1]))


def _styles(lists: Iterator[Element]) -> list[CellStyle]:
    codes, fonts, styles = dict[int, str](), list[CellFont](), list[Element]()
    for element in lists:
        if element.tag == "numFmts":
            codes = {int(code.attrib["numFmtId"]): code.get("formatCode", "") for code in element}
        elif element.tag == "fonts":
            fonts = [_font(font) for font in element.iter("font")]
        elif element.tag == "cellXfs":
            styles = element.findall("xf")
    numbers = [(int(style.get("fontId", 0)), int(style.get("numFmtId", 0))) for style in styles]
    fonts = fonts or [CellFont()]
    return [CellStyle(fonts[font], codes.get(code) or built_in_code(code)) for font, code in numbers] or [
        CellStyle()
    ]


def _font(element: Element) -> CellFont:
    given = {child.tag: child.get("val", "1") for child in element}
    shift = {"superscript": 1, "subscript": -1}.get(given.get("vertAlign", ""), 0)
    return CellFont(given.get("b") in _YES, given.get("i") in _YES, given.get("strike") in _YES, shift)


def _rich_text(element: Element) -> _Spans:
    """Nothing for a text that is all in its cell's font."""
    if all(run.find("rPr") is None for run in element):
        return []
    spans: _Spans = []
    for run in element:  # Beside these there may be a guide to pronunciation.
        if text := run.text if run.tag == "t" else run.findtext("t") if run.tag == "r" else "":
            text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text.replace("_x000D_", ""))
            spans.append((text, None if (font := run.find("rPr")) is None else _font(font)))
    return spans


def _read_columns(columns: Element, sheet: Formatting) -> None:
    hidden = [(int(c.attrib["min"]) - 1, int(c.attrib["max"])) for c in columns if _is_hidden(c, "width")]
    reached = 0
    for first, end in sorted(hidden):
        sheet.hidden_columns.update(range(max(first, reached), min(end, sheet.width)))
        reached = max(reached, end)


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _YES or float(element.get(size) or 1) == 0


def _relation(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith(":id")), "")


def _days(moment: str, from_1904: bool) -> float:
    """Strict OOXML spells out a date or a time, where Excel otherwise counts days."""
    start = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30)
    if "-" not in moment[:5]:
        moment = f"{start.date()}T{moment.removeprefix('T')}"
    return (datetime.datetime.fromisoformat(moment).replace(tzinfo=None) - start) / datetime.timedelta(days=1)
