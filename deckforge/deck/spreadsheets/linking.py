"""The cards of a deck whose spreadsheet is linked."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from deckforge.deck.fields import Field
from deckforge.deck.keywords import DeckKeyword
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.deck.spreadsheets import art_paths
from deckforge.deck.spreadsheets.columns import headings_of
from deckforge.deck.spreadsheets.keyword_sheet import keywords_in
from deckforge.deck.spreadsheets.listing import read_sheets
from deckforge.deck.spreadsheets.newer_reading import differences
from deckforge.deck.spreadsheets.picture_index import FolderPictures, PictureIndex, home_for
from deckforge.deck.spreadsheets.reading import Reading
from deckforge.deck.spreadsheets.recipe import read_recipe
from deckforge.deck.spreadsheets.rows import DeckContext
from deckforge.files.folder import Folder
from deckforge.findings.finding import BadValue, DeckError, Finding
from deckforge.names import fold, suggest


class DeckPictures:
    """Those that are in the deck's folder."""

    def __init__(self, deck: Folder, spreadsheet: Path, is_version_1: bool) -> None:
        self.deck, self.index, self.is_version_1 = deck, PictureIndex(deck), is_version_1
        inside = spreadsheet.is_relative_to(deck.root)
        self.beside = spreadsheet.parent.relative_to(deck.root).as_posix() if inside else ""

    def find(self, cell: str) -> str | None:
        if not self.is_version_1:
            return self.index.find(cell, prefer="art")
        found = art_paths.find_picture(self.deck, self.beside, cell)
        return found.relative_to(self.deck.root).as_posix() if found else None

    def home_for(self, cell: str) -> str:
        return art_paths.home_for(cell) if self.is_version_1 else home_for(cell)

    def has(self, cell: str) -> bool:
        return self.find(cell) is not None

    def path_for(self, cell: str) -> str:
        return self.find(cell) or self.home_for(cell)

    def named_after(self, name: str) -> str | None:
        return self.index.named_after(name)


def deck_context(deck: Folder, declared: Mapping[str, Field], pictures: FolderPictures) -> DeckContext:
    layouts = [PurePosixPath(name).stem for name in deck.names_in("templates/cards")]
    lists = [name for name, field in declared.items() if field.type == "list"]
    return DeckContext(pictures, layouts, lists, [name for name, f in declared.items() if f.public is False])


def older_import_warnings(reading: Reading, deck: Folder, declared: Mapping[str, Field]) -> list[Finding]:
    if reading.recipe.version is not None:
        return []
    decided = {name for name, field in declared.items() if field.public is not None}
    pictures = DeckPictures(deck, reading.path, is_version_1=False)
    return differences(reading, deck_context(deck, declared, pictures), decided)


def linked_entries(
    document: Table,
    folder: Folder,
    declared: Mapping[str, Field],
    reader: Reader,
    keywords: list[DeckKeyword],
) -> list[Table]:
    """Adds to `keywords`. Raises DeckError if there is a linked spreadsheet and it cannot be read."""
    if not (recipe := read_recipe(document, reader)).link:
        return []
    source: Table = document["source"]
    try:
        path = folder.file(recipe.file, "missing-spreadsheet")
    except BadValue as fault:
        raise DeckError(*reader.findings, fault.at(source.place_of("file"))) from None
    deck = deck_context(folder, declared, DeckPictures(folder, path, recipe.is_version_1))
    reading = Reading(path, read_sheets(path, recipe.encoding, reader.findings), recipe, deck)
    headings = headings_of(reading.listings)
    for name, heading in recipe.columns.items():
        if fold(heading) not in map(fold, headings):
            place = source.get("columns", source).place_of(name)
            hint = f"{suggest(heading, headings)} (or delete this line)"
            message = f'{recipe.file} no longer has a column "{heading}"'
            reader.report(
                Finding("unknown-column", message, place, hint, "error" if name == "name" else "warning")
            )
    reader.findings += (*reading.findings, *older_import_warnings(reading, folder, declared))
    keywords += keywords_in(reading.sheets, recipe.keywords, reader)
    return reading.entries
