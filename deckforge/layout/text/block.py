"""Fills lines with chunks, and places them in a box."""

from dataclasses import dataclass

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.layout.display.color import Color
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Picture, Run, Stroke, Text
from deckforge.layout.fonts import segments
from deckforge.layout.fonts.font import Font
from deckforge.layout.problems import Origin
from deckforge.layout.text.paragraphs import ICON_HEIGHT, ICON_MARGIN, Chunk, Icon, Paragraph, Piece

ALIGNMENTS = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
TOLERANCE = 0.001
_DESCENDER = 0.2


@dataclass(slots=True)
class Line:
    """Measures are shares of the font size."""

    chunks: list[Chunk]
    width: float
    baseline: float
    bottom: float
    plain: bool
    right_to_left: bool
    ends_paragraph: bool

    def pieces(self) -> list[Piece]:
        """In reading order, without the spaces at the end."""
        pieces: list[Piece] = []
        for chunk in self.chunks[:-1]:
            pieces += chunk.with_space
        pieces += self.chunks[-1].pieces if self.chunks else ()
        return pieces


@dataclass(slots=True)
class Block:
    lines: list[Line]
    font: Font
    size: float
    width: float
    height: float
    """In millimetres."""

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + TOLERANCE and self.height <= height + TOLERANCE


def break_lines(
    paragraphs: list[Paragraph], font: Font, size: float, width: float, line_height: float, spacing: float
) -> Block:
    """Capitals sit midway in a line's height, so that a number is centred in its badge."""
    em = size * MM_PER_POINT
    room = (width + TOLERANCE) / em
    usual_above = (line_height + font.cap_height) / 2
    usual_below = line_height - usual_above
    lines: list[Line] = []
    y = widest = 0.0
    for paragraph in paragraphs:
        y += spacing if lines else 0
        for chunks, used, plain in _filled(paragraph.chunks, room):
            above, below = usual_above, usual_below
            if not plain:  # Stacked accents and tall scripts get the room that they need.
                glyphs = [p for chunk in chunks for p in chunk.pieces if not isinstance(p, Icon)]
                above = max([above, *(piece.above for piece in glyphs)])
                below = max([below, *(piece.below for piece in glyphs)])
            baseline, y = y + above, y + above + below
            lines.append(Line(chunks, used, baseline, y, plain, paragraph.right_to_left, False))
            if used > widest:
                widest = used
        lines[-1].ends_paragraph = True
    return Block(lines, font, size, widest * em, y * em)


def _filled(chunks: list[Chunk], room: float) -> list[tuple[list[Chunk], float, bool]]:
    """Each line's chunks, its width, and whether all of it is plain. An empty paragraph has one line."""
    lines = []
    line: list[Chunk] = []
    x, used, plain = 0.0, 0.0, True
    for chunk in chunks:
        if x + chunk.width > room and line:
            lines.append((line, used, plain))
            line, x, plain = [], 0.0, True
        line.append(chunk)
        used = x + chunk.width
        x += chunk.advance
        if not chunk.plain:
            plain = False
    lines.append((line, used, plain))
    return lines


def place(
    block: Block,
    box: Box,
    color: Color,
    align: str = "start",
    valign: str = "top",
    stroke: Stroke | None = None,
    origin: Origin | None = None,
) -> list[Text | Picture]:
    em = block.size * MM_PER_POINT
    top = box.y + (box.height - block.height) * ALIGNMENTS[valign]
    runs: list[Run] = []
    icons: list[Picture] = []
    box_left, box_width = box.x, box.width
    left, right = box_left + box_width, box_left
    share = ALIGNMENTS.get(align)
    for line in block.lines:
        slack, y, pieces = box_width - line.width * em, top + line.baseline * em, line.pieces()
        stretch = 0.0
        if align == "justify" and not line.ends_paragraph and (spaces := sum(map(_is_space, pieces))):
            stretch, slack = slack / spaces, 0
        x = box_left + slack * (float(line.right_to_left != (align == "end")) if share is None else share)
        if x < left:
            left = x
        if (end := x + box_width - slack) > right:
            right = end
        if line.plain and not stretch:
            runs.append(Run(x, y, block.font, pieces))  # type: ignore[arg-type]  # Plain lines hold no icons.
            continue
        run = None
        for piece in segments.visual_order(pieces, [piece.level for piece in pieces]):
            if artwork := piece.artwork if isinstance(piece, Icon) else piece.emoji and piece.emoji.picture:
                width = piece.width - 2 * ICON_MARGIN
                height = min(ICON_HEIGHT, round(width / artwork.aspect, 9))  # Less for a shrunken emoji.
                icon_top = y - (block.font.cap_height + height) / 2 * em
                area = Box(x + ICON_MARGIN * em, icon_top, width * em, height * em)
                icons.append(Picture(artwork, area, color, origin))
            if isinstance(piece, Icon):
                run = None
            else:
                if run is None or run.font is not piece.font:
                    runs.append(run := Run(x, y, piece.font, []))
                run.parts.append(piece)
            x += piece.width * em
            if stretch and _is_space(piece):
                x, run = x + stretch, None
    ink_top = top + (block.lines[0].baseline - block.font.cap_height) * em
    ink_bottom = top + (block.lines[-1].baseline + _DESCENDER) * em
    bounds = Box(left, ink_top, right - left, ink_bottom - ink_top)
    return [Text(runs, block.size, color, bounds, stroke, origin), *icons]


def _is_space(piece: Piece) -> bool:
    return not isinstance(piece, Icon) and piece.text.isspace()
