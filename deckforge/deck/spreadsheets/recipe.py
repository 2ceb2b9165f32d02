"""`source:` in cards.yaml: the spreadsheet that the cards came from, and how it is read."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from deckforge.deck.parsing.convert import Converter, list_of, one_of, to_bool, to_text, whole_between
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.deck.spreadsheets.guesses import KEEPABLE
from deckforge.files.source import to_encoding
from deckforge.findings.finding import BadValue

VERSION = 2


def _to_version(value: Any) -> int:
    if (version := whole_between(1, 10**9)(value)) > VERSION:
        raise BadValue(
            f"is {version}, and this deckforge reads up to {VERSION}", "upgrade deckforge", "newer-format"
        )
    return version


to_kinds = list_of(one_of(KEEPABLE), commas=True)
SOURCE_OPTIONS: dict[str, Converter[Any]] = {
    "file": to_text,
    "link": to_bool,
    "version": _to_version,
    "encoding": to_encoding,
    "sheets": list_of(to_text),
    "header_row": whole_between(0, 1_000_000),
    "header_rows": whole_between(1, 2),
    "keep": to_kinds,
    "accepted": list_of(to_text),
    "no_column": list_of(to_text, commas=True),
}
SOURCE_TABLES = {
    "same_columns": "same_columns: {Card Quantity: Qty}",
    "columns": "columns: {name: Title, copies: Qty}",
}


@dataclass(frozen=True)
class Recipe:
    """What is None or empty is guessed."""

    file: str = ""
    link: bool = False
    version: int | None = None
    """Of the way of reading. None is 1, with a warning where the newest would differ."""
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    """0 if there is none."""
    header_rows: int | None = None
    keep: tuple[str, ...] = ()
    """The kinds of guess not to make."""
    accepted: tuple[str, ...] = ()
    """The guesses that the designer has been told of."""
    no_column: tuple[str, ...] = ()
    """Standard fields that are to stay empty."""
    same_columns: dict[str, str] = field(default_factory=dict)
    """For a heading, the one that other sheets have in its place."""
    columns: dict[str, str] = field(default_factory=dict)
    """Each field's heading."""

    @property
    def is_version_1(self) -> bool:
        return self.version in (None, 1)


def read_recipe(document: Table, reader: Reader) -> Recipe:
    table = reader.table(document, "source", "source: {file: cards.csv, link: true}")
    table = reader.known_keys(table, (*SOURCE_OPTIONS, *SOURCE_TABLES), "source")
    values: dict[str, Any] = {key: reader.get(table, key, to, None) for key, to in SOURCE_OPTIONS.items()}
    for key, example in SOURCE_TABLES.items():
        inner = reader.table(table, key, example)
        values[key] = {name: reader.get(inner, name, to_text, "") for name in inner}
    return Recipe(**{key: value for key, value in values.items() if value is not None})
