"""The line along which a piece is cut out.

Each worker that makes pictures imports this module, so it needs nothing but geometry.
"""

import math

from deckforge.layout.display.geometry import Box, Outline, Point, ellipse, polygon, rectangle


def edge(shape: str, trim: Box, corner: float = 0) -> Outline:
    """`corner` rounds those of a rectangle."""
    if shape == "hex":
        return polygon(hexagon(trim))
    return ellipse(trim) if shape == "round" else rectangle(trim, [corner] * 4)


def hexagon(box: Box) -> list[Point]:
    """Its corners, clockwise. It fills the box, and points along the longer side."""
    shares: tuple[Point, ...]
    if box.height > box.width:
        shares = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
    else:
        shares = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
    return [(box.x + across * box.width, box.y + down * box.height) for across, down in shares]


def past_hexagon(point: Point, box: Box) -> float:
    """How far outside it the point lies; 0 or less if it is inside."""
    (x, y), corners = point, hexagon(box)
    return max(
        ((by - ay) * (x - ax) - (bx - ax) * (y - ay)) / math.hypot(bx - ax, by - ay)
        for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True)
    )
