"""Text once it is shaped."""

from dataclasses import dataclass
from typing import NamedTuple

from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.color import Color
from deckforge.layout.fonts.font import Font, FontFile


class Emoji(NamedTuple):
    name: str
    picture: Artwork
    file: FontFile | None
    """The colour font that it comes from; None for a badge."""


class Finish(NamedTuple):
    """How some words differ from the rest of their text, other than in their font."""

    color: Color | None = None
    scale: float = 1
    rise: float = 0
    """As a share of the text's size."""
    underline: bool = False
    strike: bool = False


AS_THE_REST = Finish()


@dataclass(frozen=True, slots=True, eq=False)
class Glyph:
    id: int
    cluster: int
    """The offset in the text of the characters that it helps to draw."""
    advance: int
    x_offset: int
    y_offset: int


@dataclass(slots=True, eq=False)
class Glyphs:
    """Part of a word, in one font and direction. Measures are shares of the font size."""

    text: str
    font: Font
    glyphs: list[Glyph]
    """From left to right."""
    width: float
    level: int
    above: float
    below: float
    """How far the ink reaches from the baseline; 0 for plain Latin, which any line has room for."""
    missing: str
    """Characters that no font has."""
    emoji: Emoji | None = None
    """A picture to draw here. The glyphs are then blanks, which hold its room and its name."""
    finish: Finish = AS_THE_REST
    """Its scale is already in the measures above, but not in those of the glyphs."""
