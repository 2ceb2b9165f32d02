"""What marks a fault on a draft. A card that has one of these always has an error too."""

from deckforge.layout.display.color import Color
from deckforge.layout.display.geometry import Box, polyline, rectangle
from deckforge.layout.display.items import Item, Shape, Stroke

ALARM = Color(0.85, 0, 0.35)


def fault_frame(box: Box) -> Shape:
    return Shape(rectangle(box), stroke=Stroke(ALARM, 0.35, dash=(1.2, 0.8)))


def missing_picture(box: Box) -> list[Item]:
    corners = box.corners
    cross = polyline(corners[::2]) + polyline(corners[1::2])
    return [
        Shape(rectangle(box), Color(1, 0.92, 0.95)),
        Shape(cross, stroke=Stroke(ALARM, 0.2)),
        fault_frame(box),
    ]
