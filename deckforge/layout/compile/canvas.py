"""Draws a layout's layers on a card of one size."""

from collections.abc import Iterable
from dataclasses import dataclass

from deckforge.layout.display.cut_off import cut_off_text
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Item, Leaf, leaves
from deckforge.layout.layers.base import Layer
from deckforge.layout.problems import Problem

_LAYERS_REMEMBERED = 1024


@dataclass(slots=True)
class Painted:
    items: list[Item]
    leaves: list[Leaf]
    problems: list[Problem]
    cut_off: list[Problem]


class Canvas:
    """A layer that cards share is drawn and checked once."""

    def __init__(self, trim: Box, safe: Box, shape: str) -> None:
        self.trim, self.safe, self.shape = trim, safe, shape
        self._painted: dict[Layer, Painted] = {}

    def paint(self, layers: Iterable[Layer]) -> Painted:
        if len(known := self._painted) > _LAYERS_REMEMBERED:
            known.clear()
        whole = Painted([], [], [], [])
        for layer in layers:
            part = known.get(layer) or self._paint(layer)
            whole.items += part.items
            whole.leaves += part.leaves
            if part.problems or part.cut_off:
                whole.problems += part.problems
                whole.cut_off += part.cut_off
        return whole

    def _paint(self, layer: Layer) -> Painted:
        drawn = layer.draw(self.trim)
        opened = leaves(drawn.items, own=True)
        cut_off = list(cut_off_text(opened, self.trim, self.shape))
        painted = self._painted[layer] = Painted(drawn.items, opened, drawn.problems, cut_off)
        return painted
