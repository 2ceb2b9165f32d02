"""Ends text that cannot fit in an ellipsis."""

from dataclasses import replace

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.layout.fonts.font import EM
from deckforge.layout.text.block import TOLERANCE, Block, Line
from deckforge.layout.text.chunks import Chunk, Icon, Piece


def cut_short(block: Block, width: float, height: float, dots: Chunk) -> Block:
    """It has no lines if there is no room for one."""
    em = block.size * MM_PER_POINT
    room = (width + TOLERANCE) / em
    kept = (
        [line for line in block.lines if line.bottom * em <= height + TOLERANCE] if dots.width <= room else []
    )
    more_follows = len(kept) < len(block.lines)
    lines = [
        _shortened(line, room, dots) if line.width > room or (more_follows and line is kept[-1]) else line
        for line in kept
    ]
    widest = max((line.width for line in lines), default=0)
    return replace(block, lines=lines, width=widest * em, height=lines[-1].bottom * em if lines else 0)


def _shortened(line: Line, room: float, dots: Chunk) -> Line:
    """After a whole word, unless the first is too long by itself."""
    chunks, used = list(line.chunks), line.width
    while len(chunks) > 1 and used + dots.width > room:
        used -= chunks.pop().width + chunks[-1].advance - chunks[-1].width
    last = chunks.pop().pieces if chunks else ()
    before = line.indent + sum(chunk.advance for chunk in chunks)
    ending = [replace(dot, level=int(line.right_to_left)) for dot in dots.pieces if not isinstance(dot, Icon)]
    pieces = (*_start_of(last, room - dots.width - before), *ending)
    length, plain = sum(piece.width for piece in pieces), line.plain and dots.plain
    chunks.append(Chunk(pieces, pieces, length, length, plain))
    return replace(line, chunks=chunks, width=before + length, plain=plain, ends_paragraph=True)


def _start_of(pieces: tuple[Piece, ...], room: float) -> list[Piece]:
    kept: list[Piece] = []
    for piece in pieces:
        if piece.width <= room + 1e-9:
            kept.append(piece)
            room -= piece.width
            continue
        if not isinstance(piece, Icon):
            used, em = 0.0, EM / piece.finish.scale
            for glyph in sorted(piece.glyphs, key=lambda glyph: glyph.cluster):
                if (used := used + glyph.advance / em) > room:
                    break
            if glyphs := [each for each in piece.glyphs if each.cluster < glyph.cluster]:
                width = sum(each.advance for each in glyphs) / em
                kept.append(replace(piece, text=piece.text[: glyph.cluster], glyphs=glyphs, width=width))
        break
    return kept
