"""The kinds of layer, by the names that layouts use."""

from deckforge.layout.layers.base import Layer
from deckforge.layout.layers.containers import Column, Group, Row
from deckforge.layout.layers.image import Image
from deckforge.layout.layers.shapes import Ellipse, Line, Polygon, Rect
from deckforge.layout.layers.text import Text

KINDS: dict[str, type[Layer]] = {
    "rect": Rect,
    "ellipse": Ellipse,
    "polygon": Polygon,
    "line": Line,
    "image": Image,
    "text": Text,
    "group": Group,
    "row": Row,
    "column": Column,
}
