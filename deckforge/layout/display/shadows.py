"""Shadows and glows. PDF has no blur, so each is a picture behind its layer, which itself stays sharp."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from deckforge.layout.display.artwork import Bitmap, Painting
from deckforge.layout.display.color import BLACK, Color
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix, Outline, Point, bounds, rectangle
from deckforge.layout.display.items import Drawing, Gradient, Item, Picture, Shape, Stroke, Text
from deckforge.layout.display.lettering import letter_outlines

_STEPS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_BITMAP = re.compile(r'(?<= href=")bitmap:([0-9]+)')
_REACH = 3  # standard deviations, past which a blur cannot be seen


class Shadow(Painting):
    """Decoration, which low ink leaves out."""


class Cast(NamedTuple):
    """Lengths are in millimetres. As in CSS, `blur` is twice the standard deviation."""

    color: Color
    offset: Point
    blur: float
    strength: float


def shadow_of(items: Iterable[Item], cast: Cast, visible: Box) -> list[Picture]:
    """Nothing if they draw nothing within reach of `visible`."""
    items = tuple(items)
    if not (extent := _extent(items)):
        return []
    margin = _REACH * cast.blur / 2 + 0.2
    area = _shared(extent.grown(margin), visible.grown(margin + max(map(abs, cast.offset))))
    if not area:
        return []
    silhouette = _Silhouette()
    body = silhouette.of(items, Matrix.shift(-area.x, -area.y))
    width, height = round(area.width, 3), round(area.height, 3)
    artwork = _shadow(body, width, height, cast, tuple(silhouette.bitmaps), tuple(silhouette.font_files))
    return [Picture(artwork, Box(area.x + cast.offset[0], area.y + cast.offset[1], width, height))]


@lru_cache(maxsize=256)
def _shadow(
    body: str, width: float, height: float, cast: Cast, bitmaps: tuple[Bitmap, ...], fonts: tuple[str, ...]
) -> Shadow:
    """Remembered, so that shadows which look the same are stored once."""
    svg = (
        '<filter id="cast-shadow" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB" '
        f'x="0" y="0" width="{width}" height="{height}">'
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{cast.blur / 2}"/>'
        f'<feComponentTransfer result="soft"><feFuncA type="linear" slope="{cast.strength}"/>'
        f'</feComponentTransfer><feFlood flood-color="{cast.color}"/><feComposite in2="soft" operator="in"/>'
        f'</filter><g filter="url(#cast-shadow)">{body}</g>'
    )
    return Shadow("a shadow", width, height, svg, fonts, False, bitmaps)


def _extent(items: Iterable[Item]) -> Box | None:
    corners = [corner for item in items if (box := _extent_of(item)) for corner in box.corners]
    return Box.around(corners) if corners else None


def _extent_of(item: Item) -> Box | None:
    match item:
        case Shape():
            return bounds(item.outline).grown(2 * item.stroke.width if item.stroke else 0)
        case Text():
            letters = letter_outlines(item)
            inked = [*(bounds(letters).corners if letters else ()), *item.bounds.corners]
            return Box.around(inked).grown(item.stroke.width if item.stroke else 0)
        case Picture():
            return item.box
    inner = _extent(item.items)
    if inner and item.clip:
        inner = _shared(inner, bounds(item.clip.outline))
    return item.matrix.box(inner) if inner else None


def _shared(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    width, height = min(one.right, other.right) - x, min(one.bottom, other.bottom) - y
    return Box(x, y, width, height) if min(width, height) > 0.001 else None


class _Silhouette:
    """Writes items as SVG, of which only the opacity matters."""

    def __init__(self) -> None:
        self.bitmaps: list[Bitmap] = []
        self.font_files: list[str] = []
        self._clips = 0

    def of(self, items: Iterable[Item], shift: Matrix = IDENTITY) -> str:
        """The shift goes into the numbers, so that a shape reads the same wherever it stands."""
        return "".join(self._item(item, shift) for item in items)

    def _item(self, item: Item, shift: Matrix) -> str:
        match item:
            case Shape():
                return _shape(item, shift)
            case Text():
                stroke = item.stroke and item.stroke._replace(width=2 * item.stroke.width)
                bars = (_shape(Shape(rectangle(bar.box), item.color), shift) for bar in item.bars)
                return _shape(Shape(letter_outlines(item), item.color, stroke), shift) + "".join(bars)
            case Picture():
                return "" if isinstance(item.artwork, Shadow) else self._picture(item, shift)
        body = self.of(item.items)
        if item.clip:
            self._clips += 1
            name, rule = f"cast-clip-{self._clips}", "evenodd" if item.clip.even_odd else "nonzero"
            clip = (
                f'<clipPath id="{name}"><path clip-rule="{rule}" d="{_path(item.clip.outline)}"/></clipPath>'
            )
            body = f'{clip}<g clip-path="url(#{name})">{body}</g>'
        return f'<g transform="{_transform(item.matrix.then(shift))}" opacity="{item.opacity}">{body}</g>'

    def _picture(self, picture: Picture, shift: Matrix) -> str:
        art = picture.artwork
        size = f'width="{art.width}" height="{art.height}"'
        if isinstance(art, Drawing):
            body = self.of(art.items, Matrix.shift(-art.view.x, -art.view.y))
        elif isinstance(art, Painting):
            body = _BITMAP.sub(lambda found: f"bitmap:{len(self.bitmaps) + int(found[1])}", art.svg)
            self.bitmaps += art.bitmaps
            self.font_files += art.font_files
        elif isinstance(art, Bitmap) and not art.is_opaque:
            body = f'<image {size} href="bitmap:{len(self.bitmaps)}"/>'
            self.bitmaps.append(art)
        else:
            return _shape(Shape(rectangle(picture.box), BLACK), shift)
        placing = Matrix(a=1 / art.width, d=1 / art.height).then(Matrix.onto(picture.box)).then(shift)
        return f'<g transform="{_transform(placing)}"><svg {size}>{body}</svg></g>'


def _shape(shape: Shape, shift: Matrix) -> str:
    fill = shape.fill
    colors = [color for _, color in fill.stops] if isinstance(fill, Gradient) else [fill]
    opacity = max((color.alpha for color in colors if color), default=0)
    rule = "evenodd" if shape.even_odd else "nonzero"
    pen = _pen(shape.stroke) if shape.stroke else ""
    path = _path(shift.outline(shape.outline))
    return f'<path d="{path}" fill-opacity="{opacity}" fill-rule="{rule}"{pen}/>'


def _pen(stroke: Stroke) -> str:
    dash = " ".join(map(str, stroke.dash)) or "none"
    return (
        f' stroke="black" stroke-opacity="{stroke.color.alpha}" stroke-width="{stroke.width}"'
        f' stroke-linecap="{stroke.cap}" stroke-linejoin="{stroke.join}" stroke-dasharray="{dash}"'
    )


def _path(outline: Outline) -> str:
    return "".join(_STEPS[step] + " ".join(f"{n:.6g}" for n in numbers) for step, numbers in outline)


def _transform(matrix: Matrix) -> str:
    return f"matrix({' '.join(f'{n:.6g}' for n in matrix)})"
