"""Finds the picture that a cell names, or that has a card's name, anywhere in a folder."""

import os
import re
from functools import cached_property
from itertools import takewhile
from operator import eq
from pathlib import Path, PurePosixPath
from typing import Protocol
from urllib.parse import unquote

from deckforge.files.folder import PICTURE_SUFFIXES, Folder, is_file
from deckforge.names import id_with_marks

_FOR_PICTURES = re.compile(r"art|image|img|picture|pics|asset|illustration|graphic|photo|card|bilder")
_NOT_SEARCHED = ("build", "node_modules", "_output", "backups", "templates")
_DEEPEST = 5
_MOST_FILES = 50_000  # A spreadsheet may lie in a home folder.


class FolderPictures(Protocol):
    """Paths are from the deck's folder."""

    def has(self, cell: str) -> bool: ...

    def path_for(self, cell: str) -> str: ...

    def named_after(self, name: str) -> str | None: ...


def parts_of(cell: str) -> tuple[str, ...]:
    """Its folders and its file, however the path was written."""
    text = unquote(cell.partition("?")[0]) if "://" in cell else cell
    return tuple(part for part in re.split(r"[/\\:]+", text) if part not in ("", ".", "..")) or ("picture",)


def home_for(cell: str) -> str:
    """Where in a deck that picture belongs. Folders are kept, as two may hold files of one name."""
    parts = parts_of(cell)
    if re.match(r"[/\\]|.*:", cell):  # The rest of such a path is about someone's computer.
        parts = parts[-2:] if len(parts) > 1 and not _FOR_PICTURES.match(parts[-2].lower()) else parts[-1:]
    return "/".join(parts if parts[0] == "art" and len(parts) > 1 else ("art", *parts))


def _key(file_name: str) -> str:
    is_picture = file_name.lower().endswith(PICTURE_SUFFIXES)
    return id_with_marks(file_name.rpartition(".")[0] if is_picture else file_name).replace("-", "")


class PictureIndex:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    @cached_property
    def _by_name(self) -> dict[str, list[PurePosixPath]]:
        found: dict[str, list[PurePosixPath]] = {}
        root, seen = self.folder.root, 0
        for here, folders, files in os.walk(root):
            inside = PurePosixPath(Path(here).relative_to(root).as_posix())
            is_another_deck = inside.parts and "cards.schema.json" in files
            seen += len(files) + 1
            goes_on = len(inside.parts) < _DEEPEST and seen < _MOST_FILES and not is_another_deck
            folders[:] = sorted(f for f in folders if goes_on and f[0] != "." and f not in _NOT_SEARCHED)
            for name in sorted(files) if not is_another_deck else ():
                if name.lower().endswith(PICTURE_SUFFIXES) and name[0] != ".":
                    found.setdefault(_key(name), []).append(inside / name)
        return found

    def find(self, cell: str, prefer: str = "") -> str | None:
        """Its path in the folder. The cell may leave out the folder or the extension, or give others."""
        wanted = [part.casefold() for part in reversed(parts_of(cell))]

        def likeness(path: PurePosixPath) -> tuple[object, ...]:
            folders = [part.casefold() for part in reversed(path.parts[:-1])]
            shared = len([*takewhile(bool, map(eq, folders, wanted[1:]))])
            exact = wanted[0] in (path.name.casefold(), path.stem.casefold())
            return exact, shared, prefer in folders, self._is_art(path), -len(folders)

        paths = self._safe(_key(wanted[0]))
        return str(max(paths, key=likeness)) if paths else None

    def named_after(self, name: str) -> str | None:
        """Only in the folder itself and in folders for pictures, as no cell asks for it."""
        paths = [path for path in self._safe(_key(name)) if self._is_art(path)]
        return str(min(paths, key=lambda path: len(path.parts))) if paths else None

    @staticmethod
    def _is_art(path: PurePosixPath) -> bool:
        folders = str(path.parent).lower()
        return folders == "." or (bool(_FOR_PICTURES.search(folders)) and "icon" not in folders)

    def _safe(self, key: str) -> list[PurePosixPath]:
        """Without links that lead out of the folder."""
        root = self.folder.root
        return [p for p in self._by_name.get(key, ()) if self.folder.holds(root / p) and is_file(root / p)]
