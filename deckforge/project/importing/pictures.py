"""Brings along the pictures and icons that lie beside a spreadsheet."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from deckforge.deck import markup
from deckforge.deck.folder import Folder
from deckforge.deck.spreadsheets.art_paths import find_picture, home_for, path_in_deck
from deckforge.deck.values import spelling
from deckforge.layout.pictures.library import ICON_FOLDER


class PictureFinder:
    """Looks no further than the spreadsheet's own folder, since the spreadsheet may be a stranger's."""

    def __init__(self, spreadsheet: Path, deck: Folder) -> None:
        self.origin, self.deck = Folder(spreadsheet.parent), deck
        inside = spreadsheet.is_relative_to(deck.root)
        self.beside = spreadsheet.parent.relative_to(deck.root).as_posix() if inside else ""
        self.to_copy: dict[str, Path] = {}
        """By their paths in the deck."""
        self.missing: list[str] = []

    def art_path(self, cell: str) -> str:
        if find_picture(self.deck, self.beside, cell):
            return path_in_deck(self.deck, self.beside, cell)
        home = home_for(cell)
        if found := find_picture(self.origin, "", cell):
            home += "" if PurePosixPath(home).suffix == found.suffix else found.suffix
            self._plan(home, found)
        else:
            self.missing.append(home)
        return home

    def add_icons(self, entries: Iterable[Mapping[str, Any]]) -> list[str]:
        """Gives the names of those that have no picture."""
        texts = {spelling(value) for entry in entries for key, value in entry.items() if key != "name"}
        names = {
            span.text for text in texts if "{" in text for span in markup.parse(text) if span.kind == "icon"
        }
        lacking = []
        for name in sorted(names):
            if any(
                PurePosixPath(own).stem.lower() == name.lower() for own in self.deck.names_in(ICON_FOLDER)
            ):
                continue
            if found := find_picture(self.origin, "", f"icons/{name}"):
                self._plan(f"{ICON_FOLDER}/{name}{found.suffix}", found)
            else:
                lacking.append(name)
        return lacking

    def _plan(self, home: str, found: Path) -> None:
        if not os.path.lexists(self.deck.root / home):
            self.to_copy.setdefault(home, found)
