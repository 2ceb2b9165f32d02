"""Works out which part of each picture a document shows, and how many pixels that needs."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from deckforge.layout.display.artwork import Artwork, Bitmap
from deckforge.layout.display.geometry import Box, Matrix, bounds
from deckforge.layout.display.items import Clip, Drawing, Group, Item, Picture, leaves

WHOLE = Box(0, 0, 1, 1)

_ITEMS_REMEMBERED = 4096
_MAY_SHOW_PICTURES = (Picture, Group)
_LEAST_SIDE, _MOST_SIDE = 600, 2400  # pixels; the least covers a poker card and its bleed at 150 dpi
_MARGIN = 2  # pixels past a clip, so that a viewer has something to smooth its edge with


class PictureNeed(NamedTuple):
    part: Box
    """In shares of the picture's width and height."""
    across: float
    down: float
    """The pixels that the whole picture would have."""

    def joined(self, other: PictureNeed) -> PictureNeed:
        part = Box.around((*self.part.corners, *other.part.corners))
        return PictureNeed(part, max(self.across, other.across), max(self.down, other.down))


class PictureNeeds(dict[Artwork, PictureNeed]):
    """A picture is stored once, so its need is that of all its uses together."""

    def __init__(self, dpi: float) -> None:
        self.dpi = dpi
        """For the items that are noted from now on."""
        self._noted: dict[Item, float] = {}

    def note(self, items: Iterable[Item]) -> None:
        """They are in millimetres, and in no group."""
        if len(noted := self._noted) > _ITEMS_REMEMBERED:
            noted.clear()
        for item in items:
            if type(item) in _MAY_SHOW_PICTURES and noted.get(item, -1) < self.dpi:
                noted[item] = self.dpi
                self._walk((item,), ())

    def round_up(self) -> None:
        """To all of each bitmap, in one of a few sizes, so that its pixels still serve in another box."""
        for art, need in self.items():
            if isinstance(art, Bitmap):
                longest = max(art.width, art.height)
                wanted = longest * max(need.across / art.width, need.down / art.height)
                side = _LEAST_SIDE * 2 ** max(math.ceil(math.log2(wanted / _LEAST_SIDE)), 0)
                if min(side, longest) <= _MOST_SIDE:
                    self[art] = PictureNeed(WHOLE, art.width * side / longest, art.height * side / longest)

    def _walk(self, items: Iterable[Item], within: tuple[Group, ...]) -> None:
        for item in items:
            if isinstance(item, Group):
                self._walk(item.items, (item, *within))
            elif not isinstance(item, Picture):
                continue
            elif not isinstance(art := item.artwork, Drawing):
                need = _need(item.box, tuple((group.matrix, group.clip) for group in within), self.dpi)
                self[art] = need if self.get(art, need) == need else need.joined(self[art])
            elif _holds_pictures(art):
                to_unit = Matrix.shift(-art.view.x, -art.view.y).then(
                    Matrix(a=1 / art.width, d=1 / art.height)
                )
                self._walk(art.items, (Group((), to_unit.then(Matrix.onto(item.box))), *within))


@lru_cache(maxsize=1024)
def _holds_pictures(drawing: Drawing) -> bool:
    return any(isinstance(item, Picture) for item, _ in leaves(drawing.items))


@lru_cache(maxsize=1024)
def _need(box: Box, groups: tuple[tuple[Matrix, Clip | None], ...], dpi: float) -> PictureNeed:
    placing, shown = Matrix.onto(box), [WHOLE]
    for matrix, clip in groups:
        if clip and clip.outline and (back := _inverse(placing)):
            shown.append(back.box(bounds(clip.outline)))
        placing = placing.then(matrix)
    across, down = (max(math.hypot(*side) / 25.4 * dpi, 1) for side in (placing[:2], placing[2:4]))
    x, width = _overlap([(each.x, each.right) for each in shown], across)
    y, height = _overlap([(each.y, each.bottom) for each in shown], down)
    return PictureNeed(Box(x, y, width, height), round(across, 3), round(down, 3))


def _overlap(spans: list[tuple[float, float]], pixels: float) -> tuple[float, float]:
    """Its start and length, between 0 and 1. It is never empty."""
    starts, ends = zip(*spans, strict=True)
    start = min(max(starts), 1)
    start, end = max(start - _MARGIN / pixels, 0), min(max(min(ends), start) + _MARGIN / pixels, 1)
    return start, end - start


def _inverse(matrix: Matrix) -> Matrix | None:
    a, b, c, d, e, f = matrix
    if not (area := a * d - b * c):
        return None
    return Matrix.shift(-e, -f).then(Matrix(d / area, -b / area, -c / area, a / area))
