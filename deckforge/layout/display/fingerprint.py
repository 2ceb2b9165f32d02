"""A short name for how a face looks, which is the same wherever and whenever its deck is read."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from deckforge.files.stamps import while_untouched
from deckforge.layout.display.artwork import Artwork, Bitmap, Painting
from deckforge.layout.display.items import Drawing, Group, Item, Picture, Run, Shape, Text

_ITEMS_REMEMBERED = 4096


class Fingerprinter:
    """Reads each picture and font once, so use a new one after files have changed."""

    def __init__(self) -> None:
        self._items: dict[Item, str] = {}
        self._artworks: dict[Artwork, str] = {}
        self._files: dict[Path, str] = {}

    def of(self, items: Iterable[Item], *context: object) -> str:
        """`context` is whatever else tells two faces apart, such as their size."""
        if len(self._items) > _ITEMS_REMEMBERED:
            self._items.clear()
        known = self._items
        return _digest(
            context, [known.get(item) or known.setdefault(item, self._item(item)) for item in items]
        )

    def _item(self, item: Item) -> str:
        match item:
            case Shape():
                return _digest(item.outline, item.fill, item.stroke, item.even_odd)
            case Text():
                runs = [self._run(run) for run in item.runs]
                return _digest(runs, item.size, item.color, item.stroke, item.bars)
            case Picture():
                return _digest(self._artwork(item.artwork), item.box, item.color)
            case Group():
                return self.of(item.items, item.matrix, item.clip, item.opacity)

    def _run(self, run: Run) -> tuple[object, ...]:
        font = run.font
        face = (self._file(font.file.path), font.file.names, font.variations, font.slanted, font.thickened)
        glyphs = [(g.id, g.advance, g.x_offset, g.y_offset) for part in run.parts for g in part.glyphs]
        return run.x, run.y, face, glyphs, run.color, run.scale

    def _artwork(self, artwork: Artwork) -> str:
        if artwork not in self._artworks:
            match artwork:
                case Bitmap(source=Path() as path):
                    self._artworks[artwork] = self._file(path)
                case Bitmap():
                    self._artworks[artwork] = hashlib.sha256(artwork.read()).hexdigest()
                case Drawing():
                    self._artworks[artwork] = self.of(artwork.items, artwork.view)
                case Painting():
                    self._artworks[artwork] = _digest(
                        (artwork.svg, artwork.width, artwork.height),
                        [self._artwork(bitmap) for bitmap in artwork.bitmaps],
                        [self._file(Path(name)) for name in artwork.font_files],
                    )
        return self._artworks[artwork]

    def _file(self, path: Path) -> str:
        if path not in self._files:
            self._files[path] = "gone"
            with suppress(OSError):
                self._files[path] = _file_digest(path)
        return self._files[path]


@while_untouched
def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
