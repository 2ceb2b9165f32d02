"""Lays faces out on sheets of paper."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckforge.deck.printing import Size
from deckforge.layout.display.backdrop import covers
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Item
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.press import marks
from deckforge.press.document import Document, number
from deckforge.press.imposition import Grid, Slot
from deckforge.press.painter import POINTS_PER_MM, Painter
from deckforge.press.resources import Resources
from deckforge.press.ruler import Ruler, ruler_for

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many are done, and how many there are."""

# Viewers let the paper show through where two edges meet, unless one runs a pixel or so under the other.
_LAP = 0.6  # mm


class PrintedCard(NamedTuple):
    """One physical card, as the operators that draw its sides."""

    front: str
    back: str | None


class SizeGroup(NamedTuple):
    """Cards of one size, which share their sheets."""

    grid: Grid
    cards: Sequence[PrintedCard]

    @property
    def sheets(self) -> int:
        return math.ceil(len(self.cards) / self.grid.capacity)


class SheetDocument:
    """A document of sheets. `grid` is that of the pages being added."""

    def __init__(self, grid: Grid, title: str, typesetter: Typesetter) -> None:
        self.grid, self.typesetter = grid, typesetter
        self.document = Document(title)
        self.painter = Painter(Resources(self.document, grid.settings.dpi))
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
            self.grid = run.grid
            self._add_run(run, done, total, progress)
            done += run.sheets

    def _add_run(self, run: SizeGroup, done: int, total: int, progress: Progress) -> None:
        (grid, cards), settings = run, run.grid.settings
        uses = Counter(face for card in cards for face in card)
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
