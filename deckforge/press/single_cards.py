"""One card a page, and pictures made from those pages, so that every output looks like the print."""

from collections.abc import Iterable, Iterator

from PIL import Image

from deckforge.deck.printing import DEFAULT_DPI, Size
from deckforge.layout.display.geometry import Matrix
from deckforge.layout.display.items import Item
from deckforge.press.document import Document
from deckforge.press.painter import POINTS_PER_MM, Painter
from deckforge.press.resources import Resources


class CardPages:
    """A document whose pages each hold one face, with its trim in the middle."""

    def __init__(self, title: str = "", dpi: float = DEFAULT_DPI) -> None:
        self.document = Document(title)
        self.painter = Painter(Resources(self.document, dpi))
        self.count = 0
        self._numbers: dict[tuple[str, Size], int] = {}

    def placed(self, content: str, trim: Size, page: Size) -> str:
        across, down = (page.width - trim.width) / 2, (page.height - trim.height) / 2
        return self.painter.transform(Matrix.shift(across, down - page.height)) + content

    def add(self, content: str, page: Size) -> int:
        self.document.count_drawing(content)
        self.document.add_page(page.width * POINTS_PER_MM, page.height * POINTS_PER_MM, content)
        self.count += 1
        return self.count - 1

    def page_of(self, items: Iterable[Item], trim: Size, page: Size) -> int:
        """The index of the page that shows this face. Faces that look the same share one."""
        key = (self.placed(self.painter.paint(items), trim, page), page)
        if key not in self._numbers:
            self._numbers[key] = self.add(*key)
        return self._numbers[key]


def with_bleed(size: Size, bleed: float) -> Size:
    return Size(size.width + 2 * bleed, size.height + 2 * bleed)


def card_pages(faces: Iterable[Iterable[Item]], size: Size) -> bytes:
    pages = CardPages()
    for items in faces:
        pages.add(pages.placed(pages.painter.paint(items), size, size), size)
    return pages.document.finish()


def page_images(pdf: bytes, dpi: float) -> Iterator[Image.Image]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            # Just under the true scale, as pdfium rounds 750.0001 pixels up to 751.
            yield page.render(scale=dpi / 72 * (1 - 1e-6)).to_pil().convert("RGB")
