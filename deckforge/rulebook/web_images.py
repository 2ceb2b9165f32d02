"""Rasterises pictures for the site from a PDF of them, so that they look as they print."""

import io
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import pypdfium2
from PIL import Image

from deckforge.deck.model import Card
from deckforge.deck.printing import Size
from deckforge.press.single_cards import card_pages
from deckforge.rulebook.pictures import Drawn, Pictures

LARGE, SMALL = 840, 380
"""A card's longer side, in pixels."""
_CARDS_AT_ONCE = 250  # Bounds the PDF that is held in memory.
_ENCODERS = 2
_PREVIEW = (1200, 630)
_NIGHT = (20, 27, 52)


class CardImages(NamedTuple):
    large: bytes
    small: bytes


def pixels(size: Size, longest: int) -> tuple[int, int]:
    scale = longest / max(size)
    return max(round(size.width * scale), 1), max(round(size.height * scale), 1)


def card_images(pictures: Pictures, cards: Sequence[Card]) -> Iterator[CardImages]:
    size = pictures.renderer.settings.card

    def encode(image: Image.Image) -> CardImages:
        small = image.resize(pixels(size, SMALL), Image.Resampling.BICUBIC)
        return CardImages(
            _encoded(image, "WEBP", quality=80, method=1), _encoded(small, "WEBP", quality=60, method=2)
        )

    # pdfium works on one thread only, but Pillow encodes without holding Python's lock.
    with ThreadPoolExecutor(_ENCODERS) as pool:
        waiting: deque[Future[CardImages]] = deque()
        for first in range(0, len(cards), _CARDS_AT_ONCE):
            faces = (pictures.card(card).items for card in cards[first : first + _CARDS_AT_ONCE])
            for image in _rendered(card_pages(faces, size), pixels(size, LARGE), opaque=True):
                waiting.append(pool.submit(encode, image))
                if len(waiting) > 2 * _ENCODERS:
                    yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def transparent_image(drawn: Drawn, longest: int) -> bytes:
    return _encoded(_image(drawn, pixels(drawn.size, longest)), "WEBP", quality=70, method=2)


def link_preview(drawn: Drawn) -> bytes:
    """JPEG, which every site that shows previews can read."""
    width, height = _PREVIEW
    scale = 0.9 * min(width / drawn.size.width, height / drawn.size.height)
    image = _image(drawn, pixels(drawn.size, round(max(drawn.size) * scale)))
    canvas = Image.new("RGB", _PREVIEW, _NIGHT)
    canvas.paste(image, ((width - image.width) // 2, (height - image.height) // 2), image)
    return _encoded(canvas, "JPEG", quality=85)


def _image(drawn: Drawn, size: tuple[int, int]) -> Image.Image:
    (image,) = _rendered(card_pages([drawn.items], drawn.size), size, opaque=False)
    return image


def _rendered(pdf: bytes, size: tuple[int, int], *, opaque: bool) -> Iterator[Image.Image]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            scale = max(size) / max(page.get_size())
            image = page.render(scale=scale, fill_color=(255, 255, 255, 255 * opaque)).to_pil()
            yield image.convert("RGB" if opaque else "RGBA").crop((0, 0, *size))
            page.close()


def _encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
