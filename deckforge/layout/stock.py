"""The piece of card that a face is printed on, and what a layout may say about it."""

import math
from typing import Any, NamedTuple

from deckforge.deck.parsing.convert import Converter, one_of, to_length
from deckforge.deck.printing import CARDS, Size, size_from
from deckforge.findings.finding import BadValue


class Stock(NamedTuple):
    size: Size
    shape: str = "rect"
    """Or "round", or "hex"."""

    @property
    def round(self) -> bool:
        return self.shape == "round"

    @property
    def slug(self) -> str:
        """For a file's name."""
        preset = next((name for name, size in CARDS.items() if is_same(size, self.size)), None)
        measures = "x".join(f"{round(side, 2):g}".replace(".", "_") for side in self.size) + "mm"
        return (preset or measures) + ("" if self.shape == "rect" else f"-{self.shape}")

    def __str__(self) -> str:
        return str(self.size) if self.shape == "rect" else f"{self.size}, {self.shape}"


def is_same(one: Size, other: Size) -> bool:
    return all(abs(a - b) < 0.001 for a, b in zip(one, other, strict=True))


def to_size(value: Any) -> Size:
    """As a deck's `card`, or one length for a circle, a square or a hexagon."""
    try:
        value = [to_length(value)] * 2
    except BadValue as fault:
        if fault.code == "limit":
            raise
    return size_from(CARDS)(value)


to_shape = one_of(("rect", "round", "hex"), circle="round", ellipse="round", rectangle="rect", hexagon="hex")


def size_for(shape: str, size: Size) -> Size:
    """A hexagon that is given one length is a regular one, that long from point to point."""
    if shape == "hex" and size.width == size.height:
        return Size(size.width, size.width * math.sqrt(3) / 2)
    return size


FORM_OPTIONS: dict[str, Converter[Any]] = {
    "size": to_size,
    "orientation": one_of(("portrait", "landscape")),
    "shape": to_shape,
}


class StockRequest(NamedTuple):
    size: Size | None = None
    orientation: str | None = None
    shape: str | None = None

    def stock(self, usual: Size) -> Stock:
        """For a front. A card that is the usual one turned round is still cut and shuffled with the rest."""
        size, shape = self.size or usual, self.shape or "rect"
        if shape != "rect" and not self.size:
            size = Size(min(size), min(size))
        size = size_for(shape, size)
        alike = is_same(size, usual) or is_same(size.turned(), usual)
        return Stock(usual if alike else size, shape)

    def fits(self, stock: Stock) -> bool:
        size = size_for(stock.shape, self.size or stock.size)
        return is_same(size, stock.size) or is_same(size.turned(), stock.size)

    def drawn_size(self, stock: Stock) -> Size:
        if self.orientation:
            return Size(*sorted(stock.size, reverse=self.orientation == "landscape"))
        turned = self.size and is_same(self.size.turned(), stock.size)
        return stock.size.turned() if turned else stock.size
