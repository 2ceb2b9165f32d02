"""Finds fonts: in the deck's fonts/ folder, then in fontpkg packages, then on this computer."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from deckforge.files.folder import Folder, is_file
from deckforge.findings.finding import BadValue
from deckforge.layout.fonts import regions
from deckforge.layout.fonts.font import SUFFIXES, Font, FontFile, Home, read_font_files
from deckforge.names import did_you_mean, fold

DEFAULT_FAMILY = "Fira Sans"
PACKAGED_FAMILIES = (DEFAULT_FAMILY, "Chakra Petch")
SYSTEM_FOLDERS_VARIABLE = "DECKFORGE_SYSTEM_FONTS"

Family = tuple[FontFile, ...]


class FontLibrary:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._fonts: dict[tuple[FontFile, float, bool, bool], Font] = {}
        self._own: Family | None = None

    def own_files(self) -> Family:
        """The deck's text fonts. Raises BadValue."""
        return _for_text(self._all_own())

    def color_files(self, home: str) -> Iterator[FontFile]:
        """The emoji fonts of the deck or the system, which are read only if reached."""
        yield from (
            file for file in (self._all_own() if home == "deck" else _system_files()) if file.is_color
        )

    def _all_own(self) -> Family:
        """Raises BadValue if one is unusable, as passing over it would change the deck's look."""
        if self._own is None:
            names = [n for n in self.folder.names_in("fonts", "**/*") if n.lower().endswith(SUFFIXES)]
            self._own = tuple(file for name in names for file in self._own_file(name))
        return self._own

    def _own_file(self, name: str) -> Family:
        if files := tuple(read_font_files(self.folder.file(name, "unknown-font"), "deck")):
            return files
        hint = "use a .ttf or .otf font with plain outlines or with colour emoji, or remove this one"
        raise BadValue(f'"{name}" is not a font that can be printed', hint, "unknown-font")

    def family(self, name: str) -> Family:
        if name.lower().endswith((*SUFFIXES, ".woff", ".woff2")):
            return self._own_file(name)
        if files := _called(name, self._all_own()) or _packaged(name) or _called(name, _system_files()):
            return files
        known = [*PACKAGED_FAMILIES, *(file.family for file in (*self._all_own(), *_system_files()))]
        hint = did_you_mean(name, known) or "put its .ttf or .otf files in the deck's fonts/ folder"
        raise BadValue(f'there is no font called "{name}"', hint, "unknown-font")

    def fallbacks(self, region: str = "") -> Iterator[Family]:
        """Where to look for a character that the chosen fonts lack. The system's are read only if reached."""
        yield from regions.suited_first(_by_family(self.own_files()), region)
        yield from map(_packaged, PACKAGED_FAMILIES)
        yield from regions.suited_first(_by_family(_for_text(_system_files())), region)

    def font(self, files: Iterable[FontFile], weight: int, italic: bool) -> Font:
        file = min(files, key=lambda file: file.distance(weight, italic))
        nearest = file.nearest_weight(weight)
        key = (file, nearest, weight >= 600 and nearest < 600, italic and not file.italic)
        if key not in self._fonts:
            self._fonts[key] = Font(file, nearest, thickened=key[2], slanted=key[3])
        return self._fonts[key]


def _for_text(files: Family) -> Family:
    return tuple(file for file in files if not file.is_color)


def _called(name: str, files: Family) -> Family:
    return tuple(file for file in files if fold(name) in map(fold, file.names))


def _by_family(files: Family) -> Iterator[Family]:
    families: dict[str, list[FontFile]] = {}
    for file in files:
        families.setdefault(file.family, []).append(file)
    return (tuple(family) for family in families.values())


def _files_in(folders: Iterable[str | Path], home: Home) -> Family:
    return tuple(file for path in _paths_in(folders) for file in read_font_files(path, home))


def _paths_in(folders: Iterable[str | Path]) -> list[Path]:
    return sorted(
        path
        for folder in folders
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(SUFFIXES) and is_file(path := Path(parent, name))
    )


@cache
def _packaged(name: str) -> Family:
    # Importing fontpkg takes 100 ms; finding its folder takes none.
    spec = find_spec("fontpkg_" + re.sub(r"[^a-z0-9]+", "_", name.lower()))
    return _files_in(spec.submodule_search_locations or (), "package") if spec else ()


def system_font_paths() -> list[Path]:
    """Those that a card can use, and those that the rulebook PDF can, which no setting hides."""
    return _paths_in(
        {*_system_folders(), *filter(None, os.environ.get(SYSTEM_FOLDERS_VARIABLE, "").split(os.pathsep))}
    )


def _system_files() -> Family:
    return _system_files_in(os.environ.get(SYSTEM_FOLDERS_VARIABLE))


@cache
def _system_files_in(setting: str | None) -> Family:
    def preference(file: FontFile) -> tuple[bool, ...]:
        name = file.family
        return "Mono" in name, not name.startswith("Noto Sans"), "Sans" not in name

    folders = _system_folders() if setting is None else filter(None, setting.split(os.pathsep))
    # macOS's last resort claims every character, and draws a box for each.
    files = (file for file in _files_in(folders, "system") if not file.family.startswith((".", "LastResort")))
    return tuple(sorted(files, key=preference))


def _system_folders() -> list[str]:
    if sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    return [os.path.expanduser(os.path.expandvars(folder)) for folder in folders]  # noqa: PTH111
