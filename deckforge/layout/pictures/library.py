"""A deck's pictures and icons, each opened once."""

import hashlib
from functools import cached_property
from pathlib import Path, PurePosixPath

from deckforge import limits
from deckforge.files.folder import Folder, read_bytes
from deckforge.files.stamps import while_untouched
from deckforge.findings.finding import BadValue, Finding, Place, Source
from deckforge.layout.display.artwork import Artwork, Bitmap
from deckforge.layout.fonts.library import FontLibrary
from deckforge.layout.pictures import bitmap
from deckforge.layout.pictures.icon_sets import IconSet, read_icon_sets
from deckforge.names import closest, fold

ICON_FOLDER = "art/icons"
_ICON_SUFFIXES = (".jpeg", ".jpg", ".webp", ".png", ".svg")  # the last one that exists is used


class PictureLibrary:
    def __init__(self, folder: Folder, fonts: FontLibrary) -> None:
        self.folder, self.fonts = folder, fonts
        self.has_losses = False
        """Whether any picture so far has, which spares most decks a search of every face."""
        self._by_name: dict[str, Artwork | BadValue] = {}
        self._by_content: dict[bytes, Artwork] = {}
        self._sources: dict[Artwork, Source] = {}

    def picture(self, name: str) -> Artwork:
        """Raises BadValue if it is missing, damaged or outside the deck."""
        if name not in self._by_name:
            try:
                self._by_name[name] = self._open(name)
            except BadValue as fault:
                self._by_name[name] = fault
        if isinstance(found := self._by_name[name], BadValue):
            raise found.with_traceback(None)
        return found

    def icon(self, name: str) -> Artwork:
        if path := self._icons.get(fold(name)):
            return self.picture(path)
        if fold(name) in self._in_sets:
            return self.picture(f"{ICON_FOLDER}/{name}.svg")
        hint = f"add {ICON_FOLDER}/{name}.svg, or write \\{{{name}}} to print the braces"
        if meant := closest(name, [*self._icons, *self._in_sets]):
            hint = f"did you mean {{{meant}}}?"
        if damaged := self._sets[1]:
            hint = damaged[0]
        raise BadValue(f"there is no icon {{{name}}}", hint, "unknown-icon")

    @property
    def icon_sets(self) -> list[IconSet]:
        return self._sets[0]

    def has_icon_set(self, prefix: str) -> bool:
        return any(each.prefix == prefix for each in self.icon_sets)

    def warnings(self, artwork: Artwork) -> list[Finding]:
        """Placed in the picture's own file, so that they are the same whichever card asks."""
        place = Place(self._sources.setdefault(artwork, Source(self.folder.root / artwork.name, "")))
        return [
            Finding("svg-dropped", f'"{artwork.name}" {loss.message}', place, loss.hint, "warning")
            for loss in artwork.losses
        ]

    @cached_property
    def _icons(self) -> dict[str, str]:
        paths = [PurePosixPath(name) for name in self.folder.names_in(ICON_FOLDER)]
        return {
            fold(p.stem): str(p) for suffix in _ICON_SUFFIXES for p in paths if p.suffix.lower() == suffix
        }

    @cached_property
    def _sets(self) -> tuple[list[IconSet], list[str]]:
        return read_icon_sets(self.folder, self.folder.names_in(ICON_FOLDER))

    @cached_property
    def _in_sets(self) -> dict[str, tuple[IconSet, str]]:
        """Where two sets have a name, the first has it, and each has it after its prefix."""
        icons = [(each, name) for each in reversed(self.icon_sets) for name in each.names]
        prefixed = {fold(f"{each.prefix}-{name}"): (each, name) for each, name in icons}
        return prefixed | {fold(name): (each, name) for each, name in icons}

    def _from_set(self, name: str) -> Artwork | None:
        """An icon of a set stands in for the file art/icons/NAME.svg."""
        path = PurePosixPath(name)
        if str(path.parent) != ICON_FOLDER or not (found := self._in_sets.get(fold(path.stem))):
            return None
        try:
            return self._svg(found[0].svg(found[1]), name)[0]
        except BadValue as fault:
            raise BadValue(f'"{found[0].path}" {fault.message}', fault.hint, fault.code) from None

    def _svg(self, data: bytes, name: str) -> tuple[Artwork, bool]:
        """Also whether it links to other files."""
        from deckforge.layout.pictures.svg import svg_artwork  # Slow to import.
        from deckforge.layout.pictures.svg_document import parse_svg

        document = parse_svg(data, name.replace("\\", "/"), self.folder)
        artwork = svg_artwork(document, name, b"currentcolor" in data.lower(), self.fonts)
        self.has_losses |= bool(artwork.losses)
        return artwork, document.has_links

    def _open(self, name: str) -> Artwork:
        try:
            path = self.folder.file(name, "missing-art")
        except BadValue as fault:
            if fault.code == "missing-art" and (icon := self._from_set(name)):
                return icon
            raise
        try:
            if path.suffix.lower() != ".svg":
                digest, facts = _examined(path)
                return self._by_content.setdefault(digest, Bitmap(name, *facts, path))
            data = read_bytes(path, limits.ASSET_BYTES)
            if (digest := hashlib.sha256(data).digest()) in self._by_content:
                return self._by_content[digest]
            artwork, has_links = self._svg(data, name)
            # The same links, from another folder, may lead to other pictures, and a warning names its file.
            is_alone = has_links or artwork.losses
            return artwork if is_alone else self._by_content.setdefault(digest, artwork)
        except BadValue as fault:
            raise BadValue(f'"{name}" {fault.message}', fault.hint, fault.code) from None


@while_untouched
def _examined(path: Path) -> tuple[bytes, tuple[int, int, bool]]:
    """With the digest of its content. `preview` asks about every picture after every save."""
    data = read_bytes(path, limits.ASSET_BYTES)
    return hashlib.sha256(data).digest(), bitmap.examined(data)
