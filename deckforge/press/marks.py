"""What is printed round the cards: where to cut and fold."""

from collections.abc import Sequence

from deckforge.layout.display.color import BLACK, WHITE, Color
from deckforge.layout.display.edges import edge
from deckforge.layout.display.geometry import Box, Outline, Point, polyline
from deckforge.layout.display.items import Item, Shape, Stroke
from deckforge.press.imposition import Grid, Slot

HAIRLINE = 0.12
ON_ANY_COLOR = Color(0.6, 0.6, 0.6)
CROP_LENGTH = 3
CROP_CLEARANCE = 0.5
_CROSS_ARM = 1.2


def lines(pairs: list[tuple[Point, Point]]) -> Outline:
    return tuple(step for pair in pairs for step in polyline(pair))


def cut_line(outline: Outline) -> list[Item]:
    """Black with a white edge, so that it shows on any picture."""
    return [
        Shape(outline, stroke=Stroke(WHITE, 0.36)),
        Shape(outline, stroke=Stroke(BLACK, HAIRLINE)),
    ]


def cutting_marks(grid: Grid, slots: list[Slot], ruler: Sequence[Box]) -> list[Item]:
    """Crop marks stop short of the `ruler`'s areas, which lie above the cards or to their left."""
    marks, items = grid.settings.marks, list[Item]()
    if "crop" in marks and grid.shape == "rect":
        items.append(Shape(crop_marks(slots, ruler), stroke=Stroke(BLACK, HAIRLINE)))
    if "crosses" in marks and grid.shape == "rect":
        corners = sorted({(round(x, 4), round(y, 4)) for slot in slots for x, y in slot.trim.corners})
        arms = [
            ((x - dx, y - dy), (x + dx, y + dy))
            for x, y in corners
            for dx, dy in ((_CROSS_ARM, 0), (0, _CROSS_ARM))
        ]
        items.append(Shape(lines(arms), stroke=Stroke(ON_ANY_COLOR, HAIRLINE)))
    if "outlines" in marks or (grid.shape != "rect" and {"crop", "crosses"} & {*marks}):
        outlines = tuple(step for slot in slots for step in edge(grid.shape, slot.trim))
        grey = [Shape(outlines, stroke=Stroke(ON_ANY_COLOR, HAIRLINE))]
        items += cut_line(outlines) if grid.shape == "hex" else grey
    if grid.fold:
        (width, height), vertical = grid.page, grid.fold == "vertical"
        ends = (
            [(width / 2, 0.0), (width / 2, height)] if vertical else [(0.0, height / 2), (width, height / 2)]
        )
        items.append(Shape(polyline(ends), stroke=Stroke(ON_ANY_COLOR, 0.2, dash=(2, 1.5))))
    return items


def crop_marks(slots: list[Slot], ruler: Sequence[Box]) -> Outline:
    inked = Box.around(corner for slot in slots for corner in slot.bleed.corners).grown(CROP_CLEARANCE)
    xs = sorted({round(x, 4) for slot in slots for x in (slot.trim.x, slot.trim.right)})
    ys = sorted({round(y, 4) for slot in slots for y in (slot.trim.y, slot.trim.bottom)})
    marks: list[tuple[Point, Point]] = []
    near = [area.grown(CROP_CLEARANCE) for area in ruler]
    for x in xs:
        top = max([inked.y - CROP_LENGTH, *(area.bottom for area in near if area.x < x < area.right)])
        marks += [((x, top), (x, inked.y))] * (top < inked.y)
        marks.append(((x, inked.bottom), (x, inked.bottom + CROP_LENGTH)))
    for y in ys:
        left = max([inked.x - CROP_LENGTH, *(area.right for area in near if area.y < y < area.bottom)])
        marks += [((left, y), (inked.x, y))] * (left < inked.x)
        marks.append(((inked.right, y), (inked.right + CROP_LENGTH, y)))
    return lines(marks)
