"""One card a page, and pictures made from those pages, so that every output looks like the print."""

from collections.abc import Iterable, Iterator

from PIL import Image

from deckforge.deck.printing import Size
from deckforge.layout.display import Item
from deckforge.layout.geometry import Matrix
from deckforge.press.document import Document
from deckforge.press.painter import POINTS_PER_MM, Painter, Resources


def card_pages(faces: Iterable[Iterable[Item]], size: Size, bleed: float = 0, title: str = "") -> bytes:
    document = Document(title)
    painter = Painter(Resources(document))
    width, height = size.width + 2 * bleed, size.height + 2 * bleed
    origin = painter.transform(Matrix.shift(bleed, bleed - height))
    for items in faces:
        document.add_page(width * POINTS_PER_MM, height * POINTS_PER_MM, origin + painter.paint(items))
    return document.finish()


def page_images(pdf: bytes, dpi: float) -> Iterator[Image.Image]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            # Just under the true scale, as pdfium rounds 750.0001 pixels up to 751.
            yield page.render(scale=dpi / 72 * (1 - 1e-6)).to_pil().convert("RGB")
