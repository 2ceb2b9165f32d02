"""Imports a spreadsheet by its address, by way of a file that is then thrown away."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from deckforge.deck.loader import find_deck
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.spreadsheets.recipe import read_recipe
from deckforge.files.source import read_source
from deckforge.findings.finding import DeckError, Finding, Place, reported_at, shown_path
from deckforge.importing.google_sheets import download, is_google_sheet
from deckforge.importing.importer import Imported, import_deck, update_deck
from deckforge.importing.incoming import ImportChoices
from deckforge.names import default_id
from deckforge.project.project import read_unapplied


def import_address(address: str, into: Path | None, choices: ImportChoices) -> Imported:
    """By default into a folder that is named after the sheet."""

    def make(file: Path) -> Imported:
        return import_deck(file, into or default_id(file.stem), choices, url=address.strip())

    return _with_download(address, None, make)


def update_from_address(address: str | None, into: Path | None, choices: ImportChoices) -> Imported:
    """Without an address, from that which the deck holds."""
    deck_file, place = find_deck(into), None
    if address is None:
        address, place = _stored_address(deck_file)
    url = address.strip()
    return _with_download(url, place, lambda file: update_deck(file, deck_file, choices, url=url))


def _stored_address(deck_file: Path) -> tuple[str, Place]:
    """A deck may be a stranger's, so it does not get to choose which computer is called."""
    document = read_unapplied(read_source(deck_file), follow_link=False).document
    recipe = read_recipe(document, reader := Reader([]))
    if not recipe.url:
        message = "this deck did not come from a Google sheet, so --update needs to be told what to read"
        hint = f"name the file or the address, like: deckforge import {recipe.file or 'cards.xlsx'} --update"
        raise DeckError(Finding("cannot-fetch", message, hint=hint))
    place = reader.table(document, "source", "").place_of("url")
    if not is_google_sheet(recipe.url):
        message = "this is not the address of a Google sheet, and no other is fetched unless you type it"
        hint = "if you trust it, run: deckforge import ADDRESS --update"
        raise DeckError(Finding("cannot-fetch", message, place, hint))
    return recipe.url, place


def _with_download(address: str, place: Place | None, take_in: Callable[[Path], Imported]) -> Imported:
    with reported_at(place):
        name, data = download(address)
    with TemporaryDirectory(prefix="deckforge-") as scratch:
        # One folder down, as an import looks for pictures beside the spreadsheet and above it.
        (file := Path(scratch, "download", name)).parent.mkdir()
        file.write_bytes(data)
        try:
            done = take_in(file)
        except DeckError as error:
            raise DeckError(*(_by_name(finding, file) for finding in error.findings)) from None
    account = [_without_folder(line, file) for line in done.account]
    return replace(done, account=account, findings=[_by_name(finding, file) for finding in done.findings])


def _without_folder(text: str, file: Path) -> str:
    return text.replace(shown_path(file), file.name).replace(f"{file.parent}{os.sep}", "")


def _by_name(finding: Finding, file: Path) -> Finding:
    """The temporary folder would mean nothing to the reader."""

    def moved(place: Place) -> Place:
        if place.source.path != file:
            return place
        return replace(place, source=replace(place.source, path=Path(file.name)))

    return replace(
        finding,
        message=_without_folder(finding.message, file),
        hint=_without_folder(finding.hint, file),
        place=finding.place and moved(finding.place),
        notes=tuple(replace(note, place=moved(note.place)) for note in finding.notes),
    )
