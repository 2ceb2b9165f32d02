"""A picture of pieces as they lie on a table, at their true sizes, which a chapter lays out one by one."""

from typing import Any, TypeVar

from deckforge.deck.parsing.convert import Converter, number_between, to_bool, to_text
from deckforge.findings.finding import BadValue
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Group
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.pictures import Illustrations, gathered
from deckforge.templating.meter import Supplied

T = TypeVar("T")
_MOST_ITEMS = 300
_LABEL_ROOM = 4  # mm each way from its centre
_to_millimetres = number_between(-2000, 2000)


class Spread:
    """Its methods raise BadValue."""

    def __init__(self, catalog: Catalog, pictures: Illustrations) -> None:
        self._catalog, self._pictures = catalog, pictures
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

    def finished(self) -> Supplied:
        """The `drawn` picture, its `size`, and its `labels` with their places as percentages."""
        if not self._groups:
            raise BadValue("this spread is empty", 'add a card to it, like {{ put("Its Name", 0, 0) }}')
        drawn, area = gathered(self._groups, self._boxes)
        labels = [
            {"text": text, "left": 100 * (x - area.x) / area.width, "top": 100 * (y - area.y) / area.height}
            for text, x, y in self._labels
        ]
        return Supplied(drawn=drawn, size=drawn.size._asdict(), labels=labels)

    def _cover(self, box: Box) -> None:
        self._boxes.append(box)
        if len(self._boxes) > _MOST_ITEMS:
            raise BadValue(f"this spread is over the limit of {_MOST_ITEMS} items", "split it", "limit")


def _point(x: Any, y: Any) -> tuple[float, float]:
    return _read("x", x, _to_millimetres), _read("y", y, _to_millimetres)


def _read(name: str, value: Any, convert: Converter[T]) -> T:
    try:
        return convert(value)
    except BadValue as fault:
        raise BadValue(f"{name} {fault.message}", fault.hint, fault.code) from None
