"""Lettered badges, which stand in for a picture or an emoji on a prototype."""

import re
import zlib

from deckforge.deck.parsing.convert import one_of
from deckforge.layout.display.color import WHITE, Color, to_color
from deckforge.layout.display.geometry import Box, Matrix, Outline, Pen, bounds, ellipse, rectangle
from deckforge.layout.display.items import Drawing, Shape, Stroke
from deckforge.layout.summary import PALETTE
from deckforge.layout.text.shaping import Shaper

to_missing = one_of(("error", "badge"))
_VIEW = Box(0, 0, 100, 100)
_LETTER_ROOM = (72, 50)
_NAME_SCALE = 0.08  # from a font's thousandths to the badge's hundredths
_NAME_MARGIN = 20
_MIDDLE = 310  # of a line of letters, above its baseline
_INK = Color(0.1, 0.1, 0.1)
_EDGE = Stroke(Color(0.35, 0.35, 0.35), 5)


class NameBadge(Drawing):
    """Words to be read, however large it is."""


def initials(name: str) -> str:
    """Two letters, so that wood and water differ in black and white too."""
    words: list[str] = re.findall(r"[^\W_]+", name) or ["?"]
    return (words[0][0] + words[1][0]).upper() if len(words) > 1 else words[0][:2].capitalize()


def badge(name: str, shaper: Shaper) -> Drawing:
    color = to_color(PALETTE[zlib.adler32(name.casefold().encode(errors="replace")) % len(PALETTE)])
    outline = _lettering(initials(name), shaper)
    ink = bounds(outline)
    scale = min(_LETTER_ROOM[0] / max(ink.width, 1), _LETTER_ROOM[1] / max(ink.height, 700))
    centred = Matrix(scale, 0, 0, scale, 50 - ink.center[0] * scale, 50 - ink.center[1] * scale)
    items = Shape(ellipse(_VIEW), color), Shape(centred.outline(outline), WHITE)
    return Drawing(name, _VIEW.width, _VIEW.height, _VIEW, items, takes_color=False)


def name_badge(name: str, shaper: Shaper, is_narrow: bool) -> NameBadge:
    """As wide as the name, or square with its initials. Dark on white, which suggests no wrong colour."""
    outline = _lettering(initials(name) if is_narrow else name, shaper)
    ink = bounds(outline)
    scale = min(_NAME_SCALE, _LETTER_ROOM[0] / max(ink.width, 1)) if is_narrow else _NAME_SCALE
    view = _VIEW if is_narrow else _VIEW._replace(width=max(ink.width * scale + 2 * _NAME_MARGIN, 100))
    left, baseline = view.center[0] - ink.center[0] * scale, view.center[1] + _MIDDLE * scale
    letters = Matrix(scale, 0, 0, scale, left, baseline).outline(outline)
    items = Shape(rectangle(view.grown(-_EDGE.width / 2), [26] * 4), WHITE, _EDGE), Shape(letters, _INK)
    return NameBadge(name, view.width, view.height, view, items, takes_color=False)


def _lettering(text: str, shaper: Shaper) -> Outline:
    """As shapes, since a drawing holds no text."""
    outline: Outline = ()
    x = 0
    for part in shaper.shape(text, 0, len(text), 0):
        for glyph in part.glyphs:
            part.font.harfbuzz.draw_glyph_with_pen(glyph.id, pen := Pen())
            outline += Matrix(d=-1, e=x + glyph.x_offset, f=-glyph.y_offset).outline(tuple(pen.steps))
            x += glyph.advance
    return outline
