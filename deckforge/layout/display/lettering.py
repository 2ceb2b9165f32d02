"""A text's letters as shapes, for effects that a font cannot give."""

from functools import lru_cache

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.layout.display.geometry import Matrix, Outline, Pen
from deckforge.layout.display.items import Text
from deckforge.layout.fonts.font import EM, Font

IMITATION_SLANT = 0.2


def letter_outlines(text: Text) -> Outline:
    steps: list[tuple[str, tuple[float, ...]]] = []
    for run in text.runs:
        unit, x = text.size * run.scale * MM_PER_POINT / EM, run.x
        slant = IMITATION_SLANT * unit if run.font.slanted else 0
        for glyph in (glyph for part in run.parts for glyph in part.glyphs):
            placing = Matrix(unit, 0, slant, -unit, x + glyph.x_offset * unit, run.y - glyph.y_offset * unit)
            steps += placing.outline(glyph_outline(run.font, glyph.id))
            x += glyph.advance * unit
    return tuple(steps)


@lru_cache(maxsize=4096)
def glyph_outline(font: Font, glyph: int) -> Outline:
    font.harfbuzz.draw_glyph_with_pen(glyph, pen := Pen())
    return tuple(pen.steps)
