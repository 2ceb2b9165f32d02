"""The display list: all that a card's face is made of, ready to draw or to check.

Lengths are in millimetres from the trim's top left. Items are never changed once made, and compare
by identity, so that what cards share is drawn once.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.color import BLACK, Color
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix, Outline
from deckforge.layout.display.glyphs import Glyphs
from deckforge.layout.fonts.font import Font
from deckforge.layout.problems import Origin


class Gradient(NamedTuple):
    ends: tuple[float, ...]
    """Two points (x, y, x, y) for a linear gradient, or two circles (x, y, r, x, y, r) for a radial one."""
    stops: tuple[tuple[float, Color], ...]
    matrix: Matrix = IDENTITY


class Stroke(NamedTuple):
    color: Color
    width: float
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()
    dash_offset: float = 0
    miter_limit: float = 4


class Clip(NamedTuple):
    outline: Outline
    even_odd: bool = False


@dataclass(slots=True)
class Run:
    """Glyphs of one font, from left to right along a baseline."""

    x: float
    y: float
    font: Font
    parts: list[Glyphs]
    color: Color | None = None
    """If it is not the text's."""
    scale: float = 1


class Bar(NamedTuple):
    """A line under or through some words."""

    box: Box
    color: Color | None


@dataclass(slots=True, eq=False)
class Shape:
    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@dataclass(slots=True, eq=False)
class Text:
    runs: list[Run]
    size: float
    """In points."""
    color: Color
    bounds: Box
    stroke: Stroke | None = None
    origin: Origin | None = None
    may_be_cut: bool = False
    """Its layer has asked to print even where it does not fit."""
    bars: tuple[Bar, ...] = ()
    is_even: bool = True
    """Whether all its runs have its own colour and size, and it has no bars."""
    rest: str = ""
    """The marked-up words that did not fit, and go on the card's back."""


@dataclass(slots=True, eq=False)
class Picture:
    artwork: Artwork
    box: Box
    """Where the whole picture lies, before any clipping."""
    color: Color = BLACK
    """For the parts of an SVG that are `currentColor`."""
    origin: Origin | None = None


@dataclass(slots=True, eq=False)
class Group:
    items: tuple[Item, ...]
    matrix: Matrix = IDENTITY
    clip: Clip | None = None
    """In the group's own coordinates, as its items are."""
    opacity: float = 1


@dataclass(slots=True, eq=False)
class Miniature(Group):
    """Another card, drawn on this one. Its words and pictures are checked on that card."""

    cards: int = 1
    """Itself, and those that are drawn on it."""


@dataclass(frozen=True, eq=False)
class Drawing(Artwork):
    """An SVG that prints as vectors."""

    view: Box
    items: tuple[Item, ...]
    takes_color: bool


Item = Shape | Text | Picture | Group
Leaf = tuple[Item, tuple[Group, ...]]
"""An item that is no group, with the groups that it is in, innermost first."""


def leaves(items: Iterable[Item], within: tuple[Group, ...] = (), *, own: bool = False) -> list[Leaf]:
    """With `own`, not those of other cards that are drawn among them."""
    found: list[Leaf] = []
    for item in items:
        if not isinstance(item, Group):
            found.append((item, within))
        elif not (own and isinstance(item, Miniature)):
            found += leaves(item.items, (item, *within), own=own)
    return found


def on_card(box: Box, within: Iterable[Group]) -> Box:
    """Where a box inside these groups ends up."""
    for group in within:
        if group.matrix is not IDENTITY:
            box = group.matrix.box(box)
    return box
