"""Embeds pixels: a deck's bitmaps, and the SVGs that cannot be drawn as vectors."""

import io
import math
import struct
from collections.abc import Iterator

from PIL import Image

from deckforge.deck.findings import BadValue, DeckError
from deckforge.layout.color import Color
from deckforge.layout.pictures import bitmap
from deckforge.layout.pictures.model import Bitmap, Painting
from deckforge.layout.text.font_library import DEFAULT_FAMILY
from deckforge.press.document import Document, Object

PAINTING_DPI = 600
_MOST_PAINTED_PIXELS = 16_000_000


def embed_bitmap(picture: Bitmap, document: Document) -> Object:
    try:
        return _embed(picture.read(), document)
    except BadValue as fault:
        raise DeckError(fault.at(None, f'"{picture.name}"')) from None


def embed_painting(painting: Painting, color: Color, widest_mm: float, document: Document) -> Object:
    import resvg_py

    width = min(widest_mm / 25.4 * PAINTING_DPI, math.sqrt(_MOST_PAINTED_PIXELS * painting.aspect))
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=painting.svg,
            width=max(round(width), 1),
            dpi=96,
            style_sheet=f"svg {{color: {color}}}" if painting.takes_color else None,
            skip_system_fonts=True,
            font_files=list(painting.font_files),
            font_family=DEFAULT_FAMILY,
            serif_family=DEFAULT_FAMILY,
            sans_serif_family=DEFAULT_FAMILY,
        )
        return _embed(bytes(png), document)
    except ValueError as error:
        fault = BadValue(f"cannot be drawn: {error}", "export it again, as plain SVG or as PNG", "bad-art")
        raise DeckError(fault.at(None, f'"{painting.name}"')) from None


def _embed(data: bytes, document: Document) -> Object:
    with bitmap.opened(data) as image:
        if bitmap.is_plain_jpeg(image):
            return document.stream(_entries(image) | {"Filter": "/DCTDecode"}, data)
        colors, alpha = bitmap.upright_srgb(image)
        is_photo = image.format in ("JPEG", "MPO")
    entries = {"SMask": _lossless(alpha, {}, document)} if alpha else {}
    if not is_photo:
        return _lossless(colors, entries, document)
    colors.save(jpeg := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return document.stream(_entries(colors) | {"Filter": "/DCTDecode"}, jpeg.getvalue())


def _entries(image: Image.Image) -> dict[str, Object]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if image.mode == "L" else "/DeviceRGB",
    }


def _lossless(image: Image.Image, entries: dict[str, Object], document: Document) -> Object:
    """PDF reads a PNG's compressed rows as they are, and they are far smaller than plain deflate's."""
    image.save(png := io.BytesIO(), "PNG", compress_level=3)
    prediction = {"Predictor": 15, "Colors": len(image.mode), "Columns": image.width}
    entries = _entries(image) | entries | {"Filter": "/FlateDecode", "DecodeParms": prediction}
    return document.stream(entries, b"".join(_png_rows(png.getvalue())))


def _png_rows(png: bytes) -> Iterator[bytes]:
    position = 8
    while position < len(png):
        length, kind = struct.unpack_from(">I4s", png, position)
        if kind == b"IDAT":
            yield png[position + 8 : position + 8 + length]
        position += length + 12
