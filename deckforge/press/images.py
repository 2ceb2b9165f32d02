"""Embeds pixels: a deck's bitmaps, and the SVGs that cannot be drawn as vectors."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from deckforge import limits
from deckforge.findings.finding import reported_at
from deckforge.layout.display.artwork import Artwork, Bitmap, Painting
from deckforge.layout.display.color import Color
from deckforge.layout.display.fingerprint import Fingerprinter
from deckforge.layout.display.items import Picture
from deckforge.layout.pictures import segments
from deckforge.press import paintings, scaling
from deckforge.press.document import Document, Object, number
from deckforge.press.picture_needs import WHOLE, PictureNeed
from deckforge.press.scaling import Raster

_RECENT_BYTES, _RECENT_PICTURES = 64 * limits.MEGABYTE, 256

_made: ContextVar[dict[str, Raster]] = ContextVar("made")
_recent: dict[tuple[str, PictureNeed], Raster] = {}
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
    made, look = _made.get({}), Fingerprinter().of([Picture(artwork, WHOLE, color)])
    if look in made and made[look].meets(need):
        return scaling.from_raster(made[look], need)
    made[look] = raster = _recent.get((look, need)) or _from_source(artwork, color, need)
    _remember((look, need), raster)
    return raster


def _from_source(artwork: Artwork, color: Color, need: PictureNeed) -> Raster:
    if isinstance(artwork, Bitmap):
        return scaling.from_file(artwork.read(), (artwork.width, artwork.height), need)
    assert isinstance(artwork, Painting)
    png = paintings.painted(artwork, color, need)
    return scaling.from_painted(png, need.part, may_be_photo=bool(artwork.bitmaps))


def _remember(key: tuple[str, PictureNeed], raster: Raster) -> None:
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
