"""Makes a picture of an emoji from a colour font: COLR (versions 0 and 1), CBDT or sbix."""

import io
from typing import Any, NamedTuple

import uharfbuzz as hb
from PIL import Image

from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import Bitmap
from deckforge.layout.display.geometry import Box
from deckforge.layout.fonts.font import EM, FontFile
from deckforge.layout.pictures import bitmap

_PIXELS = 512  # high, for COLR: 600 dpi up to a size of 58 pt
_WIDEST = 4  # times its height; only a damaged font has more


class Placed(NamedTuple):
    glyph: int
    x: int
    y: int
    """Downwards."""
    advance: int


def as_one(font: Any, emoji: str) -> list[Placed]:
    """The glyphs that draw it. Empty if the font lacks it or would show only its parts in a row."""
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, emoji)))
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.direction, buffer.script, buffer.language = "ltr", "Zyyy", "und"
    hb.shape(font, buffer)
    placed, x = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        placed.append(Placed(info.codepoint, x + place.x_offset, -place.y_offset, place.x_advance))
        x += place.x_advance
    # Some fonts build a family or a couple from glyphs that overlap.
    widest = max((font.get_glyph_h_advance(each.glyph) for each in placed), default=0)
    is_whole = all(each.glyph for each in placed) and x < 1.5 * widest
    # Tags take no room, so a font that lacks the flag of Wales would show a black one.
    is_plain = (
        emoji[-1] == "\U000e007f" and placed and placed[0].glyph == font.get_nominal_glyph(ord(emoji[0]))
    )
    return placed if is_whole and not is_plain else []


def color_picture(file: FontFile, emoji: str) -> Bitmap | None:
    """None if the font lacks it, or is damaged there."""
    font, name = hb.Font(file.face), f"{emoji} in {file.family}"
    font.scale = (EM, EM)
    if not (placed := [each for each in as_one(font, emoji) if _ink(font, each)]):
        return None
    try:
        return (_pasted if file.face.has_color_png else _painted)(name, font, placed)
    except BadValue:
        return None


def _ink(font: Any, placed: Placed) -> Box | None:
    if not (ink := font.get_glyph_extents(placed.glyph)) or ink.width <= 0 or ink.height >= 0:
        return None
    return Box(placed.x + ink.x_bearing, placed.y - ink.y_bearing, ink.width, -ink.height)


def _frame(font: Any, placed: list[Placed], *, to_line: bool = True) -> Box:
    """A font's emoji share one frame, so that a small diamond stays smaller than a large one."""
    boxes = [ink for each in placed if (ink := _ink(font, each))]
    if to_line:
        line, width = font.get_font_extents("ltr"), sum(each.advance for each in placed)
        boxes.append(Box(0, -line.ascender, width, line.ascender - line.descender))
    frame = Box.around(corner for box in boxes for corner in box.corners)
    if not 1 / _WIDEST <= frame.width / frame.height <= _WIDEST:
        raise BadValue("is not the shape of an emoji")
    return frame


def _painted(name: str, font: Any, placed: list[Placed]) -> Bitmap | None:
    """Version 0 could be vectors, but uharfbuzz 0.57 never returns from reading a large palette."""
    frame = _frame(font, placed)
    scale = _PIXELS / frame.height
    canvas = Image.new("RGBA", size := (round(frame.width * scale), _PIXELS))
    for each in placed:
        painter = hb.RasterPaint()
        painter.transform = (scale, 0, 0, -scale, (each.x - frame.x) * scale, (each.y - frame.y) * scale)
        painter.extents = hb.RasterExtents(0, 0, *size, 0)
        painter.paint_glyph(font, each.glyph)
        if not (image := painter.render()):
            return None
        canvas.alpha_composite(
            Image.frombytes("RGBA", size, image.buffer, "raw", "BGRa", image.extents.stride)
        )
    return _bitmap(name, canvas)


def _pasted(name: str, font: Any, placed: list[Placed]) -> Bitmap | None:
    """From the largest pictures that the font holds."""
    frame, parts = _frame(font, placed, to_line=False), []
    for each in placed:
        if not (png := font.get_glyph_color_png(each.glyph).data) or not (ink := _ink(font, each)):
            return None
        with bitmap.opened(bytes(png)) as image:
            parts.append((image.convert("RGBA"), ink))
    scale = min(parts[0][0].height / parts[0][1].height, 2 * _PIXELS / frame.height)

    def pixels(*lengths: float) -> Any:
        return tuple(max(round(length * scale), 1) for length in lengths)

    canvas = Image.new("RGBA", pixels(frame.width, frame.height))
    for part, ink in parts:
        corner = round((ink.x - frame.x) * scale), round((ink.y - frame.y) * scale)
        canvas.alpha_composite(part.resize(pixels(ink.width, ink.height)), corner)
    return _bitmap(name, canvas)


def _bitmap(name: str, image: Image.Image) -> Bitmap | None:
    if not image.getbbox():
        return None
    image.save(png := io.BytesIO(), "PNG", compress_level=1)
    return Bitmap(name, image.width, image.height, False, png.getvalue())
