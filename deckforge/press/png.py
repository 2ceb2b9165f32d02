"""Writes PNG files quickly (https://www.w3.org/TR/png-3/).

Pillow tries several filters on every row, which takes longer than rendering the card. This uses one.
"""

import struct
import zlib

from PIL import Image, ImageChops

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_FILTER_UP = 2
_BAND_BYTES = 256 * 1024  # Filtered a band at a time, which stays in the processor's cache.


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    """`image` is RGB or RGBA."""
    compressor, rows = zlib.compressobj(2), max(_BAND_BYTES // (3 * image.width), 1)
    bands = (_filtered(image, top, min(top + rows, image.height)) for top in range(0, image.height, rows))
    per_metre = round(dpi / 0.0254)
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", *image.size, 8, _COLOR_TYPES[image.mode])),
        _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        _chunk(b"IDAT", b"".join([*map(compressor.compress, bands), compressor.flush()])),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _filtered(image: Image.Image, top: int, bottom: int) -> bytes:
    """Each row as the filter's number, then its difference from the row above. Above the first lie zeros."""
    length, rows = image.width * len(image.mode), bottom - top
    samples = image.crop((0, top - 1, image.width, bottom)).tobytes()
    above, own = (
        Image.frombuffer("L", (length, rows), part) for part in (samples[:-length], samples[length:])
    )
    band = Image.new("L", (1 + length, rows), _FILTER_UP)
    band.paste(ImageChops.subtract_modulo(own, above), (1, 0))
    return band.tobytes()


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib.crc32(data, zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(data)), kind, data, struct.pack(">I", checksum)))
