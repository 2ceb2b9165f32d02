"""The flat shape that folds into a tuck box, as seen from outside. Millimetres from its top left.

      tongue
       top    flap          flap
       back   left   front  right  glue
      bottom  flap          flap
      tongue

Both lids hang from the back and tuck in behind the front, so that neither meets the glued seam.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from deckforge.deck.printing import Size
from deckforge.layout.display.geometry import Box, Matrix, Point

_TONGUE, _GLUE_FLAP = 15, 12
_TONGUE_PLAY = 0.6  # at each side, so that it slides between the walls
_FLAP_PLAY = 1.0  # between a dust flap and the lid's hinge
_SHOULDER = 2.5  # of a dust flap, on which the tongue's slit catches
_SLIT = 5
_THUMB_WIDTH, _THUMB_DEPTH = 20, 6.5
_ARC_STEPS = 16

Line = tuple[Point, Point]


class Panel(NamedTuple):
    name: str
    place: Box
    turn: int
    """Degrees clockwise, so that it reads the right way on the folded box."""
    free_edges: tuple[bool, bool, bool, bool]
    """Whether it may bleed past its place's top, right, bottom and left."""
    flaps: tuple[list[Point], ...] = ()
    """Those that hang from it and end up inside."""

    @property
    def size(self) -> Size:
        """The way up that it is read."""
        size = Size(self.place.width, self.place.height)
        return size.turned() if self.turn % 180 else size

    @property
    def matrix(self) -> Matrix:
        (width, height), (x, y) = self.size, self.place.center
        return Matrix.shift(x - width / 2, y - height / 2).then(Matrix.rotation(self.turn, (x, y)))

    def reach(self, bleed: float) -> Box:
        return self.place.inset(*(-bleed if is_free else 0 for is_free in self.free_edges))


@dataclass(frozen=True)
class Net:
    width: float
    height: float
    depth: float

    @property
    def tongue(self) -> float:
        return min(_TONGUE, self.height / 3)

    @property
    def size(self) -> Size:
        across = 2 * (self.width + self.depth) + min(_GLUE_FLAP, self.width / 2)
        return Size(across, self.height + 2 * (self.depth + self.tongue))

    @property
    def panels(self) -> list[Panel]:
        """In the order to draw them in: a dust flap lies over a lid's bleed."""
        width, depth, tongue = self.width, self.depth, self._tongue_edge()
        back, left, front, right = self._walls()
        top, bottom = Box(0, self.tongue, width, depth), Box(0, back.bottom, width, depth)
        left_flap, right_flap = self._dust_flaps()
        return [
            Panel("top", top, 180, (True, True, False, True), (tongue,)),
            Panel("bottom", bottom, 180, (False, True, True, True), (self._below(tongue),)),
            Panel("left", left, 90, (True, False, True, False), (left_flap, self._below(left_flap))),
            Panel("right", right, 90, (True, True, True, False), (right_flap, self._below(right_flap))),
            Panel("back", back, 0, (False, False, False, True)),
            Panel("front", front, 0, (True, False, True, False)),
        ]

    @property
    def glue_flap(self) -> Box:
        right = self._walls()[-1]
        return Box(right.right, right.y, self.size.width - right.right, self.height)

    @property
    def outline(self) -> list[Point]:
        """Clockwise."""
        back, _, _, right = self._walls()
        left_flap, right_flap = self._dust_flaps()
        lid = [(0.0, back.y), (0.0, self.tongue), *self._tongue_edge(), (self.width, self.tongue)]
        start = [*lid, (self.width, back.y), *left_flap]
        end = [*right_flap, (right.right, right.y), (self.size.width, right.y + self.glue_flap.width / 2)]
        return [*start, *self._thumb_notch(), *end, *self._below([*start, *end])]

    @property
    def slits(self) -> list[Line]:
        """Cuts at both ends of each tongue's fold, which lock the lid."""
        length, levels = self._slit, (self.tongue, self.size.height - self.tongue)
        return [((x, y), (x + length, y)) for y in levels for x in (0, self.width - length)]

    @property
    def folds(self) -> Iterator[Line]:
        back, left, _, right = walls = self._walls()
        yield from (((wall.right, wall.y), (wall.right, wall.bottom)) for wall in walls)
        yield from (((w.x, y), (w.right, y)) for w in (back, left, right) for y in (w.y, w.bottom))
        for y in (self.tongue, self.size.height - self.tongue):
            yield (self._slit, y), (self.width - self._slit, y)

    @property
    def _slit(self) -> float:
        return min(_SLIT, self.width / 6)

    def _walls(self) -> list[Box]:
        width, depth, y = self.width, self.depth, self.tongue + self.depth
        spans = ((0.0, width), (width, depth), (width + depth, width), (2 * width + depth, depth))
        return [Box(x, y, across, self.height) for x, across in spans]

    def _below(self, points: list[Point]) -> list[Point]:
        """The same at the other end of the box, and still clockwise."""
        return [(x, self.size.height - y) for x, y in reversed(points)]

    def _tongue_edge(self) -> list[Point]:
        left, right = _TONGUE_PLAY, self.width - _TONGUE_PLAY
        radius = min(0.7 * self.tongue, self.width / 3)
        return [
            (left, self.tongue),
            *_arc((left + radius, radius), radius, radius, 180, 270),
            *_arc((right - radius, radius), radius, radius, 270, 360),
            (right, self.tongue),
        ]

    def _dust_flaps(self) -> tuple[list[Point], list[Point]]:
        """Of the top. They do not meet when folded, and each has its shoulder at the front."""
        _, left, front, _ = self._walls()
        length = min(self.width / 2 - 1, max(0.8 * self.depth, 12), self.tongue + self.depth)
        taper, base, tip = min(self.depth / 6, 3), left.y, left.y - length
        shoulder, hinge = left.right - _TONGUE_PLAY, left.x + _FLAP_PLAY
        flap = [(hinge, base), (hinge + taper, tip), (shoulder - 1.5 * taper, tip)]
        flap += [(shoulder - taper / 2, base - _SHOULDER - 1), (shoulder, base - _SHOULDER), (shoulder, base)]
        return flap, [(front.x + front.right - x, y) for x, y in reversed(flap)]

    def _thumb_notch(self) -> list[Point]:
        """Shallower than the tongue, which then closes it."""
        front = self._walls()[2]
        across, down = min(_THUMB_WIDTH, self.width / 3) / 2, min(_THUMB_DEPTH, self.tongue / 2)
        return _arc((front.center[0], front.y), across, down, 180, 0)


def _arc(center: Point, across: float, down: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / _ARC_STEPS) for step in range(_ARC_STEPS + 1))
    return [(center[0] + across * math.cos(angle), center[1] + down * math.sin(angle)) for angle in angles]
