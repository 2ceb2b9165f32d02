"""Finds what an SVG shows in its drawing program, but that cannot be printed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from deckforge.findings.finding import BadValue
from deckforge.layout.pictures.svg_document import SvgDocument, length
from deckforge.layout.pictures.svg_geometry import NeedsRasterising, transform

_AS_PNG = "export the picture as PNG"
_PAINTS = {
    "meshgradient": "a mesh gradient",
    "mesh": "a mesh gradient",
    "hatch": "a hatch",
    "solidcolor": "a swatch",
}
_UNSCALED = "non-scaling-stroke"
_REFERENCE = re.compile(r"url\(#([^)]+)\)")


def losses(document: SvgDocument) -> list[BadValue]:
    """Also takes out flowed text, of which Inkscape leaves empty frames in many files."""
    is_suspect = any(each.tag == "flowRoot" or each.tag.lower() in _PAINTS for each in document.root.iter())
    found = [
        *(_lost_in(document.root, document) if is_suspect else ()),
        *map(_unread_color, list(dict.fromkeys(document.unread.colors))[:3]),
        *map(_unread_css, list(dict.fromkeys(document.unread.css))[:3]),
        *_unscaled_strokes(document),
    ]
    if any(len(each) == 1 and each[0].tag == "foreignObject" for each in document.root.iter("switch")):
        found.append(BadValue("holds HTML (a foreignObject), which does not print", _AS_PNG))
    return list({fault.message: fault for fault in found}.values())


def _lost_in(element: Element, document: SvgDocument) -> Iterator[BadValue]:
    if element.get("display") == "none":
        return
    for paint in (element.get("fill", ""), element.get("stroke", "")):
        target = document.by_id.get(match[1]) if (match := _REFERENCE.match(paint)) else None
        if target is not None and (kind := _PAINTS.get(target.tag.lower())):
            yield BadValue(
                f"is painted with {kind}, which does not print", f"use a plain gradient, or {_AS_PNG}"
            )
    for child in element:
        if child.tag != "flowRoot":
            yield from _lost_in(child, document)
        elif (words := " ".join(" ".join(child.itertext()).split())) and child.get("display") != "none":
            hint = "in Inkscape, select the text and choose Path > Object to Path"
            yield BadValue(f'has flowed text ("{words[:40]}"), which does not print', hint)
    element[:] = [child for child in element if child.tag != "flowRoot"]


def _unscaled_strokes(document: SvgDocument) -> Iterator[BadValue]:
    def is_scaled(element: Element, area: float, stroke: str) -> bool:
        with suppress(NeedsRasterising):
            matrix = transform(element.get("transform"))
            area *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        stroke = element.get("stroke", stroke)
        if element.get("vector-effect") == _UNSCALED and stroke != "none" and abs(area - 1) > 0.1:
            return True
        shown = document.by_id.get(element.get("href", "")[1:]) if element.tag == "use" else None
        return any(is_scaled(child, area, stroke) for child in (element if shown is None else [shown]))

    root, view = document.root, document.view
    scale = (length(root.get("width", "")) or view.width) / view.width
    if root.find(f".//*[@vector-effect='{_UNSCALED}']") is not None and is_scaled(
        root, scale * scale, "none"
    ):
        yield BadValue(
            f"has a {_UNSCALED}, which prints thicker or thinner than it is drawn",
            f"turn the stroke into a path in your drawing program, or {_AS_PNG}",
        )


def _unread_css(css: str) -> BadValue:
    message = f"has CSS that cannot be read, so that part prints without it: {' '.join(css.split())[:60]}"
    return BadValue(message, f"save it with plain attributes in place of that CSS, or {_AS_PNG}")


def _unread_color(color: str) -> BadValue:
    message = f"has a colour that cannot be read, so that part prints in another: {color[:60]}"
    return BadValue(message, f"give it a colour like #1f9d63, or {_AS_PNG}")
