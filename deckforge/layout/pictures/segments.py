"""Takes picture files apart, to keep some of their parts without compressing the pixels again.

Pillow can drop metadata only by saving anew, which costs a JPEG or a WebP some of its quality.
"""

import re
import struct
import zlib
from collections.abc import Collection, Iterator
from typing import NamedTuple

JPEG_START = b"\xff\xd8\xff"
PNG_START = b"\x89PNG\r\n\x1a\n"
GIF_STARTS = (b"GIF87a", b"GIF89a")

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # Those left out have no length.
_JFIF, _ADOBE, _SCAN, _END, _COMMENT = 0xE0, 0xEE, 0xDA, 0xD9, 0xFE
_WEBP_PIXELS = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF")
_WEBP_METADATA_FLAGS, _WEBP_ANIMATION_FLAG = 0b101100, 0b10
_GIF_FRAME, _GIF_EXTENSION = b",", b"!"
_GIF_SHOWN = (
    _GIF_FRAME,
    b"!\xf9",
    b"!\xff\x0bNETSCAPE2.0",
    b"!\xff\x0bANIMEXTS1.0",
)  # With timing and looping.


class FileChunk(NamedTuple):
    kind: bytes
    whole: memoryview
    """With its length, kind and checksum."""

    @property
    def body(self) -> memoryview:
        return self.whole[8:-4]

    @property
    def is_sound(self) -> bool:
        return zlib.crc32(self.whole[4:-4]) == int.from_bytes(self.whole[-4:])


def png_chunks(data: bytes) -> Iterator[FileChunk]:
    position, kind = len(PNG_START), b""
    while position + 8 <= len(data) and kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, position)
        yield FileChunk(kind, memoryview(data)[position : position + length + 12])
        position += length + 12


def png_with(data: bytes, extras: Collection[bytes]) -> bytes:
    """Its still picture, after those of these chunks that are sound."""
    before, pixels = bytearray(PNG_START), bytearray()
    for chunk in png_chunks(data):
        if chunk.kind in (b"IDAT", b"IEND"):
            pixels += chunk.whole
        elif chunk.kind in (b"IHDR", b"PLTE", b"tRNS") or (chunk.kind in extras and chunk.is_sound):
            before += chunk.whole
    return b"".join((before, pixels))


def is_animated(data: bytes) -> bool:
    """Of a PNG or WebP file."""
    if data.startswith(PNG_START):
        return any(chunk.kind == b"acTL" for chunk in png_chunks(data))
    return data[8:16] == b"WEBPVP8X" and bool(int.from_bytes(data[20:21]) & _WEBP_ANIMATION_FLAG)


def bare(data: bytes) -> bytes:
    """A JPEG, PNG, GIF or WebP file with only its pixels."""
    if data.startswith(GIF_STARTS):
        return _bare_gif(data)
    if data.startswith(JPEG_START):
        return _bare_jpeg(data)
    return _bare_png(data) if data.startswith(PNG_START) else _bare_webp(data)


def _bare_png(data: bytes) -> bytes:
    kept = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"sRGB", b"gAMA", b"cHRM", b"acTL", b"fcTL", b"fdAT")
    return b"".join((PNG_START, *(chunk.whole for chunk in png_chunks(data) if chunk.kind in kept)))


def _bare_jpeg(data: bytes) -> bytes:
    """Without comments, application data, or the further pictures and videos that follow its end."""
    parts, position, is_scanning = [data[:2]], 2, False
    while marker := _JPEG_MARKER.search(data, position):
        start, kind = marker.start(), marker[0][1]
        if is_scanning:
            parts.append(data[position:start])
        if kind == _END:
            return b"".join((*parts, marker[0]))
        position = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        body, is_scanning = data[start + 4 : position], kind == _SCAN
        # These two say how the colours are coded.
        if kind == _JFIF and body.startswith(b"JFIF\0") and len(body) >= 12:
            parts += (marker[0], b"\0\x10", body[:12], b"\0\0")
        elif kind == _ADOBE and body.startswith(b"Adobe") and len(body) >= 12:
            parts += (marker[0], b"\0\x0e", body[:12])
        elif not _JFIF <= kind <= _COMMENT:
            parts.append(data[start:position])
    return b"".join((*parts, data[position:] if is_scanning else b""))


def _bare_gif(data: bytes) -> bytes:
    def palette_length(flags_at: int) -> int:
        flags = int.from_bytes(data[flags_at : flags_at + 1])
        return 6 << (flags & 7) if flags & 0x80 else 0

    position = 13 + palette_length(10)
    kept = bytearray(data[:position])
    while (kind := data[position : position + 1]) not in (b";", b""):
        if kind not in (_GIF_FRAME, _GIF_EXTENSION):  # Some programs leave a stray byte between blocks.
            position += 1
            continue
        start = position
        position += 11 + palette_length(start + 9) if kind == _GIF_FRAME else 2
        while position < len(data) and data[position]:
            position += 1 + data[position]
        position += 1
        if data.startswith(_GIF_SHOWN, start):
            kept += data[start:position]
    return bytes(kept + kind)


def _bare_webp(data: bytes) -> bytes:
    body, position = bytearray(b"WEBP"), 12
    while position + 8 <= len(data):
        kind, length = struct.unpack_from("<4sI", data, position)
        chunk = bytearray(data[position : position + 8 + length + length % 2])
        if kind == b"VP8X" and len(chunk) > 8:
            chunk[8] &= ~_WEBP_METADATA_FLAGS
        if kind in _WEBP_PIXELS:
            body += chunk
        position += len(chunk)
    return b"RIFF" + struct.pack("<I", len(body)) + body
