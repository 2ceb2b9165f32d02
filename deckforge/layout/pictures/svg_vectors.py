"""Turns the common kind of SVG (shapes, gradients, clips and groups) into a display list.

Anything else raises NeedsRasterising, and is left to resvg. The tests hold the two to the same pixels.
svglib does this job too, but takes 40 ms a picture, which is more than a whole build may.
"""

import re
from xml.etree.ElementTree import Element

from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import CURRENT_COLOR
from deckforge.layout.display.color import Color, to_color
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix, Outline, bounds
from deckforge.layout.display.items import Clip, Gradient, Group, Item, Shape, Stroke
from deckforge.layout.pictures.svg_document import SvgDocument
from deckforge.layout.pictures.svg_geometry import (
    SHAPES,
    NeedsRasterising,
    measure,
    numbers,
    outline_of,
    transform,
)
from deckforge.layout.pictures.svg_style import Style

_GRADIENTS = ("linearGradient", "radialGradient")
_DRAWN_ONLY_BY_REFERENCE = {
    "defs",
    "clipPath",
    "symbol",
    "mask",
    "filter",
    "pattern",
    "marker",
    *_GRADIENTS,
}
_INHERITED = frozenset(
    {"color", "visibility", "clip-rule", "fill", "fill-opacity", "fill-rule", "stroke"}
    | {
        f"stroke-{name}"
        for name in ("width", "opacity", "linecap", "linejoin", "miterlimit", "dasharray", "dashoffset")
    }
)
_OWN = frozenset({"opacity", "display", "clip-path", "stop-color", "stop-opacity"})
# Drawn as vectors only while they hold a value that does nothing.
_UNSUPPORTED = frozenset(
    {"filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "paint-order"}
    | {"vector-effect", "transform-origin", "systemLanguage", "requiredExtensions", "clip"}
)
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)['"]?\s*\)""")


class VectorReader:
    def __init__(self, document: SvgDocument) -> None:
        self.document = document
        self.outlines: dict[Element, Outline] = {}

    def read(self) -> tuple[Item, ...]:
        return tuple(self.items(self.document.root, {}))

    def items(self, element: Element, parent: Style) -> list[Item]:
        if element.tag in _DRAWN_ONLY_BY_REFERENCE:
            return []
        style = _style(element, parent)
        if style.get("display") == "none":
            return []
        if element.tag in SHAPES:
            items = self.shape(element, style)
        elif element.tag in ("g", "a") or element is self.document.root:
            items = [item for child in element for item in self.items(child, style)]
        elif element.tag == "use":
            items = self.items(self.used(element), style)
        else:
            raise NeedsRasterising
        matrix, opacity = _matrix(element), _share(style.get("opacity", "1"))
        clip = self.clip(style["clip-path"]) if style.get("clip-path", "none") != "none" else None
        if items and (matrix != IDENTITY or clip or opacity < 1):
            return [Group(tuple(items), matrix, clip, opacity)]
        return items

    def used(self, use: Element) -> Element:
        target = self.document.by_id.get(use.get("href", "")[1:])
        if target is None or target.tag in _DRAWN_ONLY_BY_REFERENCE:
            raise NeedsRasterising
        return target

    def referred(self, value: str, *tags: str) -> Element:
        match = _REFERENCE.fullmatch(value)
        target = self.document.by_id.get(match[1]) if match else None
        if target is None or target.tag not in tags:
            raise NeedsRasterising
        return target

    def outline(self, element: Element) -> Outline:
        if element not in self.outlines:
            self.outlines[element] = outline_of(element)
        return self.outlines[element]

    def clip(self, value: str) -> Clip:
        element = self.referred(value, "clipPath")
        # Several shapes clip to their union, which one PDF path cannot promise.
        if len(element) != 1 or element.get("clipPathUnits") == "objectBoundingBox":
            raise NeedsRasterising
        chain = [element, element[0], *([self.used(element[0])] if element[0].tag == "use" else [])]
        matrix, style = IDENTITY, Style()
        for link in chain:
            matrix, style = _matrix(link).then(matrix), _style(link, style)
            if "clip-path" in style or style.get("display") == "none":
                raise NeedsRasterising
        if chain[-1].tag not in SHAPES or not (outline := self.outline(chain[-1])):
            raise NeedsRasterising
        return Clip(
            outline if matrix == IDENTITY else matrix.outline(outline), style.get("clip-rule") == "evenodd"
        )

    def shape(self, element: Element, style: Style) -> list[Item]:
        if not (outline := self.outline(element)) or style.get("visibility", "visible") != "visible":
            return []
        fill: Color | Gradient | None = None
        value, opacity = style.get("fill", "black"), _share(style.get("fill-opacity", "1"))
        if value.startswith("url("):
            fill = self.gradient(self.referred(value, *_GRADIENTS), outline, opacity)
        elif value != "none":
            fill = _color(value, style).faded(opacity)
        return [Shape(outline, fill, _stroke(style), style.get("fill-rule") == "evenodd")]

    def gradient(self, element: Element, outline: Outline, opacity: float) -> Gradient:
        attributes, stops, link = dict(element.attrib), list(element), element
        while (parent := self.document.by_id.get(link.get("href", "")[1:])) is not None:
            attributes, stops, link = parent.attrib | attributes, stops or list(parent), parent
        if len(stops) < 2 or attributes.get("spreadMethod", "pad") != "pad":
            raise NeedsRasterising
        matrix, view = transform(attributes.get("gradientTransform")), self.document.view
        if attributes.get("gradientUnits") != "userSpaceOnUse":
            matrix, view = matrix.then(Matrix.onto(bounds(outline))), Box(0, 0, 1, 1)

        def get(name: str, default: str) -> float:
            text = attributes.get(name, default).strip()
            diagonal = ((view.width**2 + view.height**2) / 2) ** 0.5
            whole = view.width if "x" in name else view.height if "y" in name else diagonal
            return measure(text[:-1]) * whole / 100 if text.endswith("%") else measure(text)

        ends: tuple[float, ...]
        if element.tag == "linearGradient":
            ends = (get("x1", "0"), get("y1", "0"), get("x2", "100%"), get("y2", "0"))
        else:
            x, y = attributes.get("cx", "50%"), attributes.get("cy", "50%")
            ends = (get("fx", x), get("fy", y), 0, get("cx", x), get("cy", y), get("r", "50%"))
        if ends[: len(ends) // 2] == ends[len(ends) // 2 :] or matrix.a * matrix.d == matrix.b * matrix.c:
            raise NeedsRasterising
        return Gradient(ends, tuple(self.stop(stop, opacity) for stop in stops), matrix)

    def stop(self, element: Element, opacity: float) -> tuple[float, Color]:
        style = _style(element, {})
        if (color := _color(style.get("stop-color", "black"), style)) == CURRENT_COLOR:
            raise NeedsRasterising
        return _share(element.get("offset", "0")), color.faded(
            opacity * _share(style.get("stop-opacity", "1"))
        )


def _style(element: Element, parent: Style) -> Style:
    style = {name: value for name, value in parent.items() if name in _INHERITED}
    for name, value in element.attrib.items():
        if name in _INHERITED or name in _OWN:
            if value != "inherit":
                style[name] = value.strip()
        elif name in _UNSUPPORTED and value.strip() not in ("none", "normal"):
            raise NeedsRasterising
    return style


def _matrix(element: Element) -> Matrix:
    matrix = transform(element.get("transform"))
    if element.tag == "use":
        return Matrix.shift(measure(element.get("x")), measure(element.get("y"))).then(matrix)
    return matrix


def _share(text: str) -> float:
    return min(max(measure(text[:-1]) / 100 if text.endswith("%") else measure(text), 0), 1)


def _color(value: str, style: Style) -> Color:
    if value.lower() == "currentcolor":
        if style.get("color", value).lower() == "currentcolor":
            return CURRENT_COLOR
        value = style["color"]
    try:
        return to_color(value)
    except BadValue:
        raise NeedsRasterising from None


def _stroke(style: Style) -> Stroke | None:
    if style.get("stroke", "none") == "none" or (width := measure(style.get("stroke-width"), 1)) <= 0:
        return None
    dashes = style.get("stroke-dasharray", "none")
    dash = numbers(dashes)
    if dashes != "none" and (re.search("[a-z%-]", dashes) or not sum(dash)):
        raise NeedsRasterising
    return Stroke(
        _color(style["stroke"], style).faded(_share(style.get("stroke-opacity", "1"))),
        width,
        style.get("stroke-linecap", "butt"),
        style.get("stroke-linejoin", "miter"),
        tuple(dash),
        measure(style.get("stroke-dashoffset")),
        max(measure(style.get("stroke-miterlimit"), 4), 1),
    )
