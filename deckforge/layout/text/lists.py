"""Hangs the lines of a list from its bullets or numbers."""

import re
from dataclasses import replace

from deckforge.layout.display.glyphs import Glyph, Glyphs
from deckforge.layout.fonts.font import EM
from deckforge.layout.fonts.segments import ICON
from deckforge.layout.text.chunks import Chunk, Icon, Paragraph

GAP = "\u2002"
"""The text of the space after a bullet, which justified lines do not stretch."""
_MARKERS = (
    re.compile(r"[•·◦‣▪■●○◆►▸→★*–—-]"),
    re.compile(r"[0-9]{1,2}[.)]|\(?(?:[0-9]{1,2}|[a-z]|[ivx]{2,4})\)"),
    re.compile(f"{ICON}:?"),
)
_LEAST_GAP = 0.35


def hung(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Items with markers of one kind line up, however wide each marker is."""
    kinds = list(map(_kind_of_marker, paragraphs))
    widths: dict[int | None, float] = {}
    for paragraph, kind in zip(paragraphs, kinds, strict=True):
        if kind is not None:
            widths[kind] = max(widths.get(kind, 0), paragraph.chunks[0].width + _LEAST_GAP)
    return [
        paragraph if kind is None else _indented(paragraph, widths[kind])
        for paragraph, kind in zip(paragraphs, kinds, strict=True)
    ]


def _kind_of_marker(paragraph: Paragraph) -> int | None:
    if len(paragraph.chunks) < 2 or (first := paragraph.chunks[0]).advance == first.width:
        return None
    text = "".join(ICON if isinstance(piece, Icon) or piece.emoji else piece.text for piece in first.pieces)
    return next((kind for kind, marker in enumerate(_MARKERS) if marker.fullmatch(text)), None)


def _indented(paragraph: Paragraph, indent: float) -> Paragraph:
    marker, *words = paragraph.chunks
    space, width = marker.with_space[-1], indent - marker.width
    assert isinstance(space, Glyphs)
    blank = Glyph(space.glyphs[0].id, 0, round(width * EM / space.finish.scale), 0, 0)
    gap = replace(space, text=GAP, glyphs=[blank], width=width)
    marker = Chunk(marker.pieces, (*marker.pieces, gap), marker.width, indent, marker.plain)
    return Paragraph([marker, *words], paragraph.right_to_left, indent)
