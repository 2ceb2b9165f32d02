"""Gives the site's files one at a time, so that a large deck's are never all in memory."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import quote

from deckforge.press.sheets import Progress
from deckforge.rulebook import search_engine, web_images
from deckforge.rulebook.at_a_glance import at_a_glance, longest_word
from deckforge.rulebook.book import Book
from deckforge.rulebook.downloads import Download, listed
from deckforge.rulebook.search_index import search_index
from deckforge.rulebook.site_medium import SiteMedium
from deckforge.rulebook.suggestions import SuggestionForm

T = TypeVar("T")
File = tuple[str, bytes]
# With the fonts, styles and scripts, these keep a page under 500 kB even where every picture loads at once.
_GALLERY_BYTES = 350_000
_TILE_BYTES = 400
_FAN_BYTES = 80_000
_GRAPH_CARDS = 300
_STYLES = (
    "book.css",
    "figures.css",
    "site.css",
    "pages.css",
    "front-page.css",
    "icon-ink.css",
    "way-round.css",
    "suggested-card.css",
    "ruleset.css",
    "custom.css",
)
_SCRIPTS = (
    "words.js",
    "site.js",
    "preview.js",
    "search-loader.js",
    "search.js",
    "stepper.js",
    "gallery.js",
    "way-round.js",
    "suggested-checks.js",
    "suggested-rule.js",
    "suggested-card.js",
    "suggested-sending.js",
    "suggest.js",
    "ruleset.js",
)


class Site:
    def __init__(
        self,
        book: Book,
        stems: Mapping[str, str],
        downloads: Sequence[Download],
        url: str,
        form: SuggestionForm | None,
    ) -> None:
        """`url` is where the site will be, or empty; only link previews need it."""
        self.book, self.downloads, self.form = book, downloads, form
        self.url = url.rstrip("/") + "/" if url else ""
        self.medium = SiteMedium(book, stems)
        self._characters: set[str] = set()

    def files(self, progress: Progress) -> Iterator[File]:
        book, medium, cards = self.book, self.medium, self.book.catalog.cards
        if book.outline.rules:
            yield self._page("index.html", "rules.html", sections=medium.sections())
        has_report = book.theme.has("assets/balance.html")
        yield self._page(
            "downloads.html", "downloads.html", downloads=listed(self.downloads), has_report=has_report
        )
        if self.form:
            yield self._page("suggest.html", "suggest.html", **self.form.values())
            yield from self.form.files()
        graphs = _split(book.families, len, _GRAPH_CARDS)
        yield from self._series(
            "graph.html", "graph", "graph.html", ({"graph": book.graph(each)} for each in graphs)
        )
        weights = {}
        for index, images in enumerate(web_images.card_images(book.pictures, cards)):
            card = cards[index]
            yield medium.card_image(card, "large"), images.large
            yield medium.card_image(card, "small"), images.small
            yield self._card_page(index)
            weights[card] = len(images.small) + _TILE_BYTES
            progress("Making the site", index + 1, len(cards))
        controls = {"filters": book.catalog.filters, "sorts": book.catalog.sorts}
        room = _GALLERY_BYTES if book.outline.rules else _GALLERY_BYTES - _FAN_BYTES
        parts = [
            {"shown": book.catalog.shown(each), "total": len(book.catalog.gallery), **controls}
            for each in _split(book.catalog.gallery, weights.__getitem__, room)
        ]
        if not book.outline.rules:  # The cards follow the banner, in place of the rules.
            yield from islice(self._series("index.html", "cards", "gallery.html", parts), 1)
        yield from self._series(medium.pages["gallery"], "cards", "gallery.html", parts)
        yield from ((f"downloads/{each.name}", each.data) for each in self.downloads)
        yield from self._assets()

    def _page(self, name: str, template: str, image: str = "assets/preview.jpg", **values: Any) -> File:
        self.medium.root = root = "../" * name.count("/")
        values |= {
            "root": root,
            "has_rules": bool(self.book.outline.rules),
            "is_front_page": name == "index.html",
            "at_a_glance": list(at_a_glance(self.book)) if name == "index.html" else [],
            "title_letters": longest_word(str(self.book.values["game"]["title"])),
            "url": self.url and self.url + quote(name),
            "image": (self.url or root) + quote(image),
        }
        self.medium.templates.meter.reset()
        html = self.medium.templates.run(template, values)
        self._characters.update(html)
        self.medium.root = ""
        return name, html.encode(errors="replace")

    def _series(
        self, first: str, stem: str, template: str, parts: Iterable[dict[str, Any]]
    ) -> Iterator[File]:
        pages = list(parts)
        names = [first, *(f"{stem}-{number}.html" for number in range(2, len(pages) + 1))]
        for index, values in enumerate(pages):
            near = sorted({0, len(pages) - 1, *range(max(index - 3, 0), min(index + 4, len(pages)))})
            series = [{"number": each + 1, "address": names[each], "current": each == index} for each in near]
            yield self._page(names[index], template, series=series, **values)

    def _card_page(self, index: int) -> File:
        book, catalog = self.book, self.book.catalog
        card = catalog.cards[index]
        return self._page(
            self.medium.card_page(card),
            "card.html",
            self.medium.card_image(card, "large"),
            about=catalog.entry(card),
            relations=catalog.relations(card),
            proof=book.played and book.played.proof(card, catalog),
            transcript=book.transcript(card)._asdict(),
            previous=catalog.shown(catalog.cards[max(index - 1, 0) : index]),
            following=catalog.shown(catalog.cards[index + 1 : index + 2]),
        )

    def _theme_words(self) -> str:
        words = self.book.deck.edition.phrases()
        return f'"use strict";\nglobalThis.themeWords = {json.dumps(words)};\n' if words else ""

    def _assets(self) -> Iterator[File]:
        theme = self.book.theme
        self._characters.update(*self.book.deck.edition.phrases().values())
        font_rules, fonts = self.book.fonts.for_web(self._characters)
        yield "assets/site.css", (font_rules + self.medium.ink_styles() + theme.bundle(_STYLES)).encode()
        yield "assets/site.js", (self._theme_words() + theme.bundle(_SCRIPTS)).encode()
        yield "assets/index.js", search_index(self.medium)
        yield "assets/search-engine.js", search_engine.script(theme, self.book.deck.language)
        yield "assets/preview.jpg", web_images.link_preview(self.book.pictures.fan, theme.night)
        yield from self.medium.images.items()
        yield from ((f"assets/{name}", data) for name, data in fonts.items())
        for name in theme.asset_names():
            if name not in (*_STYLES, *_SCRIPTS, *search_engine.SCRIPTS, "print.css"):
                yield f"assets/{name}", theme.asset(name)
        yield ".nojekyll", b""


def _split(items: Sequence[T], weight: Callable[[T], int], most: int) -> list[list[T]]:
    parts: list[list[T]] = []
    total = most
    for item in items:
        if (total := total + weight(item)) > most:
            parts.append([])
            total = weight(item)
        parts[-1].append(item)
    return parts
