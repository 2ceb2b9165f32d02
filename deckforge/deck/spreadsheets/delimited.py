"""Reads CSV and its relatives.

The csv module either drops the quotes of `"Halt!" she said` or refuses the file, lets an unclosed
quote swallow the rows below it, and does not say where it stumbled.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from deckforge import limits
from deckforge.deck.spreadsheets.sheet import Row, Sheet, too_many
from deckforge.deck.spreadsheets.vocabulary import role_of
from deckforge.findings.finding import DeckError, Finding, Place, Source

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*(?:\r\n?|\n)')  # Excel's way of naming the delimiter
_CODE_FENCE = re.compile(r"```\w*")  # copied along with a table from a chat or a web page
_FAILURES = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"}
_ROWS_SAMPLED = 50
_CHARACTERS_SAMPLED = 100_000


def read_delimited(source: Source) -> Sheet:
    if max(source.text.count("\n"), source.text.count("\r")) > limits.SHEET_LINES:
        raise too_many(source.path, limits.SHEET_LINES, "lines")
    if declared := _DECLARED.match(source.text):
        delimiter, start = declared[1], declared.end()
    else:
        choices = "\t,;|" if source.path.suffix.lower() in (".tsv", ".tab") else _DELIMITERS
        delimiter, start = max(choices, key=lambda each: _fitness(source, each)), 0
    rows, cells = [], 0
    for row in _rows(source, delimiter, start):
        rows.append(row)
        if (cells := cells + len(row.cells)) > limits.SHEET_CELLS:
            raise too_many(source.path, limits.SHEET_CELLS, "cells")
        if len(rows) > limits.SHEET_ROWS:
            raise too_many(source.path, limits.SHEET_ROWS, "rows")
    faults = [(row.number, n, cell) for row in rows for n, cell in enumerate(row.cells) if cell in _FAILURES]
    for row in rows if faults else ():
        row.cells[:] = ("" if cell in _FAILURES else cell for cell in row.cells)
    return Sheet(source.path, "text", "", rows, faults=faults)


def _fitness(source: Source, delimiter: str) -> tuple[int, float]:
    """How many headings it uncovers, and how evenly it cuts the rows."""
    start = Source(source.path, source.text[:_CHARACTERS_SAMPLED])
    rows = list(islice(_rows(start, delimiter, 0, strict=False), _ROWS_SAMPLED))
    if not rows:
        return 0, 0
    headings = max(sum(role_of(cell) is not None for cell in row.cells) for row in rows[:10])
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    return headings, count * (width > 1) + width / 1000


def _rows(source: Source, delimiter: str, position: int, *, strict: bool = True) -> Iterator[Row]:
    text, between = source.text.rstrip("\x1a"), re.escape(delimiter)
    cell = re.compile(rf'(?: *"((?:[^"]++|"")*+)" *|([^{between}\r\n]*+))({between}|\r\n?|\n|\Z)')
    blank = re.compile(rf"(?:[ {between}]*+(?:\r\n?|\n))++")
    number = 0
    while position < len(text):
        if match := blank.match(text, position):
            number += max(match[0].count("\n"), match[0].count("\r"))
            position = match.end()
            continue
        number += 1
        start, cells, ending = position, list[str](), delimiter
        while (
            ending == delimiter and len(cells) <= limits.SHEET_CELLS and (match := cell.match(text, position))
        ):
            quoted, bare, ending = match.groups()
            if strict and bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
                hint = 'end the cell with a quote, and double any quote inside it: "a 6"" nail"'
                place = Place(source, position, position + len(bare))
                raise DeckError(Finding("syntax", "this cell's opening quote is never closed", place, hint))
            cells.append((bare if quoted is None else quoted.replace('""', '"')).strip())
            position = match.end()
        if any(cells) and not _CODE_FENCE.fullmatch("".join(cells)):
            yield Row(number, source.line_and_column(start)[0], cells)
