"""A picture that has been checked. Files with the same content are the same object."""

from dataclasses import dataclass, field
from pathlib import Path

from deckforge import limits
from deckforge.files.folder import read_bytes
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import Color

CURRENT_COLOR = Color(-1, -1, -1)
"""Stands in a drawing for the colour that it is given when placed."""


@dataclass(frozen=True, eq=False)
class Artwork:
    name: str
    """Its path in the deck."""
    width: float
    height: float
    title: str = field(default="", kw_only=True)
    """An SVG's own description."""
    losses: tuple[BadValue, ...] = field(default=(), kw_only=True)
    """What of an SVG does not print as it was drawn."""

    @property
    def aspect(self) -> float:
        return self.width / self.height


@dataclass(frozen=True, eq=False)
class Bitmap(Artwork):
    """Sized in pixels, the right way up."""

    is_opaque: bool
    source: Path | bytes
    """A PNG, JPEG or WebP file, or its content."""

    def read(self) -> bytes:
        """Raises BadValue."""
        return self.source if isinstance(self.source, bytes) else read_bytes(self.source, limits.ASSET_BYTES)


@dataclass(frozen=True, eq=False)
class Painting(Artwork):
    """An SVG with features that need rasterising. It refers to nothing outside itself."""

    svg: str
    font_files: tuple[str, ...]
    takes_color: bool
    bitmaps: tuple[Bitmap, ...] = ()
    """Those in it. An element's `href` is `bitmap:` and the index here."""
