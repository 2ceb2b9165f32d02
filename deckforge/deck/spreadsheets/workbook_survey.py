"""Looks into a workbook's XML for what its reader keeps quiet about.

That reader makes room for every cell up to the farthest one before it can be asked how many there are,
and gives a blank for a formula that failed or was never worked out.
"""

import io
import re
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import IO
from xml.parsers import expat

from deckforge import limits
from deckforge.deck.spreadsheets.sheet import column_number
from deckforge.deck.spreadsheets.workbook_xml import new_parser
from deckforge.findings.finding import BadValue

Faults = list[tuple[int, int, str]]
"""A row's number, a column from 0, and what the cell shows."""

_SAVE_ALONE = "save the sheet of cards alone, as CSV, or split the deck"
_SHARED_TEXTS = "xl/sharedstrings.xml"
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,10})")


class _Extent:
    """Of all the sheets together."""

    def __init__(self) -> None:
        self.rows = self.columns = self._earlier_area = self._cells = self._size = 0

    def next_sheet(self) -> None:
        self._earlier_area += self.rows * self.columns
        self.rows = self.columns = 0

    def reach(self, row: int, column: int, cells: int = 1) -> None:
        if row > self.rows or column > self.columns:
            self.rows, self.columns = max(self.rows, row), max(self.columns, column)
        self._cells += cells
        if self._cells > limits.SHEET_CELLS:
            raise BadValue(f"has more than the limit of {limits.SHEET_CELLS:,} cells", _SAVE_ALONE, "limit")
        if self._earlier_area + self.rows * self.columns > limits.SHEET_AREA:
            message = f"spreads over more than the limit of {limits.SHEET_AREA:,} cells"
            raise BadValue(message, f"delete what is far out, near row {row:,} or column {column:,}", "limit")

    def unpack(self, size: int) -> None:
        """A text is stored once, and counts for each cell that has it."""
        self._size += size
        if self._size > limits.WORKBOOK_BYTES:
            message = f"unpacks to more than the limit of {limits.WORKBOOK_BYTES // limits.MEGABYTE} MB"
            raise BadValue(message, _SAVE_ALONE, "limit")


def survey(data: bytes) -> dict[str, Faults]:
    """By sheet. Raises BadValue if the workbook is over a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [
            part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels", ".bin"))
        ]
        (extent := _Extent()).unpack(sum(part.file_size for part in parts))
        faults, lengths = {}, list[int]()
        for part in sorted(parts, key=lambda part: part.filename.lower() != _SHARED_TEXTS):
            name = part.filename.lower()
            with archive.open(part) as file:
                if name == "content.xml":
                    return _survey_open_document(file, extent)
                if name == "xl/workbook.bin":
                    raise BadValue("is a binary workbook (XLSB)", "save it as XLSX", "bad-spreadsheet")
                if name == _SHARED_TEXTS:
                    lengths = _lengths_of_texts(file)
                elif "worksheets/" in name and name.endswith(".xml"):
                    faults[part.filename.rpartition("/")[2]] = _survey_excel(file, extent, lengths)
        return {name: faults.get(file_name, []) for name, file_name in _sheet_files(archive).items()}


def _parse(
    file: IO[bytes], start: Callable[[str, dict[str, str]], None], text: Callable[[str], None] | None = None
) -> None:
    parser = new_parser()
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.CharacterDataHandler = text
    try:
        parser.ParseFile(file)
    except (expat.ExpatError, LookupError) as error:  # The second is an unknown encoding.
        raise ValueError from error


def _sheet_files(archive: zipfile.ZipFile) -> dict[str, str]:
    names: dict[str, str] = {}
    targets: dict[str, str] = {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            names[attributes.get("name", "")] = attributes.get("r:id", "")
        elif tag == "Relationship":
            targets[attributes.get("Id", "")] = attributes.get("Target", "").rpartition("/")[2]

    for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels"):
        with suppress(KeyError), archive.open(name) as file:
            _parse(file, start)
    return {name: targets.get(relation, "") for name, relation in names.items()}


def _lengths_of_texts(file: IO[bytes]) -> list[int]:
    lengths = [0]

    def start(tag: str, _: dict[str, str]) -> None:
        if tag == "si":
            lengths.append(0)

    def text(value: str) -> None:
        lengths[-1] += len(value)

    _parse(file, start, text)
    return lengths[1:]


def _survey_excel(file: IO[bytes], extent: _Extent, lengths: list[int]) -> Faults:
    extent.next_sheet()
    faults: dict[tuple[int, int], str] = {}
    row = column = 0
    inside = kind = ""

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, inside, kind
        inside = tag
        if tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
        elif tag == "c":
            column, kind = column + 1, attributes.get("t", "")
            if match := _REFERENCE.fullmatch(attributes.get("r", "")):
                row, column = int(match[2]), column_number(match[1]) + 1
        elif tag in ("v", "is"):
            extent.reach(row, column)
        elif tag == "mergeCell" and len(corners := _REFERENCE.findall(attributes.get("ref", ""))) == 2:
            extent.reach(0, 0, min(abs(int(corners[1][1]) - int(corners[0][1])), extent.rows))
        elif tag == "f" and kind != "str":
            faults[row, column - 1] = "no stored value"

    def text(value: str) -> None:
        if inside == "v" and kind == "s" and value.isdecimal() and int(value) < len(lengths):
            extent.unpack(lengths[int(value)])
        if inside == "v" and kind == "e" and value.strip():
            faults[row, column - 1] = value
        elif inside in ("v", "t") and kind != "e" and faults:
            faults.pop((row, column - 1), None)

    _parse(file, start, text)
    return [(*cell, shown) for cell, shown in faults.items()]


def _survey_open_document(file: IO[bytes], extent: _Extent) -> dict[str, Faults]:
    faults: dict[str, Faults] = {}
    name = ""
    row = column = repeats = across = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal name, row, column, repeats, across
        if tag == "table":
            name, row = attributes.get("table:name", ""), 0
            extent.next_sheet()
        elif tag == "s":  # A run of spaces.
            extent.unpack(abs(int(attributes.get("text:c", 1))) * repeats * across)
        elif tag == "table-row":
            repeats = abs(int(attributes.get("table:number-rows-repeated", 1)))
            row, column = row + repeats, 0
        elif tag in ("table-cell", "covered-table-cell"):
            column += (across := abs(int(attributes.get("table:number-columns-repeated", 1))))
            if "table:formula" in attributes or " office:" in " " + " ".join(attributes):
                extent.reach(row, column, repeats * across)
                extent.unpack(len(attributes.get("office:string-value", "")) * repeats * across)
            if attributes.get("calcext:value-type") == "error":
                faults.setdefault(name, []).append((row, column - 1, "an error"))

    def text(value: str) -> None:
        if repeats * across > 1:
            extent.unpack(len(value.strip("\n")) * (repeats * across - 1))

    _parse(file, start, text)
    return faults
