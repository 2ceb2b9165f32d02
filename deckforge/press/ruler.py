"""A ruler and a caption in the margin of each sheet, since viewers may shrink a page whatever it asks."""

from typing import NamedTuple

from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Group, Item, Shape, Stroke
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.press.imposition import Grid
from deckforge.press.labels import INK, label
from deckforge.press.marks import CROP_CLEARANCE, CROP_LENGTH, HAIRLINE, lines

_UNPRINTABLE_EDGE = 4.5
RULER_LENGTH = 50
_HEIGHT = 2.6
_CAPTION_LENGTH = 60


class Ruler(NamedTuple):
    scale: Shape
    caption: Box
    matrix: Matrix
    """Turns both into their margin."""
    areas: tuple[Box, ...]
    """What they take up on the page."""

    def items(self, sheet: int, total: int, typesetter: Typesetter) -> list[Item]:
        phrase = typesetter.deck.edition.phrase
        length = phrase("The ruler is {n} mm at actual size", n=RULER_LENGTH)
        words = f"{length}  ·  " + phrase("Sheet {n} of {total}", n=sheet, total=total)
        return [Group((self.scale, *label(typesetter, words, self.caption, 6.5)), self.matrix)]


def ruler_for(grid: Grid) -> Ruler | None:
    """In the top margin, else the left one, else nowhere."""
    block, page, card = grid.block, grid.page, grid.settings.card
    clear = grid.settings.bleed + CROP_CLEARANCE + _HEIGHT
    for margin, room, start, pitch, matrix in (
        (block.y, page.width, block.x, card.width, Matrix()),
        (block.x, page.height, page.height - block.bottom, card.height, Matrix(0, -1, 1, 0, 0, page.height)),
    ):
        # The caption starts past the next crop mark, so that the mark does not strike it through.
        indent = max(RULER_LENGTH + 2, pitch + grid.settings.gap - 1)
        x = min(start + 3, room - _UNPRINTABLE_EDGE - indent - _CAPTION_LENGTH)
        if margin - clear >= _UNPRINTABLE_EDGE and x >= _UNPRINTABLE_EDGE:
            y = max(margin - clear - CROP_LENGTH, _UNPRINTABLE_EDGE)
            scale, caption = Box(x, y, RULER_LENGTH, _HEIGHT), Box(x + indent, y, _CAPTION_LENGTH, _HEIGHT)
            return Ruler(
                ruler_scale(x, scale.bottom), caption, matrix, (matrix.box(scale), matrix.box(caption))
            )
    return None


def ruler_above(trim: Box) -> Ruler:
    """For a piece that has its sheet to itself."""
    scale = Box(trim.x + 3, max(trim.y - 10, _UNPRINTABLE_EDGE), RULER_LENGTH, _HEIGHT)
    caption = Box(scale.right + 2, scale.y, 2 * _CAPTION_LENGTH, _HEIGHT)
    return Ruler(ruler_scale(scale.x, scale.bottom), caption, Matrix(), (scale, caption))


def ruler_scale(x: float, y: float) -> Shape:
    ticks = [((x + n, y), (x + n, y - (1 if n % 10 else 2.2))) for n in range(0, RULER_LENGTH + 1, 5)]
    return Shape(lines([((x, y), (x + RULER_LENGTH, y)), *ticks]), stroke=Stroke(INK, HAIRLINE))
