"""Whether a face hides all that lies under it."""

from collections.abc import Sequence
from functools import lru_cache

from deckforge.layout.display.artwork import CURRENT_COLOR, Bitmap
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix, Outline, Point, pairs
from deckforge.layout.display.items import Drawing, Gradient, Group, Item, Picture, Shape

_TOLERANCE = 0.01  # mm


def covers(items: Sequence[Item], area: Box) -> bool:
    """Judged by the bottom layer alone, and False where it is hard to tell."""
    return bool(items) and _covers(items[0], IDENTITY, area)


@lru_cache(maxsize=256)
def _covers(item: Item, matrix: Matrix, area: Box) -> bool:
    match item:
        case Shape(fill=fill) if fill:
            colors = [color for _, color in fill.stops] if isinstance(fill, Gradient) else [fill]
            is_solid = all(color.alpha == 1 and color.red != CURRENT_COLOR.red for color in colors)
            return is_solid and _is_rectangle_round(area, matrix.outline(item.outline))
        case Group(items=[bottom, *_], opacity=1):
            matrix = item.matrix.then(matrix)
            is_open = not item.clip or _is_rectangle_round(area, matrix.outline(item.clip.outline))
            return is_open and _covers(bottom, matrix, area)
        case Picture(artwork=art) if _holds(area, [matrix.point(*corner) for corner in item.box.corners]):
            if isinstance(art, Drawing) and art.items:
                scale = Matrix(a=1 / art.width, d=1 / art.height).then(Matrix.onto(item.box))
                placing = Matrix.shift(-art.view.x, -art.view.y).then(scale)
                return _covers(art.items[0], placing.then(matrix), area)
            return isinstance(art, Bitmap) and art.is_opaque
    return False


def _is_rectangle_round(area: Box, outline: Outline) -> bool:
    is_straight = "".join(step for step, _ in outline) in ("mlll", "mlllh", "mllllh")
    return is_straight and _holds(area, [point for _, numbers in outline for point in pairs(numbers)])


def _holds(area: Box, corners: Sequence[Point]) -> bool:
    """Whether they go round an upright rectangle, with the area inside it."""
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    is_upright = all(min(abs(a[0] - b[0]), abs(a[1] - b[1])) < _TOLERANCE for a, b in sides)
    return is_upright and len(set(corners)) == 4 and area.overhang(Box.around(corners)) < _TOLERANCE
