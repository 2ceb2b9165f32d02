"""Finds the theme's files: the deck's own first, then the ruleset's, then deckforge's."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tinycss2  # type: ignore[import-untyped]

from deckforge.deck import limits
from deckforge.deck.findings import BadValue, DeckError, Finding, Source
from deckforge.deck.folder import Folder, is_file, read_bytes
from deckforge.deck.names import did_you_mean
from deckforge.deck.source import decode

FOLDER = "templates/rulebook/theme"
TEMPLATE_BYTES = limits.MEGABYTE
_BUILT_IN = Path(__file__).with_name("theme")
_ORIGINAL = "default/"
_ELSEWHERE = re.compile(r"\s*(?!data:)([a-z][a-z0-9+.-]*:|[/\\]|\.\.)", re.IGNORECASE)


class Theme:
    def __init__(self, folder: Folder, rulesets_theme: Path | None) -> None:
        self.folder = folder
        self._supplied = [Folder(path) for path in (rulesets_theme, _BUILT_IN) if path]

    def source(self, name: str) -> Source:
        """Raises BadValue. `default/NAME` passes over the deck's file, so that the deck can extend it."""
        return read_template(self._path(name))

    def has(self, name: str) -> bool:
        return any(map(is_file, self._candidates(name)))

    def asset(self, name: str) -> bytes:
        path = self._path(f"assets/{name}")
        data = read_bytes(path, limits.ASSET_BYTES)
        if path.suffix == ".css" and not any(folder.holds(path) for folder in self._supplied):
            _check_self_contained(decode(path, data))
        return data

    def asset_names(self) -> list[str]:
        visible = (name for name in self._names("assets/**/*") if "/." not in name)
        return [name.removeprefix("assets/") for name in visible if self.has(name)]

    def _names(self, pattern: str) -> list[str]:
        names = {name.removeprefix(f"{FOLDER}/") for name in self.folder.names_in(FOLDER, pattern)}
        return sorted(names.union(*(folder.names_in(".", pattern) for folder in self._supplied)))

    def _candidates(self, name: str) -> Iterator[Path]:
        if ".." in name.replace("\\", "/").split("/") or _ELSEWHERE.match(name):
            raise BadValue(f'"{name}" is outside the theme', f"put it in {FOLDER}/", "outside-deck")
        if not name.startswith(_ORIGINAL):
            yield self.folder.locate(f"{FOLDER}/{name}")
        for folder in self._supplied:
            yield folder.locate(name.removeprefix(_ORIGINAL))

    def _path(self, name: str) -> Path:
        if path := next(filter(is_file, self._candidates(name)), None):
            return path
        hint = did_you_mean(name, self._names("**/*.*")) or f"add {FOLDER}/{name}"
        raise BadValue(f'the theme has no "{name}"', hint, "unknown-template")


def read_template(path: Path) -> Source:
    try:
        return decode(path, read_bytes(path, TEMPLATE_BYTES))
    except BadValue as fault:
        raise DeckError(fault.at(Source(path, "").line(1), path.name)) from None


def _check_self_contained(source: Source) -> None:
    tokens: list[tuple[Any, bool]] = [
        (each, False) for each in tinycss2.parse_component_value_list(source.text)
    ]
    importing = False
    tokens.reverse()
    while tokens:
        token, is_address = tokens.pop()
        if token.type in ("whitespace", "comment"):
            continue
        is_address = token.type == "url" or (token.type == "string" and (is_address or importing))
        if is_address and _ELSEWHERE.match(token.value):
            message = f"the theme may load nothing from elsewhere: {token.value[:80]}"
            hint = f"copy the file into {FOLDER}/assets/, and give its name alone"
            raise DeckError(Finding("outside-deck", message, source.line(token.source_line), hint))
        importing = token.type == "at-keyword" and token.lower_value == "import"
        loads = token.type == "function" and token.lower_name.endswith(("url", "src", "image-set"))
        inner = getattr(token, "arguments", None) or getattr(token, "content", None) or []
        tokens += [(each, loads) for each in reversed(inner)]
