"""Rasterises pictures for the site from a PDF of them, so that they look as they print."""

import io
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from deckforge.deck.model import Card
from deckforge.deck.printing import Size
from deckforge.layout.display.color import Color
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
    if size == "small":
        return _SMALL
    return _LARGE if len(pictures.cards) <= _MOST_LARGE_PICTURES else _MODEST


def pixels(size: Size, longest: int) -> tuple[int, int]:
    scale = longest / max(size)
    return max(round(size.width * scale), 1), max(round(size.height * scale), 1)


def card_images(pictures: Illustrations, cards: Sequence[Card]) -> Iterator[CardImages]:
    effort = 1 if len(cards) <= _CARDS_AT_ONCE else 0  # The least is far quicker, for files a third larger.

    def encode(image: Image.Image) -> CardImages:
        small = image.resize(pixels(Size(*image.size), _SMALL), Image.Resampling.BICUBIC)
        return CardImages(
            _encoded(image, "WEBP", quality=80, method=effort), _encoded(small, "WEBP", quality=60, method=2)
        )

    # pdfium works on one thread only, but Pillow encodes without holding Python's lock.
    with ThreadPoolExecutor(_ENCODERS) as pool:
        waiting: deque[Future[CardImages]] = deque()
        for first in range(0, len(cards), _CARDS_AT_ONCE):
            faces = [pictures.card(card) for card in cards[first : first + _CARDS_AT_ONCE]]
            for image in _rendered(faces, longer_side(pictures, "large")):
                waiting.append(pool.submit(encode, image))
                if len(waiting) > 2 * _ENCODERS:
                    yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def transparent_image(drawn: Illustration, longest: int) -> bytes:
    return _encoded(_image(drawn, longest), "WEBP", quality=70, method=2)


def ink_mask(in_black: Illustration, in_white: Illustration, longest: int) -> bytes:
    """Opaque where the two differ, which is where an icon shows the colour of its text."""
    dark, light = _image(in_black, longest), _image(in_white, longest)
    mask = Image.new("RGBA", dark.size)
    mask.putalpha(ImageChops.multiply(ImageChops.difference(dark, light).convert("L"), light.getchannel("A")))
    return _encoded(mask, "WEBP", quality=70, method=2)


def link_preview(drawn: Illustration, ground: Color) -> bytes:
    """JPEG, which every site that shows previews can read."""
    width, height = _PREVIEW
    scale = 0.9 * min(width / drawn.size.width, height / drawn.size.height)
    image = _image(drawn, round(max(drawn.size) * scale))
    canvas = Image.new("RGB", _PREVIEW, tuple(round(255 * part) for part in ground[:3]))
    canvas.paste(image, ((width - image.width) // 2, (height - image.height) // 2), image)
    return _encoded(canvas, "JPEG", quality=85)


def _image(drawn: Illustration, longest: int) -> Image.Image:
    # pdfium draws no line thinner than a pixel, which would blot fine work in a picture of a whole table.
    (image,) = _rendered([drawn], 2 * longest, detail=_DETAIL / 2)
    return image.resize(pixels(drawn.size, longest), Image.Resampling.BOX)


def _rendered(
    drawings: Sequence[Illustration], longest: int, detail: float = _DETAIL
) -> Iterator[Image.Image]:
    pdf = drawings_pdf(drawings, lambda drawn: detail * longest / max(drawn.size) * 25.4)
    with pypdfium2.PdfDocument(pdf) as document:
        for page, drawn in zip(document, drawings, strict=True):
            background = (255, 255, 255, 255 * drawn.is_opaque)
            image = page.render(scale=longest / max(page.get_size()), fill_color=background).to_pil()
            yield image.convert("RGB" if drawn.is_opaque else "RGBA").crop(
                (0, 0, *pixels(drawn.size, longest))
            )
            page.close()


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
