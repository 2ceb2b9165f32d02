"""Plain words for the margins of a sheet."""

from deckforge.layout.display.color import Color
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Item
from deckforge.layout.fonts.library import DEFAULT_FAMILY
from deckforge.layout.text.block import break_lines, place
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.layout.text.shaping import TextStyle

INK = Color(0.25, 0.25, 0.25)


def label(
    typesetter: Typesetter,
    text: str,
    box: Box,
    size: float,
    align: str = "left",
    valign: str = "middle",
    color: Color = INK,
) -> list[Item]:
    style = TextStyle((DEFAULT_FAMILY,))
    paragraphs = typesetter.paragraphs(text, style, [])
    block = break_lines(paragraphs, typesetter.shaper(style).font, size, box.width, 1.3, 0.4)
    return list(place(block, box, color, align, valign))
