"""Lays faces out on sheets of paper."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from deckforge.deck.printing import Size
from deckforge.layout.display.backdrop import covers
from deckforge.layout.display.edges import hexagon
from deckforge.layout.display.geometry import Box, Matrix, polygon
from deckforge.layout.display.items import Item
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.press import marks
from deckforge.press.document import Document, number
from deckforge.press.imposition import Grid, Slot
from deckforge.press.painter import POINTS_PER_MM, Painter
from deckforge.press.resources import Resources
from deckforge.press.ruler import Ruler, ruler_above, ruler_for
from deckforge.press.tiling import Tile, Tiling

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many are done, and how many there are."""

# Viewers let the paper show through where two edges meet, unless one runs a pixel or so under the other.
_LAP = 0.6  # mm


class PrintedCard(NamedTuple):
    """One physical card, as the operators that draw its sides."""

    front: str
    back: str | None
    name: str = ""
    """For the margins, if it is tiled."""


class SizeGroup(NamedTuple):
    """Cards of one size, which share their sheets."""

    grid: Grid | Tiling
    cards: Sequence[PrintedCard]

    @property
    def sheets(self) -> int:
        if isinstance(self.grid, Tiling):
            apart = [card for card in self.cards if card.back and self.grid.grid.settings.backs == "fold"]
            return len(self.grid.tiles) * (len(self.cards) + len(apart))
        return math.ceil(len(self.cards) / self.grid.capacity)


