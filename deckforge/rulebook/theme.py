"""Finds the theme's files: the deck's own first, then the ruleset's, then deckforge's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from deckforge import limits
from deckforge.files.folder import Folder, is_file, read_bytes
from deckforge.files.source import decode
from deckforge.findings.finding import BadValue, DeckError, Source, reported_at
from deckforge.layout.display.color import BLACK, Color, to_color
from deckforge.names import did_you_mean
from deckforge.rulebook.styles import ELSEWHERE, Variable, check_self_contained, root_variables

FOLDER = "templates/rulebook/theme"
TEMPLATE_BYTES = limits.MEGABYTE
_BUILT_IN = Path(__file__).with_name("theme")
_BUILT_IN_STYLE = _BUILT_IN / "assets" / "book.css"
_ORIGINAL = "default/"
_STYLES_WITH_VARIABLES = ("book.css", "ruleset.css", "custom.css")


class Theme:
    def __init__(self, folder: Folder, rulesets_theme: Path | None) -> None:
        self.folder = folder
        self._supplied = [Folder(path) for path in (rulesets_theme, _BUILT_IN) if path]

    def source(self, name: str) -> Source:
        """Raises BadValue. `default/NAME` passes over the deck's file, so that the deck can extend it."""
        return read_template(self._path(name))

    def has(self, name: str) -> bool:
        return any(map(is_file, self._candidates(name)))

    def is_built_in(self, name: str) -> bool:
        """Whether neither the deck nor its ruleset has replaced it."""
        return self._path(name).is_relative_to(_BUILT_IN)

    def asset(self, name: str) -> bytes:
        path = self._path(f"assets/{name}")
        data = read_bytes(path, limits.ASSET_BYTES)
        if path.suffix == ".css" and not any(folder.holds(path) for folder in self._supplied):
            check_self_contained(decode(path, data), f"{FOLDER}/assets/")
        return data

    def bundle(self, names: Sequence[str]) -> str:
        """The texts of those of these assets that there are, joined."""
        return "\n".join(self._text(name) for name in names if self.has(f"assets/{name}"))

    def _text(self, name: str) -> str:
        data = self.asset(name)
        with suppress(BadValue, DeckError):
            return decode(Path(name), data).text
        return data.decode(errors="replace")  # As a browser reads a script with a stray byte.

    @cached_property
    def variables(self) -> dict[str, Variable]:
        """The CSS variables of `:root`. A deck that replaces book.css keeps any that it leaves out."""
        paths = [
            self._path(f"assets/{name}") for name in _STYLES_WITH_VARIABLES if self.has(f"assets/{name}")
        ]
        sources = (decode(path, read_bytes(path, limits.ASSET_BYTES)) for path in (_BUILT_IN_STYLE, *paths))
        return {name: variable for source in sources for name, variable in root_variables(source)}

    @property
    def night(self) -> Color:
        """The darkest colour, which is behind the cover and a link's preview."""
        return self.color("night")

    def color(self, name: str) -> Color:
        """That of a CSS variable, or black if it holds none."""
        with suppress(BadValue, KeyError):
            return to_color(self.variables[f"--{name}"].value)
        return BLACK

    def added_sources(self) -> Iterator[Source]:
        """The templates and scripts that the deck and its ruleset have added or replaced."""
        for name in self._names("**/*.*"):
            if name.endswith((".html", ".js")) and not (path := self._path(name)).is_relative_to(_BUILT_IN):
                yield read_template(path)

    def asset_names(self) -> list[str]:
        visible = (name for name in self._names("assets/**/*") if "/." not in name)
        return [name.removeprefix("assets/") for name in visible if self.has(name)]

    def _names(self, pattern: str) -> list[str]:
        names = {name.removeprefix(f"{FOLDER}/") for name in self.folder.names_in(FOLDER, pattern)}
        return sorted(names.union(*(folder.names_in(".", pattern) for folder in self._supplied)))

    def _candidates(self, name: str) -> Iterator[Path]:
        if ".." in name.replace("\\", "/").split("/") or ELSEWHERE.match(name):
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
    with reported_at(Source(path, "").line(1), path.name):
        return decode(path, read_bytes(path, TEMPLATE_BYTES))
