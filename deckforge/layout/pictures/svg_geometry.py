"""The outlines and transforms of SVG elements (https://www.w3.org/TR/SVG2/shapes.html)."""

import math
import re
from xml.etree.ElementTree import Element

from fontTools.svgLib.path.parser import parse_path

from deckforge.layout.display import geometry
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix, Outline
from deckforge.layout.pictures.svg_document import NUMBER, length

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_TRANSFORM = re.compile(r"\b(\w++)\s*+\(([^()]*+)\)")
_LARGEST = 1e7


class NeedsRasterising(Exception):
    """The SVG uses something that is not drawn as vectors here."""


def numbers(text: str) -> list[float]:
    return [_sane(float(number)) for number in NUMBER.findall(text)]


def measure(text: str | None, default: float = 0) -> float:
    if text is None:
        return default
    if (value := length(text)) is None:
        raise NeedsRasterising
    return _sane(value)


def _sane(number: float) -> float:
    if not abs(number) < _LARGEST:
        raise NeedsRasterising
    return number


def transform(text: str | None) -> Matrix:
    if not text:
        return IDENTITY
    if _TRANSFORM.sub("", text).replace(",", "").strip() or re.search(r"[0-9](?![eE][-+0-9])[a-z%]", text):
        raise NeedsRasterising
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        matrix = _one_transform(name, numbers(arguments)).then(matrix)
    return Matrix(*map(_sane, matrix))


def _one_transform(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [x] | [x, _]:
            return Matrix.shift(x, sum(values[1:]))
        case "scale", [x] | [x, _]:
            return Matrix(a=x, d=values[-1])
        case "rotate", [angle]:
            return Matrix.rotation(angle)
        case "rotate", [angle, x, y]:
            return Matrix.rotation(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise NeedsRasterising


def outline_of(element: Element) -> Outline:
    def get(*names: str) -> list[float]:
        return [measure(element.get(name)) for name in names]

    match element.tag:
        case "path":
            return _path(element.get("d", ""))
        case "line":
            return geometry.polyline(geometry.pairs(get("x1", "y1", "x2", "y2")))
        case "polyline" | "polygon":
            points = geometry.pairs(numbers(element.get("points", "")))
            return geometry.polygon(points) if element.tag == "polygon" else geometry.polyline(points)
    across = measure(element.get("r") or element.get("rx") or element.get("ry"))
    down = measure(element.get("ry"), across)
    if element.tag == "rect":
        box = Box(*get("x", "y", "width", "height"))
        if min(box[2:]) <= 0:
            return ()
        return (
            geometry.rounded(box, [(across, down)] * 4) if min(across, down) > 0 else geometry.rectangle(box)
        )
    x, y = get("cx", "cy")
    return geometry.ellipse(Box(x - across, y - down, 2 * across, 2 * down)) if min(across, down) > 0 else ()


def _path(data: str) -> Outline:
    pen = geometry.Pen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, ArithmeticError, AssertionError, TypeError):
        raise NeedsRasterising from None
    _sane(sum(sum(map(abs, numbers)) for _, numbers in pen.steps) / (6 * len(pen.steps) + 1))
    return tuple(pen.steps)
