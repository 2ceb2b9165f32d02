"""Spreads a piece that is larger than the paper over several sheets, with the marks to join them.

The tiles are equal, and each lies in the middle of its page, so that a back lands behind its front.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.printing import PrintSettings, Size
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import BLACK, Color
from deckforge.layout.display.geometry import Box, Matrix, Point, polygon
from deckforge.layout.display.items import Group, Item, Shape, Stroke
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.press.imposition import Grid, Slot, pages_for
from deckforge.press.labels import INK, label
from deckforge.press.marks import CROP_CLEARANCE, HAIRLINE, ON_ANY_COLOR, crop_marks, lines

TAB = 8  # mm of a sheet that lie under the next one
_MOST_SHEETS = 100  # More, and the unit of its size is probably wrong.
_BORDER = 6  # mm more than the margin, for tabs and words
_UNDERLAP = 1.5  # mm of picture on a tab, so that a join that gapes shows no white
_TAB_COLOR = Color(0.93, 0.93, 0.93)
_TICK = 1.2
_JOIN_MARKS = (0.2, 0.8)  # of the way along a join
_WORDS = 3  # mm high


class Tile(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        """As a spreadsheet's cell."""
        rounds, letter = divmod(self.column, 26)
        return f"{chr(ord('A') + letter) * (rounds + 1)}{self.row + 1}"


class Tiling(NamedTuple):
    piece: Size
    columns: int
    rows: int
    grid: Grid
    """Of one tile on its page."""

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(column, row) for row in range(self.rows) for column in range(self.columns)]

    def behind(self, tile: Tile) -> Tile:
        """The part of the back that lies behind this part of the front."""
        return tile._replace(column=self.columns - 1 - tile.column)

    def shift(self, tile: Tile) -> Matrix:
        """Brings that part of the piece to the origin."""
        width, height = self.grid.settings.card
        return Matrix.shift(-tile.column * width, -tile.row * height)

    def front(self, tile: Tile) -> Slot:
        trim, bleed = self.grid.block, min(self.grid.settings.bleed, _BORDER - _WORDS + 0.2)
        right = _UNDERLAP if tile.column < self.columns - 1 else bleed
        below = _UNDERLAP if tile.row < self.rows - 1 else bleed
        return Slot(trim, trim.inset(-bleed, -right, -below, -bleed))

    def tabs(self, tile: Tile, typesetter: Typesetter) -> Iterator[Item]:
        """To be drawn before the piece."""
        trim = self.grid.block
        if tile.column < self.columns - 1:
            upwards = Matrix(0, -1, 1, 0, trim.right, trim.bottom)
            yield Group(_tab(trim.height, Tile(tile.column + 1, tile.row), typesetter), upwards)
        if tile.row < self.rows - 1:
            across = Matrix.shift(trim.x, trim.bottom)
            yield Group(_tab(trim.width, Tile(tile.column, tile.row + 1), typesetter), across)

    def marks(self, tile: Tile, name: str, typesetter: Typesetter) -> Iterator[Item]:
        slot = self.front(tile)
        trim = slot.trim
        if {"crop", "crosses", "outlines"}.intersection(self.grid.settings.marks):
            yield Shape(crop_marks([slot], ()), stroke=Stroke(BLACK, HAIRLINE))
            yield Shape(lines(list(self._ticks(tile))), stroke=Stroke(ON_ANY_COLOR, 2 * HAIRLINE))
        words = f"**{tile}**  ·  {markup.escape(name[:40])}"
        if len(self.tiles) > 1:
            how = typesetter.deck.edition.phrase("Cut at the corner marks, and keep the tabs.")
            words += f"  ·  {self.columns} × {self.rows}  ·  {how}"
        upwards = Matrix(0, -1, 1, 0, slot.bleed.x - CROP_CLEARANCE - _WORDS, trim.bottom - 2)
        yield Group(tuple(label(typesetter, words, Box(0, 0, limits.LENGTH_MM, _WORDS), 6.5)), upwards)

    def _ticks(self, tile: Tile) -> Iterator[tuple[Point, Point]]:
        """Across each join, at the same places on both of its sheets."""
        trim = self.grid.block
        upright = {trim.x: tile.column > 0, trim.right: tile.column < self.columns - 1}
        level = {trim.y: tile.row > 0, trim.bottom: tile.row < self.rows - 1}
        for share in _JOIN_MARKS:
            across, down = trim.x + share * trim.width, trim.y + share * trim.height
            yield from (((x - _TICK, down), (x + _TICK, down)) for x, joins in upright.items() if joins)
            yield from (((across, y - _TICK), (across, y + _TICK)) for y, joins in level.items() if joins)


def _tab(length: float, neighbour: Tile, typesetter: Typesetter) -> tuple[Item, ...]:
    """It hangs from the x axis."""
    outline = polygon([(0, 0), (length, 0), (length - TAB, TAB), (TAB, TAB)])
    tips = (share * length for share in _JOIN_MARKS)
    arrows = (polygon([(x, _UNDERLAP), (x + 1.5, _UNDERLAP + 3), (x - 1.5, _UNDERLAP + 3)]) for x in tips)
    glue = typesetter.deck.edition.phrase("Glue {sheet} here", sheet=f"**{neighbour}**")
    words = Box(0, _UNDERLAP, length, TAB - 2 * _UNDERLAP)
    return (
        Shape(outline, _TAB_COLOR, Stroke(ON_ANY_COLOR, HAIRLINE)),
        *(Shape(arrow, INK) for arrow in arrows),
        *label(typesetter, glue, words, 7, "center"),
    )


def best_tiling(piece: Size, settings: PrintSettings) -> Tiling:
    """That of the fewest sheets. Raises BadValue if they are too many."""
    border, tilings = 2 * (max(settings.margin, TAB - _UNDERLAP) + _BORDER), []
    for page in pages_for(settings):
        if min(page) > border + 4 * TAB:
            columns, rows = (
                math.ceil(side / (paper - border)) for side, paper in zip(piece, page, strict=True)
            )
            tile = Size(piece.width / columns, piece.height / rows)
            tilings.append(Tiling(piece, columns, rows, Grid(replace(settings, card=tile), page, 1, 1, None)))
    best = min(tilings, key=lambda tiling: tiling.columns * tiling.rows, default=None)
    if best is None or best.columns * best.rows > _MOST_SHEETS:
        message = f"a piece of {piece} does not fit on {_MOST_SHEETS} sheets of {settings.paper}"
        hint = "check the unit of its size, or use larger paper, like --paper a3, or a smaller margin"
        raise BadValue(message, hint, "card-too-large")
    return best