class SheetDocument:
    """A document of sheets. `grid` is that of the pages being added."""

    def __init__(self, grid: Grid | Tiling, title: str, typesetter: Typesetter) -> None:
        self.grid, self.typesetter = grid.grid if isinstance(grid, Tiling) else grid, typesetter
        self.document = Document(title)
        self.painter = Painter(Resources(self.document, self.grid.settings.dpi))
        self._faces: dict[str, str] = {}
        self._opaque: set[str | None] = set()

    def face(self, items: Sequence[Item], size: Size) -> str:
        """Faces that look the same give the same string."""
        content = self.painter.paint(items)
        if content not in self._faces:
            self.document.count_drawing(content)
            if covers(items, _with_bleed(size, self.grid.settings.bleed)):
                self._opaque.add(content)
        return self._faces.setdefault(content, content)

    def add_page(self, content: str) -> None:
        """`content` is drawn from the page's top left."""
        width, height = (side * POINTS_PER_MM for side in self.grid.page)
        self.document.add_page(width, height, f"1 0 0 1 0 {number(height, 3)} cm\n{content}")

    def finish(self) -> bytes:
        settings = self.grid.settings
        duplex = f"/DuplexFlip{settings.flip.capitalize()}Edge" if settings.backs == "duplex" else "/Simplex"
        self.document.prefer(PrintScaling="/None", Duplex=duplex)
        return self.document.finish()

    def add_sheets(self, runs: Sequence[SizeGroup], progress: Progress) -> None:
        done, total = 0, sum(run.sheets for run in runs)
        for run in runs:
            if isinstance(run.grid, Tiling):
                self.grid = run.grid.grid
                self._add_tiles(run.grid, run.cards, done, total)
                progress("Laying out sheets", done + run.sheets, total)
            else:
                self.grid = run.grid
                self._add_run(run, done, total, progress)
            done += run.sheets

    def _add_tiles(self, tiling: Tiling, cards: Sequence[PrintedCard], done: int, total: int) -> None:
        """A piece this large cannot be folded, so under `fold` its back has sheets of its own."""
        grid, settings, painter = tiling.grid, tiling.grid.settings, self.painter
        ruler = ruler_above(grid.block) if settings.ruler else None
        whole = painter.area(_with_bleed(tiling.piece, settings.bleed))
        stored = cache(lambda face: f"{painter.resources.form(face, whole)} Do ")

        def part(face: str, tile: Tile, slot: Slot) -> str:
            return f"{self._clip(slot)}{painter.transform(tiling.shift(tile))}{stored(face)}Q\n"

        for front, back, name in cards:
            faces = [front, back] if back and settings.backs == "fold" else [front]
            for face, tile in product(faces, tiling.tiles):
                done += 1
                tabs = painter.paint(tiling.tabs(tile, self.typesetter))
                margin = [*tiling.marks(tile, name, self.typesetter)]
                margin += ruler.items(done, total, self.typesetter) if ruler else ()
                self.add_page(tabs + part(face, tile, tiling.front(tile)) + painter.paint(margin))
                if settings.backs == "duplex":
                    behind = part(back, tiling.behind(tile), grid.backs(1)[0]) if back else ""
                    self.add_page(painter.transform(Matrix.shift(*settings.back_offset)) + behind)

    def _add_run(self, run: SizeGroup, done: int, total: int, progress: Progress) -> None:
        grid, cards, settings = self.grid, run.cards, self.grid.settings
        uses = Counter(face for card in cards for face in (card.front, card.back))
        whole = self.painter.area(_with_bleed(settings.card, settings.bleed))
        stored = {
            face: f"{self.painter.resources.form(face, whole)} Do "
            for face, n in uses.items()
            if face and n > 1
        }
        ruler = ruler_for(grid) if settings.ruler else None
        plans: dict[int, _SheetPlan] = {}
        for sheet in range(run.sheets):
            batch = cards[sheet * grid.capacity : (sheet + 1) * grid.capacity]
            plan = plans.get(len(batch)) or plans.setdefault(len(batch), self._plan(len(batch), ruler))
            fronts = self._filled(plan.fronts, [card.front for card in batch], stored)
            backs = self._filled(plan.backs, [card.back for card in batch], stored)
            margin = ruler.items(done + sheet + 1, total, self.typesetter) if ruler else ()
            self.add_page(fronts + (backs if grid.fold else "") + plan.marks + self.painter.paint(margin))
            if settings.backs == "duplex":
                self.add_page(self.painter.transform(Matrix.shift(*settings.back_offset)) + backs)
            progress("Laying out sheets", done + sheet + 1, total)

    def _filled(self, openings: _SlotClips, faces: list[str | None], stored: dict[str, str]) -> str:
        # A card that lets the paper show would let its neighbour's lap show too.
        chosen = openings.lapped if self._opaque.issuperset(faces) else openings.butted
        return "".join(
            f"{opening}{stored.get(face, face)}Q\n"
            for opening, face in zip(chosen, faces, strict=True)
            if face
        )

    def _plan(self, count: int, ruler: Ruler | None) -> _SheetPlan:
        grid = self.grid
        slots = grid.fronts(count) + (grid.backs(count) if grid.fold else [])
        fronts, backs = (
            _SlotClips(*(list(map(self._clip, side(count, lap))) for lap in (0, _LAP)))
            for side in (grid.fronts, grid.backs)
        )
        cuts = marks.cutting_marks(grid, slots, ruler.areas if ruler else ())
        return _SheetPlan(fronts, backs, self.painter.paint(cuts))

    def _clip(self, slot: Slot) -> str:
        left, bottom, right, top = self.painter.area(slot.bleed)
        clip = " ".join(number(n, 3) for n in (left, bottom, right - left, top - bottom))
        trim = slot.trim
        matrix = (
            Matrix(-1, 0, 0, -1, trim.right, trim.bottom)
            if slot.upside_down
            else Matrix.shift(trim.x, trim.y)
        )
        if self.grid.shape == "hex":  # Ink in the corners between hexagons would be wasted.
            around = polygon(hexagon(trim.grown(self.grid.settings.bleed)))
            return f"q {clip} re W n {self.painter.path(around)}W n {self.painter.transform(matrix)}\n"
        return f"q {clip} re W n {self.painter.transform(matrix)}\n"


class _SlotClips(NamedTuple):
    """For each slot, the operators that clip to it and move there."""

    butted: list[str]
    lapped: list[str]


class _SheetPlan(NamedTuple):
    """What all sheets with the same number of cards have in common."""

    fronts: _SlotClips
    backs: _SlotClips
    marks: str


@lru_cache(maxsize=64)
def _with_bleed(size: Size, bleed: float) -> Box:
    return Box(0, 0, *size).grown(bleed)
