"""Restyles any face for a cheap prototype: outlines for fills, dark text, and pale pictures."""

from dataclasses import replace
from functools import lru_cache

from deckforge.layout.display.artwork import Bitmap
from deckforge.layout.display.color import WHITE, Color
from deckforge.layout.display.geometry import bounds
from deckforge.layout.display.items import Gradient, Group, Item, Picture, Shape, Stroke, Text
from deckforge.layout.display.shadows import Shadow
from deckforge.layout.layers.qr import QrCode
from deckforge.layout.text.arcs import LetterOutline
from deckforge.layout.text.badges import NameBadge

_PIP_AREA = 12  # mm²; smaller shapes carry meaning by their fill, and have no room for text
_ICON_AREA = 150
_BACKDROP_AREA = 3000
_PALE = 0.93
_READABLE = 0.4
_PANEL_EDGE = Stroke(Color(0.4, 0.4, 0.4), 0.4)


@lru_cache(maxsize=4096)
def save_ink(item: Item) -> Item:
    match item:
        case Group():
            # A clip would shave the outlines of a panel's fills, so the panel gets one of its own.
            is_panel = item.clip and item.items and isinstance(item.items[0], Shape)
            edge = (Shape(item.clip.outline, stroke=_PANEL_EDGE),) if item.clip and is_panel else ()
            return replace(item, items=(*map(save_ink, item.items), *edge))
        case Text():
            return _dark_text(item)
        case Picture(artwork=Shadow()) | LetterOutline():
            return Group(())
        case Picture(artwork=QrCode()):
            return item
        case Picture():
            area = item.box.width * item.box.height
            if area > _ICON_AREA and not isinstance(item.artwork, NameBadge):
                return Group((item,), opacity=0.3 if area < _BACKDROP_AREA else 0.12)
            return item if isinstance(item.artwork, Bitmap) else replace(item, color=_dark(item.color))
    return _outlined(item)


def _dark_text(text: Text) -> Text:
    text = replace(text, color=_dark(text.color), stroke=None)
    if not text.is_even:
        text.runs = [replace(run, color=run.color and _dark(run.color)) for run in text.runs]
        text.bars = tuple(bar._replace(color=bar.color and _dark(bar.color)) for bar in text.bars)
    return text


def _outlined(shape: Shape) -> Shape:
    stroke = shape.stroke and shape.stroke._replace(width=min(shape.stroke.width, 0.3))
    box = bounds(shape.outline)
    if shape.fill is None or box.width * box.height < _PIP_AREA:
        return replace(shape, stroke=stroke)
    colors = [color for _, color in shape.fill.stops] if isinstance(shape.fill, Gradient) else [shape.fill]
    if min(color.alpha for color in colors) < 0.5:  # A shadow or a sheen.
        return replace(shape, fill=None, stroke=stroke)
    darkest = min(colors, key=lambda color: color.lightness)
    is_background = box.x <= 0 and box.y <= 0
    if not is_background and darkest.lightness < _PALE and (stroke is None or stroke.color.lightness > _PALE):
        stroke = Stroke(darkest, 0.2)
    return replace(shape, fill=WHITE, stroke=stroke)


def _dark(color: Color) -> Color:
    if color.lightness <= _READABLE:
        return color
    scale = 0.1 if color.lightness > _PALE else _READABLE / color.lightness
    return Color(color.red * scale, color.green * scale, color.blue * scale, color.alpha)
