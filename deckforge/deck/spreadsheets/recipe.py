"""`source:` in cards.yaml: the spreadsheet that the cards came from, or still come from."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from deckforge.deck.convert import Converter, list_of, to_bool, to_text, whole_between
from deckforge.deck.findings import BadValue, DeckError, Finding
from deckforge.deck.folder import Folder
from deckforge.deck.names import fold, suggest
from deckforge.deck.reading import Reader
from deckforge.deck.spreadsheets.art_paths import path_in_deck
from deckforge.deck.spreadsheets.columns import choose_columns, headings_of
from deckforge.deck.spreadsheets.listing import choose_listings, read_sheets
from deckforge.deck.spreadsheets.rows import RowReader
from deckforge.deck.values import Table

SOURCE_OPTIONS: dict[str, Converter[Any]] = {
    "file": to_text,
    "link": to_bool,
    "sheets": list_of(to_text),
    "header_row": whole_between(0, 1_000_000),
}


@dataclass(frozen=True)
class Recipe:
    file: str = ""
    link: bool = False
    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    """0 if there is none; None to look for it."""
    columns: dict[str, str] = field(default_factory=dict)
    """Each field's heading."""


def read_recipe(document: Table, reader: Reader) -> Recipe:
    table = reader.table(document, "source", "source: {file: cards.csv, link: true}")
    table = reader.known_keys(table, (*SOURCE_OPTIONS, "columns"), "source")
    columns = reader.table(table, "columns", "columns: {name: Title, copies: Qty}")
    values = {key: reader.get(table, key, convert, None) for key, convert in SOURCE_OPTIONS.items()}
    given: dict[str, Any] = {key: value for key, value in values.items() if value is not None}
    return Recipe(**given, columns={key: reader.get(columns, key, to_text, "") for key in columns})


def linked_entries(document: Table, folder: Folder, reader: Reader) -> list[Table]:
    """Raises DeckError if there is a linked spreadsheet and it cannot be read."""
    if not (recipe := read_recipe(document, reader)).link:
        return []
    source: Table = document["source"]
    try:
        path = folder.file(recipe.file, "missing-spreadsheet")
    except BadValue as fault:
        raise DeckError(*reader.findings, fault.at(source.place_of("file"))) from None
    listings = choose_listings(path, read_sheets(path), recipe.sheets, recipe.header_row)
    headings = headings_of(listings)
    for name, heading in recipe.columns.items():
        if fold(heading) not in map(fold, headings):
            place = source.get("columns", source).place_of(name)
            hint = f"{suggest(heading, headings)} (or delete this line)"
            message = f'{recipe.file} no longer has a column "{heading}"'
            reader.report(
                Finding("unknown-column", message, place, hint, "error" if name == "name" else "warning")
            )
    layouts = [PurePosixPath(name).stem for name in folder.names_in("templates/cards")]
    columns = choose_columns(listings, recipe.columns, layouts)
    beside = path.parent.relative_to(folder.root).as_posix()
    return RowReader(
        listings, columns, lambda cell: path_in_deck(folder, beside, cell), reader.findings
    ).read()
