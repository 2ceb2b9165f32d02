"""What lines are filled with. Measures are shares of the font size."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.glyphs import AS_THE_REST, Finish, Glyphs

ICON_HEIGHT = 1.05
ICON_MARGIN = 0.04


class Icon(NamedTuple):
    artwork: Artwork
    width: float
    level: int
    finish: Finish = AS_THE_REST
    above: float = 0


Piece = Glyphs | Icon


@dataclass(slots=True, eq=False)
class Chunk:
    """Words that stay on one line, unless they are hyphenated."""

    pieces: tuple[Piece, ...]
    with_space: tuple[Piece, ...]
    """The same and the spaces after it, which are dropped at the end of a line."""
    width: float
    advance: float
    plain: bool
    """All in the main font, left to right and no taller than Latin letters: most text, and quick to set."""
    hyphenated: Callable[[float], tuple[Chunk, Chunk] | None] | None = None
    """Gives the most of it that fits a width with a hyphen, and the rest; or None if no part does."""


@dataclass(slots=True)
class Paragraph:
    chunks: list[Chunk]
    right_to_left: bool
    indent: float = 0
    """Of its lines after the first."""


def room_for(picture: Artwork) -> float:
    return ICON_HEIGHT * picture.aspect + 2 * ICON_MARGIN
