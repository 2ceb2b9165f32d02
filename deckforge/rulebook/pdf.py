"""Makes the book a PDF: its pages, and then the pictures on them."""

import io
from bisect import bisect
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import accumulate, chain

import pikepdf

from deckforge.deck.printing import Size
from deckforge.press.painter import POINTS_PER_MM
from deckforge.rulebook.book import Book
from deckforge.rulebook.booklet import fold
from deckforge.rulebook.long_list import LongList
from deckforge.rulebook.page_layout import LaidOutPage, PageLayout
from deckforge.rulebook.pdf_medium import PdfMedium
from deckforge.rulebook.pictures import MOST_PICTURED_CARDS, Illustration, drawings_pdf
from deckforge.templating.meter import Supplied

_PICTURE_DPI = 300
_LINES_FOR_TWO_COLUMNS = range(24, 52)


def rulebook_pdf(book: Book, sheet: Size, *, booklet: bool = False) -> bytes:
    """A booklet has two pages on each side of a sheet, in the order for folding. Raises NoPango."""
    dpi = min(_PICTURE_DPI, book.pictures.renderer.settings.dpi)
    leaf = Size(sheet.height / 2, sheet.width) if booklet else sheet
    layout, medium = PageLayout(book, dpi), PdfMedium(book)
    sections = medium.sections()
    medium.templates.meter.reset()
    html = medium.templates.run(
        "print.html",
        {
            "sections": sections,
            "columns": _columns([each for each in sections if each["level"]]),
            "listed": list(map(book.catalog.shown, medium.listed)),
            "unlisted": len(book.catalog.cards) - sum(map(len, medium.listed)),
            "night": str(book.theme.night),
            "pictured": len(book.catalog.cards) <= MOST_PICTURED_CARDS,
            "graph": book.graph(book.families) if medium.has_graph else None,
            "booklet": booklet,
            "low_ink": book.pictures.renderer.settings.low_ink,
            "sheet": sheet._asdict(),
            "leaf": leaf._asdict(),
        },
    )
    long_list = LongList(book.fonts.emoji.drawn_in(html), leaf.width, book.theme, layout)
    data, pages = layout.of(long_list.html, long_list.anchors())
    with ExitStack() as stack:
        pdf = stack.enter_context(pikepdf.open(io.BytesIO(data)))
        long_list.draw_on(pdf, pages, stack)
        _draw_pictures(pdf, pages, medium.blanks, dpi, stack)
        if booklet:
            pdf = stack.enter_context(fold(pdf, sheet.height * POINTS_PER_MM, sheet.width * POINTS_PER_MM))
        pdf.save(
            file := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
        )
    return file.getvalue()


def _columns(chapters: Sequence[Supplied]) -> list[Sequence[Supplied]]:
    """The contents, in two columns if they fit one page. CSS columns would add a third to the layout time."""
    lines = list(accumulate(1 + len(chapter["rules"]) for chapter in chapters))
    if not lines or lines[-1] not in _LINES_FOR_TWO_COLUMNS:
        return [chapters]
    half = bisect(lines, (lines[-1] + 5) / 2)
    return [chapters[:half], chapters[half:]]


def _draw_pictures(
    pdf: pikepdf.Pdf, pages: list[LaidOutPage], blanks: dict[str, Illustration], dpi: float, stack: ExitStack
) -> None:
    areas = [
        {name: page.rectangle(area) for name, area in page.anchors.items() if name in blanks}
        for page in pages
    ]
    scales: dict[Illustration, float] = {}
    for name, area in chain.from_iterable(each.items() for each in areas):
        drawn = blanks[name]
        scales[drawn] = max(scales.get(drawn, 0), area.width / POINTS_PER_MM / drawn.size.width)
    if not scales:
        return
    drawings = drawings_pdf(scales, lambda drawn: dpi * scales[drawn])
    source = stack.enter_context(pikepdf.open(io.BytesIO(drawings)))
    forms = {
        drawn: pdf.copy_foreign(page.as_form_xobject())
        for drawn, page in zip(scales, source.pages, strict=True)
    }
    for page, on_page in zip(pdf.pages, areas, strict=True):
        placed = b""
        for name, area in on_page.items():
            key = page.add_resource(forms[blanks[name]], pikepdf.Name.XObject, pikepdf.Name(f"/{name}"))
            placed += page.calc_form_xobject_placement(
                forms[blanks[name]],
                key,
                area,
                invert_transformations=True,
                allow_shrink=True,
                allow_expand=True,
            )
        if placed:
            page.contents_add(b"q\n", prepend=True)
            page.contents_add(b"\nQ\n" + placed)
