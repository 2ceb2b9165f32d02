"""Rasterises an SVG that cannot be drawn as vectors."""

import base64
import math
import re

from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import Painting
from deckforge.layout.display.color import Color
from deckforge.layout.fonts.library import DEFAULT_FAMILY
from deckforge.layout.pictures import bitmap
from deckforge.press.picture_needs import PictureNeed

_MOST_PIXELS = 16_000_000
_BITMAP = re.compile(r'(<(?:image|feImage)(?= )[^<>]*? href=")bitmap:([0-9]+)')


def within_limit(need: PictureNeed) -> PictureNeed:
    scale = min(math.sqrt(_MOST_PIXELS / (need.across * need.down)), 1)
    return PictureNeed(need.part, need.across * scale, need.down * scale)


def painted(painting: Painting, color: Color, need: PictureNeed) -> bytes:
    """A PNG file of all of it, since resvg can lose what reaches far past its frame. Raises BadValue."""
    import resvg_py

    # resvg knows nothing of CMYK, colour profiles or which way up a photo was taken.
    files = [base64.b64encode(bitmap.plain_file(each.read())).decode() for each in painting.bitmaps]
    svg = _BITMAP.sub(lambda match: f"{match[1]}data:;base64,{files[int(match[2])]}", painting.svg)
    width, height = max(int(need.across + 0.01), 1), max(int(need.down + 0.01), 1)
    view = f"0 0 {painting.width} {painting.height}"
    frame = f'width="{width}" height="{height}" viewBox="{view}" preserveAspectRatio="none" color="{color}"'
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{svg}</svg>',
            dpi=96,
            skip_system_fonts=True,
            font_files=list(painting.font_files),
            font_family=DEFAULT_FAMILY,
            serif_family=DEFAULT_FAMILY,
            sans_serif_family=DEFAULT_FAMILY,
            monospace_family=DEFAULT_FAMILY,
            cursive_family=DEFAULT_FAMILY,
            fantasy_family=DEFAULT_FAMILY,
        )
    except ValueError as error:
        raise BadValue(
            f"cannot be drawn: {error}", "export it again, as plain SVG or as PNG", "bad-art"
        ) from None
    return bytes(png)
