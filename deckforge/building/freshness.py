"""Tells whether a build would only write again what is already there."""

import hashlib
import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deckforge import limits
from deckforge.building.site_folder import digest
from deckforge.deck.loader import rules_files
from deckforge.files.folder import Folder, is_file
from deckforge.findings.finding import BadValue, DeckError
from deckforge.project.project import Project

_LIBRARIES = (
    "weasyprint",
    "pillow",
    "pypdfium2",
    "pikepdf",
    "reportlab",
    "uharfbuzz",
    "markdown-it-py",
    "resvg-py",
)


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

    def record(self) -> dict[str, Any]:
        listings = sorted([*key, value] for key, value in self.listings.items())
        return {"files": dict(sorted(self.files.items())), "listings": listings}


def inputs_digest(project: Project, options: object) -> str:
    """All that a build depends on, but for the deck's other files and the computer's fonts."""
    deck, total = project.deck, hashlib.sha256()
    cards = [card.as_json() for card in deck.cards]
    total.update(
        json.dumps([deck.document.source.text, cards, repr(options), *map(version, _LIBRARIES)]).encode()
    )
    # The ruleset has read these already, so a WatchedFolder never hears of them.
    for name in rules_files(deck.ruleset):
        with suppress(BadValue):
            total.update(f"{name}:{_digest_of(deck.folder.locate(name))}".encode(errors="replace"))
    owners = {__name__, type(project.ruleset).__module__} if project.ruleset else {__name__}
    for package in sorted({name.partition(".")[0] for name in owners}):
        for folder in getattr(sys.modules[package], "__path__", None) or [sys.modules[package].__file__]:
            for path in sorted([Path(folder), *Path(folder).rglob("*")]):
                if path.suffix != ".pyc" and is_file(path):
                    total.update(path.read_bytes())
    return total.hexdigest()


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
