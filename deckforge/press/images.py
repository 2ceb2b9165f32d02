"""Embeds pixels: a deck's bitmaps, and the SVGs that cannot be drawn as vectors."""

import hashlib
import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from deckforge import limits
from deckforge.files.cache import Cache, current_cache
from deckforge.findings.finding import reported_at
from deckforge.layout.display.artwork import Artwork, Bitmap, Painting
from deckforge.layout.display.color import Color
from deckforge.layout.display.fingerprint import Fingerprinter
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Picture
from deckforge.layout.pictures import segments
from deckforge.press import paintings, scaling
from deckforge.press.document import Document, Object, number
from deckforge.press.picture_needs import WHOLE, PictureNeed
from deckforge.press.scaling import Raster

_RECENT_BYTES, _RECENT_PICTURES = 64 * limits.MEGABYTE, 256

_made: ContextVar[dict[str, dict[Color, Raster]]] = ContextVar("made")
_may_add: ContextVar[bool] = ContextVar("may_add", default=True)
_recent: dict[tuple[str, Color, PictureNeed], Raster] = {}
"""For `preview`, which reads the deck anew after each change, and wants the same pictures again."""
_recent_lock = threading.Lock()


@contextmanager
def reusing_pictures() -> Iterator[None]:
    """Later documents get their pictures from earlier ones, so that each is decoded or rasterised once."""
    token = _made.set({})
    try:
        yield
    finally:
        _made.reset(token)


@contextmanager
def not_for_reuse() -> Iterator[None]:
    """For a document that a later build may skip: what follows must not depend on whether it was made."""
    token = _may_add.set(False)
    try:
        yield
    finally:
        _may_add.reset(token)


def made_so_far(artwork: Artwork, fingerprinter: Fingerprinter) -> list[tuple[Color, str]]:
    """Stands for the pixels that earlier documents have of it, from which the next one's may be scaled."""
    made = _made.get({}).get(_look(artwork, fingerprinter), {})
    return [(color, _digest(raster)) for color, raster in made.items()]


def embed(artwork: Artwork, color: Color, need: PictureNeed, document: Document) -> Object:
    """An object that draws the picture in the unit square."""
    with reported_at(None, f'"{artwork.name}"'):
        raster = _raster(artwork, color, need)
    mask = {"SMask": _image(raster.alpha, raster.size, "L", {}, document)} if raster.alpha else {}
    image = _image(raster.colors, raster.size, raster.mode, mask, document)
    if (part := raster.part) == WHOLE:
        return image
    placing = " ".join(number(each, 7) for each in (part.width, 0, 0, part.height, part.x, 1 - part.bottom))
    form = {"Type": "/XObject", "Subtype": "/Form", "BBox": (0, 0, 1, 1)}
    resources = {"XObject": {"Part": document.add(image)}}
    return document.stream(form | {"Resources": resources}, f"{placing} cm /Part Do".encode())


def _raster(artwork: Artwork, color: Color, need: PictureNeed) -> Raster:
    if isinstance(artwork, Bitmap):
        need = PictureNeed(need.part, min(need.across, artwork.width), min(need.down, artwork.height))
    else:
        need = paintings.within_limit(need)
    look = _look(artwork, Fingerprinter())
    made = _made.get({}).setdefault(look, {})
    if (larger := made.get(color)) and larger.meets(need):
        return _cached((_digest(larger), need), larger.size, lambda: scaling.from_raster(larger, need))
    key, size = (look, color, need), (artwork.width, artwork.height)
    raster = _cached(key, size, lambda: _recent.get(key) or _from_source(artwork, color, need))
    if _may_add.get():
        made[color] = raster
    _remember(key, raster)
    return raster


def _look(artwork: Artwork, fingerprinter: Fingerprinter) -> str:
    return fingerprinter.of([Picture(artwork, WHOLE)], artwork.width, artwork.height)


def _digest(raster: Raster) -> str:
    return hashlib.sha256(b"".join(_as_parts(raster))).hexdigest()


def _as_parts(raster: Raster) -> tuple[bytes, ...]:
    return json.dumps(raster[:3]).encode(), raster.colors, raster.alpha or b""


def _cached(inputs: object, size_before: tuple[float, float], make: Callable[[], Raster]) -> Raster:
    cache = current_cache() if _may_add.get() else Cache()
    if parts := cache.recall(key := cache.key("raster", inputs)):
        cache.keep(key, parts)
        part, (width, height), mode = json.loads(parts[0])
        return Raster(Box(*part), (width, height), mode, parts[1], parts[2] or None)
    raster = make()
    if raster.size != size_before or not raster.colors.startswith(segments.JPEG_START):
        cache.keep(key, _as_parts(raster))  # A JPEG that kept its size was only copied.
    return raster


def _from_source(artwork: Artwork, color: Color, need: PictureNeed) -> Raster:
    if isinstance(artwork, Bitmap):
        return scaling.from_file(artwork.read(), (artwork.width, artwork.height), need)
    assert isinstance(artwork, Painting)
    png = paintings.painted(artwork, color, need)
    return scaling.from_painted(png, need.part, may_be_photo=bool(artwork.bitmaps))


def _remember(key: tuple[str, Color, PictureNeed], raster: Raster) -> None:
    with _recent_lock:
        _recent.pop(key, None)
        _recent[key] = raster
        while (
            len(_recent) > _RECENT_PICTURES or sum(each.weight for each in _recent.values()) > _RECENT_BYTES
        ):
            del _recent[next(iter(_recent))]


def _image(
    file: bytes, size: tuple[int, int], mode: str, more: dict[str, Object], document: Document
) -> Object:
    entries = more | {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": size[0],
        "Height": size[1],
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if mode == "L" else "/DeviceRGB",
    }
    if file.startswith(segments.JPEG_START):
        return document.stream(entries | {"Filter": "/DCTDecode"}, file)
    # PDF reads a PNG's compressed rows as they are, and they are far smaller than plain deflate's.
    entries |= {
        "Filter": "/FlateDecode",
        "DecodeParms": {"Predictor": 15, "Colors": len(mode), "Columns": size[0]},
    }
    return document.stream(
        entries, b"".join(each.body for each in segments.png_chunks(file) if each.kind == b"IDAT")
    )
