"""Tells whether a build would only write again what is already there."""

import hashlib
import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from deckforge import limits
from deckforge.building.site_folder import digest
from deckforge.deck.loader import rules_files
from deckforge.files.folder import Folder, is_file
from deckforge.findings.finding import BadValue, DeckError
from deckforge.layout.fonts.library import SYSTEM_FOLDERS_VARIABLE, system_font_paths
from deckforge.project.project import Project


@dataclass(frozen=True, eq=False)
class WatchedFolder(Folder):
    """Notes each file and listing that a build asks for, missing ones too, before it is read."""

    files: dict[str, str] = field(default_factory=dict)
    listings: dict[tuple[str, str], str] = field(default_factory=dict)

    def locate(self, name: str) -> Path:
        path = super().locate(name)
        if name not in self.files:
            self.files[name] = _digest_of(path)
        return path

    def names_in(self, subfolder: str, pattern: str = "*") -> list[str]:
        names = super().names_in(subfolder, pattern)
        self.listings[subfolder, pattern] = digest(json.dumps(names).encode())
        return names

    def is_unchanged(self) -> bool:
        """Whether each file is still as it was when first asked for."""
        with suppress(BadValue):
            return all(_digest_of(self.locate(name)) == noted for name, noted in self.files.items())
        return False

    def record(self) -> dict[str, Any]:
        listings = sorted([*key, value] for key, value in self.listings.items())
        return {"files": dict(sorted(self.files.items())), "listings": listings}


def inputs_digest(project: Project, options: object) -> str:
    """All that a build depends on, but for the deck's other files and the tools."""
    deck, total = project.deck, hashlib.sha256()
    cards = [card.as_json() for card in deck.cards]
    total.update(json.dumps([deck.document.source.text, cards, repr(options)]).encode())
    # The ruleset has read these already, so a WatchedFolder never hears of them.
    for name in rules_files(deck.ruleset):
        with suppress(BadValue):
            total.update(f"{name}:{_digest_of(deck.folder.locate(name))}".encode(errors="replace"))
    return total.hexdigest()


def tools_digest(project: Project) -> str:
    """Of Python, its libraries, the computer's fonts, and every file of deckforge and of the ruleset."""
    total = hashlib.sha256(ascii([sys.version, _libraries(), _system_fonts()]).encode())
    owners = {__name__, type(project.ruleset).__module__} if project.ruleset else {__name__}
    for package in sorted({name.partition(".")[0] for name in owners}):
        for folder in getattr(sys.modules[package], "__path__", None) or [sys.modules[package].__file__]:
            for path in sorted([Path(folder), *Path(folder).rglob("*")]):
                if path.suffix != ".pyc" and is_file(path):
                    total.update(path.read_bytes())
    return total.hexdigest()


def _libraries() -> list[str]:
    """Their folders are named with their versions, and are far quicker to list than to read."""
    return sorted({path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")})


def _system_fonts() -> list[object]:
    fonts: list[object] = [os.environ.get(SYSTEM_FOLDERS_VARIABLE)]
    for path in system_font_paths():
        with suppress(OSError):
            status = path.stat()
            fonts.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return fonts


def is_fresh(manifest: Mapping[str, Any], wanted: str, deck: Folder, out: Path) -> bool:
    """The manifest may be damaged or a stranger's, so nothing in it is taken on trust."""
    with suppress(DeckError, KeyError, TypeError, ValueError, AttributeError, NotImplementedError):
        if manifest["recipe"] != wanted:
            return False
        watched = WatchedFolder(deck.root)
        for name in manifest["read"]["files"]:
            watched.locate(name)
        for subfolder, pattern, _ in manifest["read"]["listings"]:
            if os.pardir not in pattern:
                watched.names_in(subfolder, pattern)
        written = {f"site/{name}": each for name, each in manifest["files"].items()} | manifest["beside"]
        return watched.record() == manifest["read"] and all(
            _digest_of(Folder(out).locate(name)) == expected for name, expected in written.items()
        )
    return False


def _digest_of(path: Path) -> str:
    with suppress(OSError):
        if is_file(path) and path.stat().st_size <= limits.OUTPUT_BYTES:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""
