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

from deckforge.deck import limits
from deckforge.deck.findings import BadValue

Faults = list[tuple[int, int, str]]
"""A row's number, a column from 0, and what the cell shows."""

_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,10})")


class _Extent:
    def __init__(self) -> None:
        self.rows = self.columns = self.cells = 0

    def reach(self, row: int, column: int, cells: int = 1) -> None:
        self.rows, self.columns, self.cells = (
            max(self.rows, row),
            max(self.columns, column),
            self.cells + cells,
        )
        if self.cells > limits.SHEET_CELLS:
            raise BadValue(
                f"has more than the limit of {limits.SHEET_CELLS:,} cells", "split the deck", "limit"
            )
        if self.rows * self.columns > limits.SHEET_AREA:
            message = f"spreads over more than the limit of {limits.SHEET_AREA:,} cells"
            raise BadValue(message, f"delete what is far out, near row {row:,} or column {column:,}", "limit")


def survey(data: bytes) -> dict[str, Faults]:
    """By sheet. Raises BadValue if the workbook is over a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [
            part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels", ".bin"))
        ]
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            message = f"unpacks to more than the limit of {limits.WORKBOOK_BYTES // limits.MEGABYTE} MB"
            raise BadValue(message, "save the sheet of cards alone, as CSV", "limit")
        faults = {}
        for part in parts:
            with archive.open(part) as file:
                if part.filename == "content.xml":
                    return _survey_open_document(file)
                if "worksheets/" in part.filename.lower() and part.filename.lower().endswith(".xml"):
                    faults[part.filename.rpartition("/")[2]] = _survey_excel(file)
        return {name: faults.get(file_name, []) for name, file_name in _sheet_files(archive).items()}


def _parse(
    file: IO[bytes], start: Callable[[str, dict[str, str]], None], text: Callable[[str], None] | None = None
) -> None:
    def refuse_entities(*_: object) -> None:
        raise ValueError

    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse_entities
    try:
        parser.ParseFile(file)
    except expat.ExpatError as error:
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


def _survey_excel(file: IO[bytes]) -> Faults:
    extent, faults = _Extent(), dict[tuple[int, int], str]()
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
                row, column = int(match[2]), 0
                for letter in match[1].upper():
                    column = column * 26 + ord(letter) - ord("A") + 1
        elif tag in ("v", "is"):
            extent.reach(row, column)
        elif tag == "f" and kind != "str":
            faults[row, column - 1] = "no stored value"

    def text(value: str) -> None:
        if inside == "v" and kind == "e" and value.strip():
            faults[row, column - 1] = value
        elif inside in ("v", "t") and kind != "e" and faults:
            faults.pop((row, column - 1), None)

    _parse(file, start, text)
    return [(*cell, shown) for cell, shown in faults.items()]


def _survey_open_document(file: IO[bytes]) -> dict[str, Faults]:
    faults: dict[str, Faults] = {}
    extent, name = _Extent(), ""
    row = column = repeats = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal name, row, column, repeats
        if tag == "table":
            name, row, extent.rows, extent.columns = attributes.get("table:name", ""), 0, 0, 0
        elif tag == "table-row":
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            row, column = row + repeats, 0
        elif tag in ("table-cell", "covered-table-cell"):
            column += (across := int(attributes.get("table:number-columns-repeated", 1)))
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                extent.reach(row, column, repeats * across)
            if attributes.get("calcext:value-type") == "error":
                faults.setdefault(name, []).append((row, column - 1, "an error"))

    _parse(file, start)
    return faults
