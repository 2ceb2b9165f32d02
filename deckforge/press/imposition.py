"""Where cards go on a sheet of paper. Millimetres from the page's top left."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from deckforge.deck.printing import PrintSettings, Size
from deckforge.findings.finding import BadValue
from deckforge.layout.display.geometry import Box

_ROUNDING = 1e-6  # (279.4 - 12.7) / 88.9 is 2.999…


class Slot(NamedTuple):
    trim: Box
    bleed: Box
    """As far as the card may be drawn."""
    upside_down: bool = False

    def mirrored(self, page: Size, *, across: bool) -> Slot:
        """Left to right if `across`; else top to bottom, and turned so that the card still flips sideways."""

        def mirror(box: Box) -> Box:
            return (
                box._replace(x=page.width - box.right) if across else box._replace(y=page.height - box.bottom)
            )

        return Slot(mirror(self.trim), mirror(self.bleed), not across)


@dataclass(frozen=True)
class Grid:
    settings: PrintSettings
    page: Size
    columns: int
    rows: int
    fold: str | None
    """Which way the central fold runs, if backs share the page: "vertical" or "horizontal"."""
    shape: str = "rect"

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def block(self) -> Box:
        """The fronts of a full sheet."""
        card, gap, half_gutter = self.settings.card, self.settings.gap, self.settings.gutter / 2
        width, height = self.columns * (card.width + gap) - gap, self.rows * (card.height + gap) - gap
        x = self.page.width / 2 - (width + half_gutter if self.fold == "vertical" else width / 2)
        y = self.page.height / 2 - (height + half_gutter if self.fold == "horizontal" else height / 2)
        return Box(x, y, width, height)

    @property
    def backs_mirror_across(self) -> bool:
        if self.fold:
            return self.fold == "vertical"
        return (self.page.height >= self.page.width) == (self.settings.flip == "long")

    def fronts(self, count: int, lap: float = 0) -> list[Slot]:
        """With `lap`, each card reaches that much further under the neighbours that are drawn after it."""
        card, gap, bleed, block = self.settings.card, self.settings.gap, self.settings.bleed, self.block
        shared, at_fold = min(bleed, gap / 2), min(bleed, self.settings.gutter / 2)
        lapped, slots = min(shared + lap, bleed), []
        for index in range(count):
            row, column = divmod(index, self.columns)
            trim = Box(block.x + column * (card.width + gap), block.y + row * (card.height + gap), *card)
            right = at_fold if self.fold == "vertical" and column == self.columns - 1 else bleed
            below = at_fold if self.fold == "horizontal" and row == self.rows - 1 else bleed
            reach = (
                shared if row else bleed,
                lapped if column < self.columns - 1 and index + 1 < count else right,
                lapped if index + self.columns < count else below,
                shared if column else bleed,
            )
            slots.append(Slot(trim, trim.inset(*(-side for side in reach))))
        return slots

    def backs(self, count: int, lap: float = 0) -> list[Slot]:
        across = self.backs_mirror_across
        return [slot.mirrored(self.page, across=across) for slot in self.fronts(count, lap)]


def best_grid(settings: PrintSettings) -> Grid:
    """The grid that holds most cards; of equals, the one on the paper as it was given."""
    grid = max(_grids(settings), key=lambda grid: grid.capacity)
    if not grid.capacity:
        what = "a card and its back, folded," if settings.backs == "fold" else "a card"
        message = f"{what} of {settings.card} does not fit on paper of {settings.paper}"
        hint = f"use larger paper, like --paper a3, or a margin below the present {settings.margin:g} mm"
        raise BadValue(message, hint, "card-too-large")
    return grid


def pages_for(settings: PrintSettings) -> list[Size]:
    """The ways in which the paper may lie."""
    upright = Size(*sorted(settings.paper))
    pages = {"portrait": [upright], "landscape": [upright.turned()]}
    return pages.get(settings.orientation, [settings.paper, settings.paper.turned()])


def _grids(settings: PrintSettings) -> Iterator[Grid]:
    def count(paper: float, card: float, folded: bool) -> int:
        room = paper - 2 * settings.margin
        room = (room - settings.gutter) / 2 if folded else room
        return max(math.floor((room + settings.gap) / (card + settings.gap) + _ROUNDING), 0)

    for page in pages_for(settings):
        for fold in ("vertical", "horizontal") if settings.backs == "fold" else (None,):
            columns = count(page.width, settings.card.width, fold == "vertical")
            yield Grid(
                settings, page, columns, count(page.height, settings.card.height, fold == "horizontal"), fold
            )
