"""Cuts one paragraph of mixed fonts, styles and directions into chunks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.glyphs import AS_THE_REST, Finish, Glyphs
from deckforge.layout.fonts import segments
from deckforge.layout.fonts.font import Font
from deckforge.layout.text.chunks import ICON_HEIGHT, Chunk, Icon, Paragraph, Piece, room_for
from deckforge.layout.text.hyphens import SOFT_HYPHEN, Hyphenator
from deckforge.layout.text.shaping import TextStyle

_ASCENT, _DESCENT = 0.8, 0.2


class Stretch(NamedTuple):
    """Characters that are set alike: in a font, or each as a picture."""

    text: str
    look: TextStyle | Artwork
    finish: Finish = AS_THE_REST


Shaping = Callable[[TextStyle, str, int, int, int], Iterator[Glyphs]]
"""Takes a style, a text, the start and end of a part of it, and that part's level."""


class Chunker:
    def __init__(self, stretches: list[Stretch], direction: str, main_font: Font, shape: Shaping) -> None:
        self._main_font, self._shape = main_font, shape
        self._soft_hyphens: set[int] = set()
        self._looks: list[Stretch] = []
        for stretch in stretches:
            for number, part in enumerate(stretch.text.split(SOFT_HYPHEN)):
                if number:
                    self._soft_hyphens.add(len(self._looks))
                self._looks += [stretch] * len(part)
        self._text = "".join(stretch.text for stretch in stretches).replace(SOFT_HYPHEN, "")
        self._base, self._levels = segments.embedding_levels(self._text, direction)

    def paragraph(self, hyphenator: Hyphenator | None) -> Paragraph:
        """A word with soft hyphens of its own breaks only at those."""
        chunks, start = [], 0
        for end in segments.break_offsets(self._text):
            word, breaks = self._text[start:end].rstrip(" "), []
            if self._soft_hyphens:
                breaks = [at for at in range(start + 1, start + len(word)) if at in self._soft_hyphens]
            if hyphenator and not breaks:
                breaks = [start + at for at in hyphenator(word)]
            chunks.append(self._chunk(start, end, breaks))
            start = end
        return Paragraph(chunks, bool(self._base))

    def _chunk(self, start: int, end: int, breaks: list[int]) -> Chunk:
        visible = start + len(self._text[start:end].rstrip(" "))
        chunk = self._of(self._pieces(start, visible), self._pieces(visible, end))
        if breaks:  # The word is shaped whole, so that it keeps its kerning where it is not broken.
            head = cache(lambda index: self._with_hyphen(start, breaks[index]))
            tail = cache(lambda index: self._chunk(breaks[index], end, breaks[index + 1 :]))
            chunk.hyphenated = partial(_halves, len(breaks), head, tail)
        return chunk

    def _with_hyphen(self, start: int, end: int) -> Chunk:
        _, look, finish = self._looks[end - 1]
        hyphen = self._shape(look, "-", 0, 1, self._levels[end - 1]) if isinstance(look, TextStyle) else ()
        return self._of((*self._pieces(start, end), *(_finished(each, finish) for each in hyphen)), ())

    def _of(self, word: tuple[Piece, ...], space: tuple[Piece, ...]) -> Chunk:
        width = sum(piece.width for piece in word)
        plain = all(
            isinstance(p, Glyphs)
            and p.font is self._main_font
            and p.finish is AS_THE_REST
            and not (p.level or p.above or p.missing or p.emoji)
            for p in word + space
        )
        return Chunk(word, word + space, width, width + sum(p.width for p in space), plain)

    def _pieces(self, start: int, end: int) -> tuple[Piece, ...]:
        found: list[Piece] = []
        alike = zip(self._looks[start:end], self._levels[start:end], strict=True)
        for (look, finish, level), run in groupby(alike, lambda each: (*each[0][1:], each[1])):
            length = len(list(run))
            if isinstance(look, TextStyle):
                shaped = self._shape(look, self._text, start, start + length, level)
                found += shaped if finish is AS_THE_REST else (_finished(each, finish) for each in shaped)
            else:
                above = ICON_HEIGHT * finish.scale - _DESCENT if finish.scale > 1 else 0
                found += [Icon(look, room_for(look) * finish.scale, level, finish, above)] * length
            start += length
        return tuple(found)


def _finished(glyphs: Glyphs, finish: Finish) -> Glyphs:
    if finish is AS_THE_REST:
        return glyphs
    scale, above, below = finish.scale, glyphs.above, glyphs.below
    if scale > 1:
        above, below = max(above, _ASCENT), max(below, _DESCENT)
    return replace(
        glyphs, width=glyphs.width * scale, above=above * scale, below=below * scale, finish=finish
    )


def _halves(
    count: int, head: Callable[[int], Chunk], tail: Callable[[int], Chunk], room: float
) -> tuple[Chunk, Chunk] | None:
    fitting = 0
    while fitting < count and head(fitting).width <= room:
        fitting += 1
    return (head(fitting - 1), tail(fitting - 1)) if fitting else None
