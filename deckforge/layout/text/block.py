"""Fills lines with chunks, and places them in a box."""

from dataclasses import dataclass

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.layout.display.color import Color
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.glyphs import AS_THE_REST, Finish
from deckforge.layout.display.items import Bar, Picture, Run, Stroke, Text
from deckforge.layout.fonts import segments
from deckforge.layout.fonts.font import Font
from deckforge.layout.problems import Origin
from deckforge.layout.text.chunks import ICON_HEIGHT, ICON_MARGIN, Chunk, Icon, Paragraph, Piece
from deckforge.layout.text.lists import GAP

ALIGNMENTS = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
TOLERANCE = 0.001
_DESCENDER = 0.2
_UNDERLINE, _STRIKE, _BAR_THICKNESS = -0.1, 0.31, 0.06  # The first two are heights of a bar's top.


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
    indent: float
    """It is part of the width."""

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
        indent = 0.0
        for chunks, used, plain in _filled(paragraph, room):
            above, below = usual_above, usual_below
            if not plain:  # Stacked accents and tall scripts get the room that they need.
                pieces = [piece for chunk in chunks for piece in chunk.pieces]
                above = max([above, *(piece.above for piece in pieces)])
                below = max([below, *(piece.below for piece in pieces if not isinstance(piece, Icon))])
            baseline, y = y + above, y + above + below
            lines.append(Line(chunks, used, baseline, y, plain, paragraph.right_to_left, False, indent))
            indent = paragraph.indent
            if used > widest:
                widest = used
        lines[-1].ends_paragraph = True
    return Block(lines, font, size, widest * em, y * em)


def _filled(paragraph: Paragraph, room: float) -> list[tuple[list[Chunk], float, bool]]:
    """Each line's chunks, its width, and whether all of it is plain. An empty paragraph has one line."""
    lines = []
    line: list[Chunk] = []
    x, used, plain = 0.0, 0.0, True
    for chunk in paragraph.chunks:
        while x + chunk.width > room:
            if chunk.hyphenated and (halves := chunk.hyphenated(room - x)):
                start, chunk = halves
                line, used, plain = [*line, start], x + start.width, plain and start.plain
            elif not line:
                break
            lines.append((line, used, plain))
            line, x, plain = [], paragraph.indent, True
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
    bars: list[Bar] = []
    is_even = True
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
        if line.indent and not line.right_to_left:
            x += line.indent * em
        if line.plain and not stretch:
            runs.append(Run(x, y, block.font, pieces))  # type: ignore[arg-type]  # Plain lines hold no icons.
            continue
        run = None
        for piece in segments.visual_order(pieces, [piece.level for piece in pieces]):
            finish = piece.finish
            baseline, scale = y - finish.rise * em, finish.scale
            if artwork := piece.artwork if isinstance(piece, Icon) else piece.emoji and piece.emoji.picture:
                width, own_em = piece.width / scale - 2 * ICON_MARGIN, em * scale
                height = min(ICON_HEIGHT, round(width / artwork.aspect, 9))  # Less for a shrunken emoji.
                icon_top = baseline - (block.font.cap_height + height) / 2 * own_em
                area = Box(x + ICON_MARGIN * own_em, icon_top, width * own_em, height * own_em)
                icons.append(Picture(artwork, area, finish.color or color, origin))
            if isinstance(piece, Icon):
                run = None
            else:
                if run is None or run.font is not piece.font or run.parts[-1].finish != finish:
                    runs.append(run := Run(x, baseline, piece.font, [], finish.color, scale))
                run.parts.append(piece)
            if finish is not AS_THE_REST:
                is_even = False
                bars += _bars(finish, x, y, piece.width * em + (stretch if _is_space(piece) else 0), em)
            x += piece.width * em
            if stretch and _is_space(piece):
                x, run = x + stretch, None
    ink_top = top + (block.lines[0].baseline - block.font.cap_height) * em
    ink_bottom = top + (block.lines[-1].baseline + _DESCENDER) * em
    bounds = Box(left, ink_top, right - left, ink_bottom - ink_top)
    text = Text(runs, block.size, color, bounds, stroke, origin)
    if not is_even:
        text.is_even, text.bars = False, _joined(bars)
    return [text, *icons]


def _bars(finish: Finish, x: float, y: float, width: float, em: float) -> list[Bar]:
    heights = [_UNDERLINE] if finish.underline else []
    if finish.strike:
        heights.append(finish.rise + _STRIKE * (finish.scale if finish.rise else 1))
    return [Bar(Box(x, y - height * em, width, _BAR_THICKNESS * em), finish.color) for height in heights]


def _joined(bars: list[Bar]) -> tuple[Bar, ...]:
    """A viewer would show a seam between two that touch."""
    joined: list[Bar] = []
    for bar in sorted(bars, key=lambda bar: (bar.box.y, bar.box.x)):
        last = joined[-1].box if joined and joined[-1].color == bar.color else None
        if last and last.y == bar.box.y and abs(last.right - bar.box.x) < TOLERANCE:
            bar = joined.pop()._replace(box=last._replace(width=bar.box.right - last.x))
        joined.append(bar)
    return tuple(joined)


def _is_space(piece: Piece) -> bool:
    return not isinstance(piece, Icon) and piece.text.isspace() and piece.text != GAP
