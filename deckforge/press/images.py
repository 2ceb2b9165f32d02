"""Embeds pixels: a deck's bitmaps, and the SVGs that cannot be drawn as vectors."""

import threading
from weakref import WeakKeyDictionary

from deckforge.deck import limits
from deckforge.deck.findings import BadValue, DeckError
from deckforge.layout.color import Color
from deckforge.layout.display import Picture
from deckforge.layout.fingerprint import Fingerprinter
from deckforge.layout.pictures import segments
from deckforge.layout.pictures.model import Artwork, Bitmap, Painting
from deckforge.press import paintings, scaling
from deckforge.press.document import Document, Object, number
from deckforge.press.picture_needs import WHOLE, Need
from deckforge.press.scaling import Raster

_RECENT_BYTES = 64 * limits.MEGABYTE

_made: WeakKeyDictionary[Artwork, dict[Color, Raster]] = WeakKeyDictionary()
"""From which the later documents of a build get theirs, so that each file is decoded or rasterised once."""
_recent: dict[tuple[str, Need], Raster] = {}
"""By content, since `preview` reads the deck anew after each change."""
_recent_lock = threading.Lock()


def embed(artwork: Artwork, color: Color, need: Need, document: Document) -> Object:
    """An object that draws the picture in the unit square."""
    try:
        raster = _raster(artwork, color, need)
    except BadValue as fault:
        raise DeckError(fault.at(None, f'"{artwork.name}"')) from None
    mask = {"SMask": _image(raster.alpha, raster.size, "L", {}, document)} if raster.alpha else {}
    image = _image(raster.colors, raster.size, raster.mode, mask, document)
    if (part := raster.part) == WHOLE:
        return image
    placing = " ".join(number(each, 7) for each in (part.width, 0, 0, part.height, part.x, 1 - part.bottom))
    form = {"Type": "/XObject", "Subtype": "/Form", "BBox": (0, 0, 1, 1)}
    resources = {"XObject": {"Part": document.add(image)}}
    return document.stream(form | {"Resources": resources}, f"{placing} cm /Part Do".encode())


def _raster(artwork: Artwork, color: Color, need: Need) -> Raster:
    if isinstance(artwork, Bitmap):
        need = Need(need.part, min(need.across, artwork.width), min(need.down, artwork.height))
    else:
        need = paintings.within_limit(need)
    made = _made.setdefault(artwork, {})
    if color in made and made[color].meets(need):
        return scaling.from_raster(made[color], need)
    key = Fingerprinter().of([Picture(artwork, WHOLE, color)]), need
    made[color] = raster = _recent.get(key) or _from_source(artwork, color, need)
    _remember(key, raster)
    return raster


def _from_source(artwork: Artwork, color: Color, need: Need) -> Raster:
    if isinstance(artwork, Bitmap):
        return scaling.from_file(artwork.read(), (artwork.width, artwork.height), need)
    assert isinstance(artwork, Painting)
    png = paintings.painted(artwork, color, need)
    return scaling.from_painted(png, need.part, may_be_photo=bool(artwork.bitmaps))


def _remember(key: tuple[str, Need], raster: Raster) -> None:
    with _recent_lock:
        _recent.pop(key, None)
        _recent[key] = raster
        while (
            len(_recent) > 256
            or sum(len(each.colors) + len(each.alpha or b"") for each in _recent.values()) > _RECENT_BYTES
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
