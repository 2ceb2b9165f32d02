"""What is printed round the cards: where to cut and fold, and a ruler."""

from deckforge.layout.color import BLACK, Color
from deckforge.layout.display import Group, Item, Shape, Stroke
from deckforge.layout.geometry import Box, Matrix, Outline, Point, ellipse, polyline, rectangle
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.press.imposition import Grid, Slot
from deckforge.press.labels import INK, label

_HAIRLINE = 0.12
_ON_ANY_COLOR = Color(0.6, 0.6, 0.6)
_CROP_LENGTH = 3
_CROP_CLEARANCE = 0.5
_CROSS_ARM = 1.2
_UNPRINTABLE_EDGE = 4.5
_RULER_LENGTH = 50
_RULER_HEIGHT = 2.6
_CAPTION_LENGTH = 60


def lines(pairs: list[tuple[Point, Point]]) -> Outline:
    return tuple(step for pair in pairs for step in polyline(pair))


def cutting_marks(grid: Grid, slots: list[Slot]) -> list[Item]:
    marks, items = grid.settings.marks, list[Item]()
    if "crop" in marks and not grid.round:
        items.append(Shape(_crop_marks(slots), stroke=Stroke(BLACK, _HAIRLINE)))
    if "crosses" in marks and not grid.round:
        corners = sorted({(round(x, 4), round(y, 4)) for slot in slots for x, y in slot.trim.corners})
        arms = [
            ((x - dx, y - dy), (x + dx, y + dy))
            for x, y in corners
            for dx, dy in ((_CROSS_ARM, 0), (0, _CROSS_ARM))
        ]
        items.append(Shape(lines(arms), stroke=Stroke(_ON_ANY_COLOR, _HAIRLINE)))
    if "outlines" in marks or (grid.round and {"crop", "crosses"} & {*marks}):
        outlines = tuple(step for slot in slots for step in (ellipse if grid.round else rectangle)(slot.trim))
        items.append(Shape(outlines, stroke=Stroke(_ON_ANY_COLOR, _HAIRLINE)))
    if grid.fold:
        (width, height), vertical = grid.page, grid.fold == "vertical"
        ends = (
            [(width / 2, 0.0), (width / 2, height)] if vertical else [(0.0, height / 2), (width, height / 2)]
        )
        items.append(Shape(polyline(ends), stroke=Stroke(_ON_ANY_COLOR, 0.2, dash=(2, 1.5))))
    return items


def _crop_marks(slots: list[Slot]) -> Outline:
    inked = Box.around(corner for slot in slots for corner in slot.bleed.corners).grown(_CROP_CLEARANCE)
    xs = sorted({round(x, 4) for slot in slots for x in (slot.trim.x, slot.trim.right)})
    ys = sorted({round(y, 4) for slot in slots for y in (slot.trim.y, slot.trim.bottom)})
    return lines(
        [((x, y), (x, y + _CROP_LENGTH)) for x in xs for y in (inked.y - _CROP_LENGTH, inked.bottom)]
        + [((x, y), (x + _CROP_LENGTH, y)) for y in ys for x in (inked.x - _CROP_LENGTH, inked.right)]
    )


def ruler(grid: Grid, caption: str, typesetter: Typesetter) -> list[Item]:
    """In the top margin, else the left one, else nowhere: viewers may shrink a page whatever it asks."""
    block, page, card = grid.block, grid.page, grid.settings.card
    clear = grid.settings.bleed + _CROP_CLEARANCE + _RULER_HEIGHT
    for margin, room, start, pitch, matrix in (
        (block.y, page.width, block.x, card.width, Matrix()),
        (block.x, page.height, page.height - block.bottom, card.height, Matrix(0, -1, 1, 0, 0, page.height)),
    ):
        # The caption starts past the next crop mark, so that the mark does not strike it through.
        indent = max(_RULER_LENGTH + 2, pitch + grid.settings.gap - 1)
        x = min(start + 3, room - _UNPRINTABLE_EDGE - indent - _CAPTION_LENGTH)
        if margin - clear >= _UNPRINTABLE_EDGE and x >= _UNPRINTABLE_EDGE:
            y = max(margin - clear - _CROP_LENGTH, _UNPRINTABLE_EDGE)
            words = f"The ruler is {_RULER_LENGTH} mm at actual size  ·  {caption}"
            area = Box(x + indent, y, _CAPTION_LENGTH, _RULER_HEIGHT)
            return [Group((_scale(x, area.bottom), *label(typesetter, words, area, 6.5)), matrix)]
    return []


def _scale(x: float, y: float) -> Shape:
    ticks = [((x + n, y), (x + n, y - (1 if n % 10 else 2.2))) for n in range(0, _RULER_LENGTH + 1, 5)]
    return Shape(lines([((x, y), (x + _RULER_LENGTH, y)), *ticks]), stroke=Stroke(INK, _HAIRLINE))
