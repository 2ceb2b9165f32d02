"""One side of a card, drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckforge.deck.printing import Size
from deckforge.findings.finding import Finding
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Group, Item, Leaf
from deckforge.layout.stock import Stock


@dataclass(frozen=True, slots=True)
class Face:
    items: tuple[Item, ...]
    findings: tuple[Finding, ...]
    leaves: Sequence[Leaf]
    """What the checks look at: the items with their groups opened, as drawn in full ink."""
    trim: Box
    """The way up that it is read, which may be across its stock."""
    safe: Box
    stock: Stock
    is_back: bool = False

    @property
    def size(self) -> Size:
        return Size(self.trim.width, self.trim.height)

    def is_turned_on(self, size: Size) -> bool:
        return (self.trim.width - self.trim.height) * (size.width - size.height) < 0

    def turned_to(self, size: Size) -> tuple[Item, ...]:
        """Its items on a card of that size. A back turns the other way, so that both tops share an edge."""
        if not self.is_turned_on(size):
            return self.items
        matrix = (
            Matrix(0, -1, 1, 0, 0, self.trim.width)
            if self.is_back
            else Matrix(0, 1, -1, 0, self.trim.height, 0)
        )
        return (Group(self.items, matrix),)
