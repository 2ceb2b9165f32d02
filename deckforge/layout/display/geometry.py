"""Boxes, matrices and outlines. The y axis points down."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
Outline = tuple[tuple[str, tuple[float, ...]], ...]
"""Steps named as in PDF: m(ove), l(ine), c(urve) and h (close), each with its coordinates."""

_ARC = 1 - 0.5522847498  # How far from a corner the control points of a quarter circle lie, as a share.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, top: float, right: float, bottom: float, left: float) -> Box:
        width, height = max(self.width - left - right, 0), max(self.height - top - bottom, 0)
        return Box(self.x + left, self.y + top, width, height)

    def grown(self, amount: float) -> Box:
        return self.inset(-amount, -amount, -amount, -amount)

    def overhang(self, outer: Box) -> float:
        """How far this box sticks out of another; 0 or less if it does not."""
        left, top = outer.x - self.x, outer.y - self.y
        return max(left, top, self.width - left - outer.width, self.height - top - outer.height)


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def shift(cls, x: float, y: float) -> Matrix:
        return cls(e=x, f=y)

    @classmethod
    def rotation(cls, degrees: float, about: Point = (0, 0)) -> Matrix:
        """Clockwise."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = about
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    @classmethod
    def onto(cls, box: Box) -> Matrix:
        """Maps the unit square onto a box."""
        return cls(box.width, 0, 0, box.height, box.x, box.y)

    def then(self, outer: Matrix) -> Matrix:
        a, b, c, d = outer[:4]
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            *outer.point(self.e, self.f),
        )

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        return Box.around(self.point(*corner) for corner in box.corners)

    def outline(self, outline: Outline) -> Outline:
        return tuple(
            (step, tuple(number for point in pairs(numbers) for number in self.point(*point)))
            for step, numbers in outline
        )


IDENTITY = Matrix()


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def polyline(points: Sequence[Point]) -> Outline:
    return tuple(("l" if index else "m", point) for index, point in enumerate(points))


def polygon(points: Sequence[Point]) -> Outline:
    return (*polyline(points), ("h", ())) if points else ()


def rounded(box: Box, radii: Sequence[Point]) -> Outline:
    """A box with elliptical corners, given clockwise from the top left."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = (
        (min(across, box.width / 2), min(down, box.height / 2)) for across, down in radii
    )
    return (
        ("m", (x + ax, y)),
        ("l", (right - bx, y)),
        ("c", (right - bx * _ARC, y, right, y + by * _ARC, right, y + by)),
        ("l", (right, bottom - cy)),
        ("c", (right, bottom - cy * _ARC, right - cx * _ARC, bottom, right - cx, bottom)),
        ("l", (x + dx, bottom)),
        ("c", (x + dx * _ARC, bottom, x, bottom - dy * _ARC, x, bottom - dy)),
        ("l", (x, y + ay)),
        ("c", (x, y + ay * _ARC, x + ax * _ARC, y, x + ax, y)),
        ("h", ()),
    )


def rectangle(box: Box, radii: Sequence[float] = ()) -> Outline:
    return rounded(box, [(radius, radius) for radius in radii]) if any(radii) else polygon(box.corners)


def ellipse(box: Box) -> Outline:
    # From the right-hand end, as in SVG, so that dashes start in the same place.
    _, _, top_right, _, bottom_right, _, bottom_left, _, top_left, close = rounded(box, [(math.inf,) * 2] * 4)
    return ("m", top_right[1][4:]), bottom_right, bottom_left, top_left, top_right, close


@lru_cache(maxsize=256)
def bounds(outline: Outline) -> Box:
    """The box round the line itself, which a curve's control points may lie outside."""
    points: list[Point] = []
    for step, numbers in outline:
        if step == "c":
            control = [points[-1], *pairs(numbers)]
            for t in (n / 16 for n in range(1, 17)):
                weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
                x, y = (sum(w * p[axis] for w, p in zip(weights, control, strict=True)) for axis in (0, 1))
                points.append((x, y))
        else:
            points += pairs(numbers)
    return Box.around(points or [(0, 0)])


class Pen:
    """Collects an outline from fontTools or HarfBuzz, which both call these methods."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, tuple[float, ...]]] = []

    def moveTo(self, point: Point) -> None:
        self.steps.append(("m", point))

    def lineTo(self, point: Point) -> None:
        self.steps.append(("l", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(("c", (*first, *second, *end)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        (x, y), (start_x, start_y) = control, self.steps[-1][1][-2:]
        first = ((start_x + 2 * x) / 3, (start_y + 2 * y) / 3)
        self.curveTo(first, ((end[0] + 2 * x) / 3, (end[1] + 2 * y) / 3), end)

    def closePath(self) -> None:
        self.steps.append(("h", ()))

    def endPath(self) -> None:
        """An open outline needs no further step."""
