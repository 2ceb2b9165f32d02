"""Sets the book as a PDF with WeasyPrint."""

import io
import os
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import accumulate, chain
from typing import Any
from urllib.parse import unquote

import pikepdf

from deckforge.deck.printing import Size
from deckforge.findings.finding import BadValue, DeckError
from deckforge.findings.shortages import shortages_explained
from deckforge.press.painter import POINTS_PER_MM
from deckforge.rulebook.bare_assets import without_metadata
from deckforge.rulebook.book import Book
from deckforge.rulebook.booklet import fold
from deckforge.rulebook.pango import load_weasyprint
from deckforge.rulebook.pdf_medium import PdfMedium
from deckforge.rulebook.pictures import MOST_PICTURED_CARDS, Illustration, drawings_pdf
from deckforge.rulebook.theme import FOLDER
from deckforge.templating.meter import Supplied

_STYLES = ("book.css", "figures.css", "print.css", "ruleset.css", "custom.css")
# Never fetched; Python joins relative addresses only for schemes that it knows.
_ASSETS = "https://theme.invalid/"
_TYPES = {"css": "text/css; charset=utf-8", "svg": "image/svg+xml"}
_POINTS_PER_PIXEL = 0.75
_PICTURE_DPI = 300
_LINES_FOR_TWO_COLUMNS = range(24, 52)


def rulebook_pdf(book: Book, sheet: Size, *, booklet: bool = False) -> bytes:
    """A booklet has two pages on each side of a sheet, in the order for folding. Raises NoPango."""
    weasyprint = load_weasyprint()
    medium = PdfMedium(book)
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
            "leaf": (Size(sheet.height / 2, sheet.width) if booklet else sheet)._asdict(),
        },
    )
    html = book.fonts.emoji.drawn_in(html)
    fetcher, dpi = _fetcher(book, html), min(_PICTURE_DPI, book.pictures.renderer.settings.dpi)
    try:
        with shortages_explained(), _fixed_date():
            document = weasyprint.HTML(string=html, base_url=_ASSETS, url_fetcher=fetcher).render(dpi=dpi)
            data = document.write_pdf()
    except DeckError:
        raise
    except Exception as error:  # A deck's own HTML and CSS can trip WeasyPrint in any way.
        hint = f"undo the last change to {FOLDER}/, or leave the PDF out with --only sheets"
        raise BadValue(f"the rulebook PDF cannot be laid out ({error!r:.200})", hint, "bad-theme") from None
    with ExitStack() as stack:
        pdf = stack.enter_context(pikepdf.open(io.BytesIO(data)))
        _draw_pictures(pdf, document.pages, medium.blanks, dpi, stack)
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


def _fetcher(book: Book, html: str) -> Any:
    """Serves the theme's assets and nothing else: no file, and nothing from the network."""
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    theme = book.theme
    styles = theme.bundle(_STYLES)
    font_rules, served = book.fonts.for_print(set(html + styles))
    served["styles.css"] = (font_rules + styles).encode()

    class ThemeFetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("blank:"):
                width, height = map(float, url.removeprefix("blank:").split("x"))
                blank = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"/>'
                return URLFetcherResponse(url, blank, {"Content-Type": "image/svg+xml"})
            if url.startswith("data:"):
                return super().fetch(without_metadata("address.css", url.encode()).decode(), headers)
            if not url.startswith(_ASSETS):
                raise ValueError("only the theme's assets may be loaded")
            name = unquote(url.removeprefix(_ASSETS))
            kind = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
            data = served.get(name) or without_metadata(name, theme.asset(name))
            return URLFetcherResponse(url, data, {"Content-Type": kind})

    return ThemeFetcher(allowed_protocols={"data"})


def _draw_pictures(
    pdf: pikepdf.Pdf, pages: list[Any], blanks: dict[str, Illustration], dpi: float, stack: ExitStack
) -> None:
    areas = [dict(_areas(page, blanks)) for page in pages]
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


def _areas(page: Any, blanks: dict[str, Illustration]) -> Iterator[tuple[str, pikepdf.Rectangle]]:
    for name, (left, top, right, bottom) in page.anchors.items():
        if name in blanks:
            corners = (left, page.height - bottom, right, page.height - top)
            yield name, pikepdf.Rectangle(*(each * _POINTS_PER_PIXEL for each in corners))


@contextmanager
def _fixed_date() -> Iterator[None]:
    """Without libharfbuzz-subset, fontTools would stamp each font with the time."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        os.environ.pop("SOURCE_DATE_EPOCH")
        if before is not None:
            os.environ["SOURCE_DATE_EPOCH"] = before
