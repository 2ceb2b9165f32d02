"""Brings along the pictures and icons that lie beside a spreadsheet."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from deckforge.deck import markup
from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.art_paths import find_picture
from deckforge.deck.spreadsheets.linking import DeckPictures
from deckforge.deck.spreadsheets.picture_index import PictureIndex, parts_of
from deckforge.files.folder import Folder, is_file
from deckforge.layout.pictures.library import ICON_FOLDER

_CELLS_TRIED = 20


class PictureFinder:
    """Looks no further than the spreadsheet's own folder, since the spreadsheet may be a stranger's."""

    def __init__(self, spreadsheet: Path, deck: Folder, is_version_1: bool, elsewhere: Path | None) -> None:
        """`elsewhere` is a folder of pictures that the designer names."""
        self.deck, self.own = deck, DeckPictures(deck, spreadsheet, is_version_1)
        self.origins = [PictureIndex(Folder(folder)) for folder in (elsewhere, spreadsheet.parent) if folder]
        self.originals: dict[str, Path] = {}
        """Those that lie outside the deck, by their paths in it."""
        self.missing: dict[str, str] = {}
        """The cell that names each, by where it belongs."""

    @property
    def to_copy(self) -> dict[str, Path]:
        return {
            home: found
            for home, found in self.originals.items()
            if not os.path.lexists(self.deck.root / home)
        }

    def file_of(self, home: str) -> Path | None:
        """Where a picture can be read, before anything has been copied."""
        return self.originals.get(home) or (None if home in self.missing else self.deck.root / home)

    def has(self, cell: str) -> bool:
        return self.own.has(cell) or self._original(cell) is not None

    def path_for(self, cell: str) -> str:
        in_deck, home = self.own.find(cell), self.own.home_for(cell)
        if not (found := self._original(cell)):
            self.missing |= {} if in_deck else {home: cell}
            return in_deck or home
        if self.own.is_version_1:
            return self._planned(
                in_deck or home + found.suffix * (PurePosixPath(home).suffix != found.suffix), found
            )
        return self._planned(str(PurePosixPath(home).with_name(found.name)), found)

    def named_after(self, name: str) -> str | None:
        for index in self.origins:
            if (path := index.named_after(name)) and not (found := index.folder.root / path).is_relative_to(
                self.deck.root
            ):
                return self._planned(f"art/{found.name}", found)
        return self.own.named_after(name)

    def folder_above(self) -> Path | None:
        """One from which a missing picture's path would lead to it, as when the spreadsheet is in data/."""
        cells = [*self.missing.values()][:_CELLS_TRIED] if len(self.origins) == 1 else []
        above = self.origins[-1].folder.root.parents[:2]
        return next((up for up in above if any(is_file(up.joinpath(*parts_of(c))) for c in cells)), None)

    def add_icons(self, entries: Iterable[Mapping[str, Any]]) -> list[str]:
        """Gives the names of those that have no picture."""
        texts = {spelling(value) for entry in entries for key, value in entry.items() if key != "name"}
        names = {
            span.text for text in texts if "{" in text for span in markup.parse(text) if span.kind == "icon"
        }
        own = {PurePosixPath(path).stem.lower(): path for path in self.deck.names_in(ICON_FOLDER)}
        lacking = []
        for name in sorted(names):
            paths = ((index, index.find(f"icons/{name}")) for index in self.origins)
            found = next((index.folder.root / path for index, path in paths if path), None)
            home = own.get(name.lower()) or (found and f"{ICON_FOLDER}/{name}{found.suffix}")
            if not home:
                lacking.append(name)
            elif found and found != self.deck.root / home and found.suffix == PurePosixPath(home).suffix:
                self.originals.setdefault(home, found)
        return lacking

    def _original(self, cell: str) -> Path | None:
        for index in self.origins:
            if self.own.is_version_1:
                found = find_picture(index.folder, "", cell)
            else:
                found = index.folder.root / path if (path := index.find(cell)) else None
            if found and not found.is_relative_to(self.deck.root):
                return found
        return None

    def _planned(self, home: str, found: Path) -> str:
        """Another picture may have the same name."""
        path, number = PurePosixPath(home), 1
        while self.originals.setdefault(home, found) != found:
            home = str(path.with_stem(f"{path.stem}-{(number := number + 1)}"))
        return home
