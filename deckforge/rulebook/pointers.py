"""The arrows and callout lines of a spread. Each is dark with a pale edge, to show on any card or page."""

import math

from deckforge.layout.display.color import WHITE, Color
from deckforge.layout.display.geometry import Box, Outline, Point, ellipse, polygon, polyline
from deckforge.layout.display.items import Shape, Stroke

_SHAFT, _HEAD_LENGTH, _HEAD_WIDTH = 1.5, 6, 5.4
_LINE, _DOT, _EDGE = 0.55, 1.1, 0.5


def arrow(start: Point, end: Point, bend: float, color: Color) -> list[Shape]:
    """Its middle lies `bend` mm to the left of a straight line, as it travels."""
    length = math.dist(start, end)
    along = _direction(start, end)
    control = _moved(_moved(start, along, length / 2), (along[1], -along[0]), 2 * bend)
    heading, head_length = _direction(control, end), min(_HEAD_LENGTH, length / 2)
    neck, sideways = _moved(end, heading, -head_length), (heading[1], -heading[0])
    barbs = (_moved(neck, sideways, side * _HEAD_WIDTH / 2) for side in (1, -1))
    handles = (
        _moved(each, _direction(each, control), math.dist(each, control) * 2 / 3) for each in (start, neck)
    )
    shaft: Outline = (("m", start), ("c", (*next(handles), *next(handles), *neck)))
    return _edged(shaft, _SHAFT, polygon([end, *barbs]), color)


def leader(start: Point, end: Point, color: Color) -> list[Shape]:
    """A line that ends in a dot."""
    return _edged(polyline([start, end]), _LINE, ellipse(Box(*end, 0, 0).grown(_DOT)), color)


def _edged(line: Outline, width: float, tip: Outline, color: Color) -> list[Shape]:
    return [
        Shape(line, stroke=Stroke(WHITE, width + 2 * _EDGE, "round")),
        Shape(tip, stroke=Stroke(WHITE, 2 * _EDGE, join="round")),
        Shape(line, stroke=Stroke(color, width, "round")),
        Shape(tip, color),
    ]


def _direction(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _moved(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance
