"""Converters for the lengths and boxes in a layout."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from deckforge.deck.parsing.convert import NUMBER, number_between, one_of, to_length, to_number
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import BadValue
from deckforge.layout.display.geometry import Box, Point

_SHARE = re.compile(rf"({NUMBER}) *%(?: *([-+]) *(.+))?")
_to_box_name = one_of(("trim", "bleed", "safe"))


class Measure(NamedTuple):
    """A length such as `3`, `50%` or `100% - 3`."""

    share: float
    mm: float

    def of(self, whole: float) -> float:
        return self.share * whole + self.mm


def to_measure(value: Any) -> Measure:
    if isinstance(value, str) and (match := _SHARE.fullmatch(value.strip())):
        share = number_between(-10_000, 10_000)(float(match[1])) / 100
        return Measure(share, to_length(match[2] + match[3]) if match[2] else 0)
    return Measure(0, to_length(value))


def several(value: Any, counts: Sequence[int], expected: str, example: str) -> Sequence[Any]:
    items = (
        value.split(",") if isinstance(value, str) else value if isinstance(value, list | tuple) else [value]
    )
    if len(items) not in counts:
        raise BadValue(f'must be {expected}, but is "{spelling(value)[:60]}"', f"write it like {example}")
    return items


def to_box(value: Any) -> str | tuple[Measure, ...]:
    if isinstance(value, str) and "," not in value:
        return _to_box_name(value)
    box = tuple(map(to_measure, several(value, [4], "x, y, width and height", "[5, 54, 53, 21]")))
    if any(side.share <= 0 and side.mm < 0 for side in box[2:]):
        raise BadValue("has a negative width or height", "a box is [x, y, width, height]")
    return box


def to_point(value: Any) -> tuple[Measure, Measure]:
    x, y = map(to_measure, several(value, [2], "x and y", "[10, 50%]"))
    return x, y


def point_in(box: Box, point: tuple[Measure, Measure]) -> Point:
    return box.x + point[0].of(box.width), box.y + point[1].of(box.height)


@lru_cache(maxsize=1024)
def box_in(frame: Box, box: tuple[Measure, ...]) -> Box:
    x, y, width, height = box
    return Box(*point_in(frame, (x, y)), max(width.of(frame.width), 0), max(height.of(frame.height), 0))


def to_points(value: Any) -> tuple[tuple[Measure, Measure], ...]:
    return tuple(
        map(to_point, several(value, range(2, 1001), "a list of points", "[[0, 0], [9, 0], [5, 8]]"))
    )


def to_sides(value: Any) -> tuple[float, ...]:
    """Four lengths clockwise from the top, given as one, two or four."""
    lengths = tuple(
        map(to_length, several(value, [1, 2, 4], "one, two or four lengths", "2 or [1, 2, 1, 2]"))
    )
    return lengths * (4 // len(lengths))


def to_corners(value: Any) -> tuple[float, ...]:
    return tuple(max(radius, 0) for radius in to_sides(value))


def to_share(value: Any) -> float:
    """From 0 to 1, or a percentage."""
    if isinstance(value, str) and value.endswith("%"):
        return number_between(0, 100)(value[:-1]) / 100
    return number_between(0, 1)(value)


def to_angle(value: Any) -> float:
    return to_number(value.removesuffix("deg").removesuffix("°") if isinstance(value, str) else value) % 360
