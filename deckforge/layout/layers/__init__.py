"""The kinds of layer, by the names that layouts use."""

from deckforge.layout.layers.base import Layer
from deckforge.layout.layers.containers import ColumnLayer, GroupLayer, RowLayer
from deckforge.layout.layers.image import ImageLayer
from deckforge.layout.layers.other_card import CardLayer
from deckforge.layout.layers.qr import QrLayer
from deckforge.layout.layers.shapes import EllipseLayer, LineLayer, PolygonLayer, RectLayer
from deckforge.layout.layers.text import TextLayer

KINDS: dict[str, type[Layer]] = {
    "rect": RectLayer,
    "ellipse": EllipseLayer,
    "polygon": PolygonLayer,
    "line": LineLayer,
    "image": ImageLayer,
    "text": TextLayer,
    "qr": QrLayer,
    "card": CardLayer,
    "group": GroupLayer,
    "row": RowLayer,
    "column": ColumnLayer,
}
