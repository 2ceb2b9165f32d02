"""Lays out HTML in pages with WeasyPrint, unless the cache has them."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import unquote

import pikepdf

from deckforge.files.cache import current_cache
from deckforge.findings.finding import BadValue, DeckError
from deckforge.findings.shortages import shortages_explained
from deckforge.rulebook.bare_assets import without_metadata
from deckforge.rulebook.book import Book
from deckforge.rulebook.pango import load_weasyprint, pango_version
from deckforge.rulebook.theme import FOLDER, Theme

STYLES = ("book.css", "figures.css", "print.css", "ruleset.css", "custom.css")
POINTS_PER_PIXEL = 0.75
# Never fetched; Python joins relative addresses only for schemes that it knows.
_ASSETS = "https://theme.invalid/"
_TYPES = {"css": "text/css; charset=utf-8", "svg": "image/svg+xml"}

Area = list[float]
"""Left, top, right and bottom, in CSS pixels from the page's top left."""


class LaidOutPage(NamedTuple):
    height: float
    anchors: dict[str, Area]
    """Of each element that has an id."""
    links: list[tuple[str, Area]]
    """Those that lead to an id."""

    def rectangle(self, area: Area) -> pikepdf.Rectangle:
        left, top, right, bottom = area
        corners = (left, self.height - bottom, right, self.height - top)
        return pikepdf.Rectangle(*(each * POINTS_PER_PIXEL for each in corners))


class LaidOut(NamedTuple):
    pdf: bytes
    pages: list[LaidOutPage]


def moved_down(area: Area, distance: float) -> Area:
    left, top, right, bottom = area
    return [left, top + distance, right, bottom + distance]


class PageLayout:
    def __init__(self, book: Book, dpi: float) -> None:
        """Raises NoPango."""
        self._weasyprint, self._book, self._dpi = load_weasyprint(), book, dpi
        self._styles = book.theme.bundle(STYLES)

    def of(self, html: str, inside: Mapping[str, Mapping[str, Area]] | None = None) -> LaidOut:
        """`inside` gives some elements, by id, anchors of their own, measured from their tops."""
        font_rules, served = self._book.fonts.for_print(set(html + self._styles))
        served["styles.css"] = (font_rules + self._styles).encode()
        cache = current_cache()
        digests = {name: hashlib.sha256(data).hexdigest() for name, data in served.items()}
        key = cache.key("pages", html, inside, digests, self._dpi, pango_version())
        assets: list[str] = []
        fetcher = _fetcher(self._book.theme, served, assets)
        pdf, pages = parts = cache.recall(key) or self._set(html, inside or {}, fetcher)
        if not assets:  # They are not in the key.
            cache.keep(key, parts)
        return LaidOut(pdf, [LaidOutPage(*page) for page in json.loads(pages)])

    def _set(self, html: str, inside: Mapping[str, Mapping[str, Area]], fetcher: Any) -> tuple[bytes, bytes]:
        try:
            with shortages_explained(), _fixed_date():
                source = self._weasyprint.HTML(string=html, base_url=_ASSETS, url_fetcher=fetcher)
                document = source.render(dpi=self._dpi)
                for page in document.pages:
                    for name, (_, top, _, _) in list(page.anchors.items()):
                        for inner, area in inside.get(name, {}).items():
                            page.anchors.setdefault(inner, moved_down(area, top))
                pdf = document.write_pdf()
        except DeckError:
            raise
        except Exception as error:  # A deck's own HTML and CSS can trip WeasyPrint in any way.
            hint = f"undo the last change to {FOLDER}/, or leave the PDF out with --only sheets"
            message = f"the rulebook PDF cannot be laid out ({error!r:.200})"
            raise BadValue(message, hint, "bad-theme") from None
        pages = [
            (
                page.height,
                page.anchors,
                [(to, area) for kind, to, area, _ in page.links if kind == "internal"],
            )
            for page in document.pages
        ]
        return pdf, json.dumps(pages).encode()


def _fetcher(theme: Theme, served: Mapping[str, bytes], assets: list[str]) -> Any:
    """Gives `served` and the theme's assets, and nothing else. It lists in `assets` those asked for."""
    from weasyprint.urls import URLFetcher, URLFetcherResponse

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
            if not served.get(name):
                assets.append(name)
            data = served.get(name) or without_metadata(name, theme.asset(name))
            return URLFetcherResponse(url, data, {"Content-Type": kind})

    return ThemeFetcher(allowed_protocols={"data"})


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
