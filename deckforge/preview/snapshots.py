"""Pictures of faces and pages, made only when asked for, and kept by name."""

import hashlib
import io
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import pypdfium2

from deckforge.deck.printing import Size
from deckforge.layout.renderer import Face
from deckforge.press import raster
from deckforge.press.painter import POINTS_PER_MM
from deckforge.press.single_cards import CardPages, with_bleed

_PAGE_DPI = 130
_LONGEST_SIDE = 2000  # pixels
_PICTURES_KEPT = 600


class Page(NamedTuple):
    picture: str
    size: Size


class _Unrendered(NamedTuple):
    document: Callable[[], Any]
    page: int
    pixels: raster.Pixels


class Snapshots:
    def __init__(self) -> None:
        self._faces: OrderedDict[str, _Unrendered | bytes] = OrderedDict()
        self._pages: dict[str, dict[str, _Unrendered]] = {}

    def add_faces(self, faces: Sequence[tuple[str, Face, float]], dpi: int) -> None:
        """Each with its name and its bleed. They share one PDF, so that fonts are embedded once."""
        pages = CardPages(dpi=1.5 * dpi)
        document = cache(lambda: pypdfium2.PdfDocument(pages.document.finish()))
        for name, face, bleed in faces:
            if not isinstance(self._faces.get(name), bytes):
                page = with_bleed(face.size, bleed)
                self._faces[name] = _Unrendered(
                    document, pages.page_of(face.items, face.size, page), _pixels(page, dpi)
                )
            self._faces.move_to_end(name)
        pages.painter.resources.needs.round_up()
        while len(self._faces) > max(_PICTURES_KEPT, len(faces)):
            self._faces.popitem(last=False)

    def add_document(self, purpose: str, pdf: bytes) -> list[Page]:
        """It replaces the last one of that purpose."""
        document, digest = pypdfium2.PdfDocument(pdf), hashlib.sha256(pdf).hexdigest()[:24]
        sizes = [
            Size(*(side / POINTS_PER_MM for side in document.get_page_size(n))) for n in range(len(document))
        ]
        pages = [Page(f"{digest}-{index}", size) for index, size in enumerate(sizes)]
        self._pages[purpose] = {
            page.picture: _Unrendered(lambda: document, index, _pixels(page.size, _PAGE_DPI))
            for index, page in enumerate(pages)
        }
        return pages

    def jpeg(self, name: str) -> bytes | None:
        if isinstance(face := self._faces.get(name), _Unrendered):
            self._faces[name] = face = _render(face)
        return face or next((_render(pages[name]) for pages in self._pages.values() if name in pages), None)


def _pixels(size: Size, dpi: float) -> raster.Pixels:
    return raster.pixels_for(size, min(dpi, _LONGEST_SIDE / max(size) * 25.4))


def _render(promised: _Unrendered) -> bytes:
    """As JPEG, which takes a quarter of the time of PNG."""
    image = raster.page_image(promised.document(), promised.page, promised.pixels)
    raster.save_image(image, file := io.BytesIO(), jpeg=True)
    return file.getvalue()
