"""The only way to a deck's files. Nothing outside its folder can be reached through it."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from deckforge import limits
from deckforge.findings.finding import BadValue, DeckError, Finding, reported_at, shown_path
from deckforge.names import Suggester

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_ROOTED = re.compile(r"/|[A-Za-z]:|[a-z]+://")


@dataclass(frozen=True)
class Folder:
    root: Path
    _did_you_mean: Suggester = field(default_factory=Suggester, init=False, compare=False, repr=False)

    def locate(self, name: str) -> Path:
        """Where a path written in the deck leads. The file need not exist."""
        name = name.replace("\\", "/")
        try:
            os.fsencode(name)
        except UnicodeEncodeError:
            message = f'this computer\'s file names cannot hold the letters of "{name}"'
            raise BadValue(message, "set PYTHONUTF8=1, and try again", "unreadable-file") from None
        if not _ROOTED.match(name) and "\0" not in name:
            path = Path(os.path.normpath(self.root / name))
            if self.holds(path):
                return path
        raise BadValue(
            f'"{name}" is outside the deck\'s folder',
            "copy the file into the deck's folder and give its path from there, like art/dragon.png",
            "outside-deck",
        )

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.root))

    def file(self, name: str, code: str) -> Path:
        """An existing file; `code` is that of the finding if there is none."""
        # macOS and some archivers store accented names decomposed.
        for spelling in (name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)):
            if is_file(path := self.locate(spelling)):
                return path
        beside = os.path.relpath(path.parent, self.root) if self.holds(path.parent) else "."
        hint = self._did_you_mean(name, lambda: self.names_in(beside))
        raise BadValue(
            f'there is no file "{name}"', hint or "check the path, which starts at the deck's folder", code
        )

    def names_in(self, subfolder: str, pattern: str = "*") -> list[str]:
        """Paths from the root, in an order that is the same on every machine. May raise DeckError."""
        with reported_at(None):
            found = listed(self.locate(subfolder), pattern)
        return sorted(p.relative_to(self.root).as_posix() for p in found if not p.name.startswith("."))


def listed(folder: Path, pattern: str) -> list[Path]:
    """Raises DeckError if the folder is closed, where `glob` would take it for empty."""
    try:
        os.scandir(folder).close()
        return list(folder.glob(pattern))
    except PermissionError as error:
        message, hint = f"{shown_path(folder)} cannot be read: {error.strerror}", "check that you may open it"
        raise DeckError(Finding("unreadable-file", message, hint=hint)) from None
    except OSError:
        return []


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            message = f"is larger than the limit of {limit // limits.MEGABYTE} MB"
            raise BadValue(message, "use a smaller file", "limit")
        if not path.is_file():
            raise BadValue("is not a file", "give the path of a file", "unreadable-file")
        return path.read_bytes()
    except OSError as error:
        hint = "check that the file exists and that you may open it"
        raise BadValue(f"cannot be read: {error.strerror}", hint, "unreadable-file") from None
