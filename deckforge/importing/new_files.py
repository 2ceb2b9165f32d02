"""The files that an import writes, all together or not at all. It overwrites none without a backup."""

import os
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from deckforge import limits
from deckforge.files.atomic import Changes
from deckforge.files.folder import Folder, is_file, read_bytes
from deckforge.findings.finding import DeckError, Finding, reported_at, shown_path
from deckforge.importing.incoming import IncomingSheet
from deckforge.importing.last_import import LastImport, digest
from deckforge.layout.compile.files import LAYOUT_FOLDER
from deckforge.names import counted

BACKUPS = "backups"


class NewFiles:
    def __init__(self, folder: Folder, pictures: Mapping[str, Path]) -> None:
        self.folder = folder
        self.contents: dict[str, bytes | Path] = dict(pictures)
        """By path in the deck, what to write or to copy."""

    def add_unless_there(self, name: str, content: bytes) -> bool:
        if is_free := not os.path.lexists(self.folder.root / name):
            self.contents[name] = content
        return is_free

    def add_spreadsheet(self, path: Path) -> None:
        inside = self.folder.root / path.name
        if path.name.lower() in ("cards.yaml", "cards.yml") or (
            os.path.lexists(inside) and self._in_deck(path.name) != _read(path)
        ):
            hint = (
                "put the spreadsheet in the deck's folder under a name of its own, and import it from there"
            )
            raise DeckError(Finding("file-exists", f"{shown_path(inside)} is in the way", hint=hint))
        self.contents[path.name] = path

    def add_download(self, path: Path, *, is_in_use: bool) -> None:
        """It replaces the earlier download that a linked deck reads, and no other file."""
        if is_in_use and (earlier := self._in_deck(path.name)) not in (None, newer := _read(path)):
            self.replace(path.name, newer, earlier or b"")
        else:
            self.add_spreadsheet(path)

    def replace(self, name: str, content: bytes, earlier: bytes) -> None:
        """The earlier file becomes NAME.bak, and the one before that goes among the backups."""
        if (before := self._in_deck(f"{name}.bak")) not in (None, earlier):
            self.contents[self._backup_of(name)] = before or b""
        self.contents |= {f"{name}.bak": earlier, name: content}

    def add_repainted(self, sheet: IncomingSheet, last: LastImport) -> Iterator[str]:
        """Copies the pictures that changed beside the spreadsheet. Gives the account of it."""
        repainted = 0
        for home, original in sheet.pictures.originals.items():
            if (ours := self._in_deck(home)) is None or (theirs := _read(original)) == ours:
                continue
            if last.pictures.get(home) == digest(theirs):
                continue  # Only the deck's copy has changed.
            if (
                home not in last.pictures
                and (self.folder.root / home).stat().st_mtime > original.stat().st_mtime
            ):
                message = f"{home} is kept, as it is newer than {shown_path(original)}, which differs"
                hint = f"to take the other one, delete {home} and update again"
                sheet.findings.append(Finding("replaced-edit", message, hint=hint, severity="warning"))
                continue
            if last.pictures.get(home) != digest(ours):
                self.contents[backup := self._backup_of(home)] = ours
                message = f"{home} is replaced by {shown_path(original)}, and may have had changes of its own"
                hint = f"if you want the earlier one, it is {backup}"
                sheet.findings.append(Finding("replaced-edit", message, hint=hint, severity="warning"))
            self.contents[home] = original
            repainted += 1
        if repainted:
            yield f"  Copied {counted(repainted, 'changed picture')} again."

    def picture_digests(self, sheet: IncomingSheet) -> dict[str, str]:
        return {home: digest(_read(original)) for home, original in sheet.pictures.originals.items()}

    def layout_digests(self) -> dict[str, str]:
        return {name: digest(data) for name, data in self.contents.items() if name.startswith(LAYOUT_FOLDER)}

    def is_as_written(self, layout: str, last: LastImport) -> bool:
        return last.layouts.get(layout) == digest(self._in_deck(layout))

    def write(self) -> None:
        """In order, so that cards.yaml comes last, and an import that is cut short can be run again."""
        with reported_at(None):
            places = {self.folder.locate(name): content for name, content in self.contents.items()}
        with Changes(self.folder.root) as changes:
            for path, content in places.items():
                changes.write(path, content if isinstance(content, bytes) else _read(content))
            changes.commit()

    def _in_deck(self, name: str) -> bytes | None:
        path = self.folder.root / name
        return _read(path) if is_file(path) and self.folder.holds(path) else None

    def _backup_of(self, name: str) -> str:
        path = PurePosixPath(name)
        names = (f"{BACKUPS}/{path.stem}-{number}{path.suffix}" for number in count(1))
        return next(n for n in names if n not in self.contents and not os.path.lexists(self.folder.root / n))


def _read(path: Path) -> bytes:
    with reported_at(None, shown_path(path)):
        return read_bytes(path, limits.ASSET_BYTES)
