"""Bends lines of text round a circle."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Bar, Group, Item, Picture, Run, Shape, Text
from deckforge.layout.display.lettering import letter_outlines
from deckforge.layout.fonts.font import EM

_FARTHEST = math.radians(170)  # each way from the middle


class Arc(NamedTuple):
    """A circle that touches the middle of a box's top or bottom. The text runs just inside it."""

    box: Box
    radius: float
    is_top: bool

    def room(self, thickness: float) -> float:
        """How long a text of this height may be, and stay in the box."""
        if (inner := self.radius - thickness) <= 0 or thickness > self.box.height + 0.001:
            return 0
        reach = min(_FARTHEST, math.acos(max(min((self.radius - self.box.height) / inner, 1), -1)))
        if self.radius > self.box.width / 2 + 0.001:
            reach = min(reach, math.asin(self.box.width / 2 / self.radius))
        return 2 * reach * inner

    def turn(self, x: float, y: float) -> Matrix:
        """Takes what is at this point of a straight line, centred in the box, to its place on the circle."""
        middle = self.box.center[0]
        centre = self.box.y + self.radius if self.is_top else self.box.bottom - self.radius
        angle = math.degrees((x - middle) / ((centre - y) or 1))
        return Matrix.shift(middle - x, 0).then(Matrix.rotation(angle, (middle, centre)))


def bent(placed: list[Text | Picture], arc: Arc) -> list[Item]:
    outlines: list[Item] = []
    items: list[Item] = []
    for item in placed:
        if isinstance(item, Picture):
            items.append(Group((item,), arc.turn(*item.box.center)))
            continue
        letters = list(_letters(item))
        for number, letter in enumerate(letters):
            turn = arc.turn(*letter.bounds.center)
            # Lint need only hear of the ends and the middle.
            letter.origin = item.origin if number in (0, len(letters) // 2, len(letters) - 1) else None
            items.append(Group((letter,), turn))
            if item.stroke:  # All of it lies behind all the letters.
                stroke = item.stroke._replace(width=2 * item.stroke.width)
                outlines.append(LetterOutline(turn.outline(letter_outlines(letter)), stroke=stroke))
    return outlines + items


class ArcLetter(Text):
    """Those that follow each other spell the words."""


class LetterOutline(Shape):
    """Low ink leaves it out, as it does a straight text's."""


def _letters(text: Text) -> Iterator[Text]:
    em = text.size * MM_PER_POINT
    for run in text.runs:
        x, height = run.x, run.font.cap_height * em * run.scale
        for part in run.parts:
            starts = sorted({glyph.cluster for glyph in part.glyphs})
            ends = dict(zip(starts, [*starts[1:], len(part.text)], strict=False))
            for start, cluster in groupby(part.glyphs, lambda glyph: glyph.cluster):
                glyphs = [replace(glyph, cluster=0) for glyph in cluster]
                width = sum(glyph.advance for glyph in glyphs) / EM * em * run.scale
                one = replace(part, text=part.text[start : ends[start]], glyphs=glyphs)
                runs = [Run(x, run.y, run.font, [one], run.color, run.scale)]
                bounds = Box(x, run.y - height, width, height)
                bars = tuple(_bars_at(bounds, text.bars, em))
                yield ArcLetter(runs, text.size, text.color, bounds, bars=bars, is_even=text.is_even)
                x += width


def _bars_at(letter: Box, bars: tuple[Bar, ...], em: float) -> Iterator[Bar]:
    for bar in bars:
        if bar.box.x < letter.center[0] < bar.box.right and abs(bar.box.y - letter.bottom) < em / 2:
            yield bar._replace(box=bar.box._replace(x=letter.x, width=letter.width))
