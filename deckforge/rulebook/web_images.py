"""Rasterises pictures for the site from a PDF of them, so that they look as they print."""

import io
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import starmap
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from deckforge.deck.model import Card
from deckforge.deck.printing import Size
from deckforge.files.cache import Parts, current_cache
from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.color import Color
from deckforge.layout.display.fingerprint import Fingerprinter
from deckforge.press import images
from deckforge.press.picture_needs import PictureNeed, PictureNeeds
from deckforge.press.raster import page_image
from deckforge.rulebook.pictures import Illustration, Illustrations, drawings_pdf

_LARGE, _MODEST, _SMALL = 840, 480, 380
_MOST_LARGE_PICTURES = 2_000
_CARDS_AT_ONCE = 250  # Bounds the PDF that is held in memory.
_ENCODERS = 2
_DETAIL = 1.5  # Pixels of art for each of the result, as scaling twice to one size would soften it.
_PREVIEW = (1200, 630)


class CardImages(NamedTuple):
    large: bytes
    small: bytes


def longer_side(pictures: Illustrations, size: str) -> int:
    """Of a card, in pixels. A very large deck gets smaller pictures, or its site would run to gigabytes."""
    if len(pictures.cards) > _MOST_LARGE_PICTURES:
        return _SMALL if size == "small" else _MODEST
    if size == "small":  # Exactly half is a little heavier, and far quicker to make.
        return _SMALL if len(pictures.cards) <= _CARDS_AT_ONCE else _LARGE // 2
    return _LARGE


def pixels(size: Size, longest: int) -> tuple[int, int]:
    scale = longest / max(size)
    return max(round(size.width * scale), 1), max(round(size.height * scale), 1)


def card_images(pictures: Illustrations, cards: Sequence[Card]) -> Iterator[CardImages]:
    effort = 1 if len(cards) <= _CARDS_AT_ONCE else 0  # The least is far quicker, for files a third larger.

    large, small = longer_side(pictures, "large"), longer_side(pictures, "small")

    def encode(image: Image.Image) -> Parts:
        if large == 2 * small:
            shrunk = image.reduce(2)
        else:
            shrunk = image.resize(pixels(Size(*image.size), small), Image.Resampling.BICUBIC)
        return (
            _encoded(image, "WEBP", quality=80, method=effort),
            _encoded(shrunk, "WEBP", quality=60, method=2),
        )

    for first in range(0, len(cards), _CARDS_AT_ONCE):
        faces = [pictures.card(card) for card in cards[first : first + _CARDS_AT_ONCE]]
        yield from starmap(CardImages, _files(faces, large, _DETAIL, encode, ("card", small, effort)))


def transparent_image(drawn: Illustration, longest: int) -> bytes:
    return _file(drawn, longest, lambda image: _encoded(image, "WEBP", quality=70, method=2), "transparent")


def ink_mask(in_black: Illustration, in_white: Illustration, longest: int) -> bytes:
    """Opaque where the two differ, which is where an icon shows the colour of its text."""
    files = (_file(each, longest, partial(_encoded, kind="PNG"), "plain") for each in (in_black, in_white))
    dark, light = (Image.open(io.BytesIO(file)) for file in files)
    mask = Image.new("RGBA", dark.size)
    mask.putalpha(ImageChops.multiply(ImageChops.difference(dark, light).convert("L"), light.getchannel("A")))
    return _encoded(mask, "WEBP", quality=70, method=2)


def link_preview(drawn: Illustration, ground: Color) -> bytes:
    """JPEG, which every site that shows previews can read."""
    width, height = _PREVIEW
    scale = 0.9 * min(width / drawn.size.width, height / drawn.size.height)

    def encode(image: Image.Image) -> bytes:
        canvas = Image.new("RGB", _PREVIEW, tuple(round(255 * part) for part in ground[:3]))
        canvas.paste(image, ((width - image.width) // 2, (height - image.height) // 2), image)
        return _encoded(canvas, "JPEG", quality=85)

    return _file(drawn, round(max(drawn.size) * scale), encode, ("preview", ground))


def _file(drawn: Illustration, longest: int, encode: Callable[[Image.Image], bytes], recipe: object) -> bytes:
    def halve(image: Image.Image) -> Parts:
        return (encode(image.resize(pixels(drawn.size, longest), Image.Resampling.BOX)),)

    # pdfium draws no line thinner than a pixel, which would blot fine work in a picture of a whole table.
    ((data,),) = _files([drawn], 2 * longest, _DETAIL / 2, halve, recipe)
    return data


def _files(
    drawings: Sequence[Illustration],
    longest: int,
    detail: float,
    encode: Callable[[Image.Image], Parts],
    recipe: object,
) -> Iterator[Parts]:
    """Draws only those that the cache lacks. `recipe` must tell this `encode` from any other."""

    def dpi(drawn: Illustration) -> float:
        return detail * longest / max(drawn.size) * 25.4

    cache = current_cache()
    names, needs = _names(drawings, dpi)
    keys = [cache.key(name, longest, recipe) for name in names]
    files = {key: parts for key in dict.fromkeys(keys) if (parts := cache.recall(key))}
    missing = {key: drawn for key, drawn in zip(keys, drawings, strict=True) if key not in files}
    with images.not_for_reuse():
        pdf = drawings_pdf(missing.values(), dpi, needs) if missing else b""
    with closing(_rendered(pdf, missing.values(), longest, encode)) as rendered:
        for key in keys:
            if key not in files:
                files[key] = next(rendered)
            cache.keep(key, files[key])
            yield files[key]


def _names(
    drawings: Sequence[Illustration], dpi: Callable[[Illustration], float]
) -> tuple[list[str], dict[Artwork, PictureNeed]]:
    """A name for the pixels of each, and what they need of their art between them.

    Art is scaled once for all of them, so how the others use it is part of each one's name.
    """
    fingerprinter, needs, art_of = Fingerprinter(), dict[Artwork, PictureNeed](), []
    for drawn in drawings:
        (own := PictureNeeds(dpi(drawn))).note(drawn.items)
        needs |= {
            art: need.joined(needs[art]) if needs.get(art, need) != need else need
            for art, need in own.items()
        }
        art_of.append(list(own))
    scaled = {art: (need, images.made_so_far(art, fingerprinter)) for art, need in needs.items()}
    names = [
        fingerprinter.of(drawn.items, drawn.size, drawn.is_opaque, [scaled[each] for each in art])
        for drawn, art in zip(drawings, art_of, strict=True)
    ]
    return names, needs


def _rendered(
    pdf: bytes, drawings: Iterable[Illustration], longest: int, encode: Callable[[Image.Image], Parts]
) -> Generator[Parts, None, None]:
    # pdfium works on one thread only, but Pillow encodes without holding Python's lock.
    with pypdfium2.PdfDocument(pdf) as document, ThreadPoolExecutor(_ENCODERS) as pool:
        waiting: deque[Future[Parts]] = deque()
        for index, drawn in enumerate(drawings):
            mode = "RGBX" if drawn.is_opaque else "RGBA"
            waiting.append(
                pool.submit(encode, page_image(document, index, pixels(drawn.size, longest), mode))
            )
            if len(waiting) > 2 * _ENCODERS:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
