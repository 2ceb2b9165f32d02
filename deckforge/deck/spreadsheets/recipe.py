"""`source:` in cards.yaml: the spreadsheet that the cards came from, and how it is read."""

from dataclasses import dataclass, field
from typing import Any

from deckforge.deck.parsing.convert import list_of, one_of, to_bool, to_text, whole_between
from deckforge.deck.parsing.keys import Key, key, keys_of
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


@dataclass(frozen=True)
class Recipe:
    """What is None or empty is guessed. No version means 1, with a warning where the newest differs."""

    file: str = key("", to_text, "The spreadsheet.")
    link: bool = key(False, to_bool, "Whether every command reads the cards from it anew.")
    version: int | None = key(None, _to_version, "The version of the way in which it is read.")
    encoding: str | None = key(None, to_encoding, "A text file's encoding, such as cp1252.")
    sheets: tuple[str, ...] = key((), list_of(to_text), "The sheets that hold cards.")
    keywords: str | None = key(None, to_text, "The sheet that holds keywords, or none.")
    header_row: int | None = key(None, whole_between(0, 1_000_000), "The headings' row; 0 if there is none.")
    header_rows: int | None = key(None, whole_between(1, 2), "How many rows the headings take.")
    keep: tuple[str, ...] = key((), to_kinds, "The kinds of guess not to make.")
    accepted: tuple[str, ...] = key((), list_of(to_text), "The guesses that you have been told of.")
    no_column: tuple[str, ...] = key((), list_of(to_text, commas=True), "Standard fields that stay empty.")
    url: str | None = key(None, to_text, "The Google sheet that import --update fetches.")
    same_columns: dict[str, str] = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)

    @property
    def is_version_1(self) -> bool:
        return self.version in (None, 1)


SOURCE_OPTIONS = keys_of(Recipe)
SOURCE_TABLES = {
    "same_columns": ("A heading, and the one that other sheets have in its place.", "{Card Quantity: Qty}"),
    "columns": ("Each field's heading.", "{name: Title, copies: Qty}"),
}
"""Each with its description and an example."""
SOURCE_KEYS = SOURCE_OPTIONS | {name: Key(description) for name, (description, _) in SOURCE_TABLES.items()}


def read_recipe(document: Table, reader: Reader) -> Recipe:
    table = reader.table(document, "source", "source: {file: cards.csv, link: true}")
    table = reader.known_keys(table, SOURCE_KEYS, "source")
    values: dict[str, Any] = {name: reader.get(table, name, to, None) for name, to in SOURCE_OPTIONS.items()}
    for name, (_, example) in SOURCE_TABLES.items():
        inner = reader.table(table, name, f"{name}: {example}")
        values[name] = {each: reader.get(inner, each, to_text, "") for each in inner}
    return Recipe(**{name: value for name, value in values.items() if value is not None})
