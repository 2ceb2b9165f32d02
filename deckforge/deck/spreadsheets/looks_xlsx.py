"""Reads how the cells of an XLSX workbook are shown."""

import datetime
import posixpath
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from deckforge.deck.spreadsheets.looks import PLAIN, Font, Formatting, Style, built_in_code
from deckforge.deck.spreadsheets.workbook_xml import pieces

_Spans = list[tuple[str, Font | None]]
"""Without a font of its own, a span has its cell's."""

_WORKBOOK = "xl/workbook.xml"
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,10})")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_YES = ("1", "true")


def read_xlsx_looks(archive: zipfile.ZipFile, sheets: Mapping[str, Formatting]) -> None:
    book = _Book(archive)
    for name, part in book.sheet_parts.items():
        if name in sheets:
            book.read_sheet(part, sheets[name])


class _Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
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
        self._styles: list[Style] = []
        with suppress(ValueError, LookupError, ExpatError):  # What is hidden can be told without them.
            self._styles = _styles(self._pieces("xl/styles.xml", "numFmts", "fonts", "cellXfs", "dxfs"))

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
        targets, row, styled = self._targets(part), 0, True
        # A saved view has a filter too, which hides nothing.
        for element in self._pieces(part, "cols", "row", "autoFilter", "tablePart", "customSheetViews"):
            if element.tag == "row":
                row = int(element.get("r", row + 1))
                styled &= self._read_row(element, row, sheet)
            elif element.tag == "cols":
                _read_columns(element, sheet)
            elif element.tag == "autoFilter":
                _read_filter(element, sheet)
            elif element.tag == "tablePart":
                for table_filter in self._pieces(targets.get(_relation(element), ""), "autoFilter"):
                    _read_filter(table_filter, sheet)
        sheet.known = styled

    def _read_row(self, element: Element, row: int, sheet: Formatting) -> bool:
        """Whether each cell's style was found. That of a row or column is only for cells not yet typed in."""
        styled, column = True, -1
        for cell in element.findall("c"):
            column += 1
            if match := _REFERENCE.fullmatch(cell.get("r", "")):
                row, column = int(match[2]), _column(match[1])
            if cell.find("f") is not None:
                sheet.formulas.add((row, column))
            if not sheet.stored(row, column):
                continue
            if 0 <= (style := int(cell.get("s") or 0)) < len(self._styles):
                self._read_cell(cell, row, column, self._styles[style], sheet)
            else:
                styled = False
        if row in sheet.rows and _is_hidden(element, "ht"):
            sheet.hidden_rows.add(row)
        return styled

    def _read_cell(self, cell: Element, row: int, column: int, style: Style, sheet: Formatting) -> None:
        kind, value, spans = cell.get("t", "n"), cell.findtext("v", "").strip(), None
        if (inline := cell.find("is")) is not None:
            spans = _rich_text(inline)
        elif kind == "s":
            spans = self._rich_texts.get(int(value or 0))
        elif kind in ("n", "d"):
            with suppress(ValueError):  # Some programs leave a text unmarked.
                number = float(value) if kind == "n" else _days(value, self._from_1904)
                return sheet.add_number(row, column, number, style, self._from_1904)
        if spans or style != PLAIN:
            spans = spans or [(sheet.stored(row, column), None)]
            sheet.add_text(row, column, [(text, font or style.font) for text, font in spans], style.code)
        return None


def _styles(lists: Iterator[Element]) -> list[Style]:
    codes, fonts, styles = dict[int, str](), list[Font](), list[Element]()
    for element in lists:
        if element.tag == "numFmts":
            codes = {int(code.attrib["numFmtId"]): code.get("formatCode", "") for code in element}
        elif element.tag == "fonts":
            fonts = [_font(font) for font in element.iter("font")]
        elif element.tag == "cellXfs":
            styles = element.findall("xf")
    numbers = [(int(style.get("fontId", 0)), int(style.get("numFmtId", 0))) for style in styles]
    fonts = fonts or [Font()]
    return [Style(fonts[font], codes.get(code) or built_in_code(code)) for font, code in numbers] or [PLAIN]


def _font(element: Element) -> Font:
    given = {child.tag: child.get("val", "1") for child in element}
    shift = {"superscript": 1, "subscript": -1}.get(given.get("vertAlign", ""), 0)
    return Font(given.get("b") in _YES, given.get("i") in _YES, given.get("strike") in _YES, shift)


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


def _read_filter(element: Element, sheet: Formatting) -> None:
    corners = _REFERENCE.findall(element.get("ref", ""))
    if corners and any(len(column) for column in element.findall("filterColumn")):
        sheet.mark_filtered(int(corners[0][1]), int(corners[-1][1]))


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _YES or float(element.get(size) or 1) == 0


def _relation(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith(":id")), "")


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(letters.upper()[::-1])) - 1


def _days(moment: str, from_1904: bool) -> float:
    """Strict OOXML spells out a date or a time, where Excel otherwise counts days."""
    start = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30)
    if "-" not in moment[:5]:
        moment = f"{start.date()}T{moment.removeprefix('T')}"
    return (datetime.datetime.fromisoformat(moment).replace(tzinfo=None) - start) / datetime.timedelta(days=1)
