"""A picture of pieces as they lie on a table, at their true sizes, which a chapter lays out one by one."""

import math
from typing import Any, TypeVar

from deckforge.deck.parsing.convert import Converter, number_between, to_bool, to_text
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import Color, to_color
from deckforge.layout.display.geometry import Box, Matrix, bounds
from deckforge.layout.display.items import Group, Shape
from deckforge.rulebook import pointers
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.pictures import Illustrations, gathered
from deckforge.templating.meter import Supplied

T = TypeVar("T")
_MOST_ITEMS = 300
_LABEL_ROOM = 4  # mm each way from its centre
_CALLOUT_GAP = 2
_LETTER_WIDTH, _LINE_HEIGHT = 2.2, 5.4  # in mm, of a label in a spread at its usual scale
_to_millimetres = number_between(-2000, 2000)


class Spread:
    """Its methods raise BadValue."""

    def __init__(self, catalog: Catalog, pictures: Illustrations, ink: Color) -> None:
        self._catalog, self._pictures, self._ink = catalog, pictures, ink
        self._pointers: list[Shape] = []
        self._callouts: list[tuple[str, Box, str]] = []
        self._groups: list[Group] = []
        self._boxes: list[Box] = []
        self._labels: list[tuple[str, float, float]] = []

    def put(self, card: Any, x: Any, y: Any, back: Any, turn: Any) -> None:
        """By its top left corner, before it is turned about its centre."""
        found = self._catalog.find(card)
        drawn = self._pictures.back(found) if _read("back", back, to_bool) else self._pictures.cut_out(found)
        if drawn is None:
            raise BadValue(f'"{found.name}" has no back', "show its front, or give it a back")
        box = Box(0, 0, *drawn.size)
        turned = Matrix.rotation(_read("turn", turn, number_between(-360, 360)), box.center)
        matrix = turned.then(Matrix.shift(*_point(x, y)))
        self._groups.append(Group(drawn.items, matrix))
        self._cover(matrix.box(box))

    def label(self, text: Any, x: Any, y: Any) -> None:
        """By its centre."""
        self._labels.append((_read("a label", text, to_text), *(point := _point(x, y))))
        self._cover(Box(*point, 0, 0).grown(_LABEL_ROOM))

    def arrow(self, start: tuple[Any, Any], end: tuple[Any, Any], bend: Any, color: Any) -> None:
        if _point(*start) == _point(*end):
            raise BadValue("this arrow ends where it starts", "write arrow(x, y, to_x, to_y) with two places")
        ink = self._ink if color is None else _read("color", color, to_color)
        self._point_with(
            pointers.arrow(_point(*start), _point(*end), _read("bend", bend, _to_millimetres), ink)
        )

    def callout(self, text: Any, start: tuple[Any, Any], end: tuple[Any, Any], width: Any) -> None:
        """Its words stand beyond the start of its line, away from what it points at."""
        words, (x, y), target = _read("a callout", text, to_text), _point(*start), _point(*end)
        wide = _read("width", width, number_between(10, 500))
        high = math.ceil(len(words) * _LETTER_WIDTH / wide + 0.3) * _LINE_HEIGHT
        if abs(target[0] - x) >= abs(target[1] - y):
            side = "left" if x < target[0] else "right"
            box = Box(
                x - _CALLOUT_GAP - wide if side == "left" else x + _CALLOUT_GAP, y - high / 2, wide, high
            )
        else:
            side = "above" if y < target[1] else "below"
            box = Box(
                x - wide / 2, y - _CALLOUT_GAP - high if side == "above" else y + _CALLOUT_GAP, wide, high
            )
        self._callouts.append((words, box, side))
        self._boxes.append(box)
        self._point_with(pointers.leader((x, y), target, self._ink))

    def _point_with(self, shapes: list[Shape]) -> None:
        self._pointers += shapes
        self._cover(Box.around(corner for each in shapes for corner in bounds(each.outline).corners).grown(1))

    def finished(self) -> Supplied:
        """The `drawn` picture, its `size`, and its `labels` and `callouts` with places as percentages."""
        if not self._groups:
            raise BadValue("this spread is empty", 'add a card to it, like {{ put("Its Name", 0, 0) }}')
        drawn, area = gathered([*self._groups, Group(tuple(self._pointers))], self._boxes)
        labels = [
            {"text": text, "left": 100 * (x - area.x) / area.width, "top": 100 * (y - area.y) / area.height}
            for text, x, y in self._labels
        ]
        callouts = [{"text": text, "side": side} | _percent(box, area) for text, box, side in self._callouts]
        return Supplied(drawn=drawn, size=drawn.size._asdict(), labels=labels, callouts=callouts)

    def _cover(self, box: Box) -> None:
        self._boxes.append(box)
        if len(self._boxes) > _MOST_ITEMS:
            raise BadValue(f"this spread is over the limit of {_MOST_ITEMS} items", "split it", "limit")


def _percent(box: Box, area: Box) -> dict[str, Any]:
    across, down = 100 / area.width, 100 / area.height
    shares = (box.x - area.x) * across, (box.y - area.y) * down, box.width * across, box.height * down
    return {
        name: round(share, 2) for name, share in zip(("left", "top", "width", "height"), shares, strict=True)
    }


def _point(x: Any, y: Any) -> tuple[float, float]:
    return _read("x", x, _to_millimetres), _read("y", y, _to_millimetres)


def _read(name: str, value: Any, convert: Converter[T]) -> T:
    try:
        return convert(value)
    except BadValue as fault:
        raise BadValue(f"{name} {fault.message}", fault.hint, fault.code) from None
