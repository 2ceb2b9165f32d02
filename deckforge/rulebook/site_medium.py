"""Links and pictures, as the site has them."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import quote

from markupsafe import Markup

from deckforge.deck.model import Card
from deckforge.layout.display.color import BLACK, WHITE, Color
from deckforge.rulebook import web_images
from deckforge.rulebook.book import Book
from deckforge.rulebook.medium import Medium
from deckforge.rulebook.pictures import Illustration

_LONGEST_SIDES = {"icon": 96, "fan": 900, "art": 1200, "back": 840, "drawing": 1000}
_IMAGE = Markup('<img class="{}" src="{}" width="{}" height="{}" alt="{}"{}>')
_LAZY = Markup(' loading="lazy"')


class SiteMedium(Medium):
    def __init__(self, book: Book, stems: Mapping[str, str]) -> None:
        """`stems` gives a file name for each card's id."""
        super().__init__(book, "site")
        self.stems = stems
        self.root = ""
        """From the page being written to the top of the site."""
        self.images: dict[str, bytes] = {}
        self._image_names: dict[tuple[Illustration, str], str] = {}
        self._links: dict[tuple[str, Card], Markup] = {}
        self.pages = {"gallery": "cards.html", "downloads": "downloads.html", "kit": "downloads.html#kit"}
        if book.families:
            self.pages["graph"] = "graph.html"
        if book.catalog.takes_suggestions:
            self.pages["suggest"] = "suggest.html"

    def card_page(self, card: Card) -> str:
        return f"cards/{self.stems[card.id]}.html"

    def card_image(self, card: Card, size: str) -> str:
        return f"cards/{self.stems[card.id]}{'.small' if size == 'small' else ''}.webp"

    def address(self, name: str) -> str:
        if name in self.book.outline.named:
            return f"{self.root}index.html#{quote(name)}"
        return self.root + self.pages[name] if name in self.pages else ""

    def card_address(self, card: Card) -> str:
        return self.root + quote(self.card_page(card))

    def card_link(self, card: Card) -> Markup:
        if (self.root, card) not in self._links:  # In a large deck, each Ban is linked to from many pages.
            self._links[self.root, card] = super().card_link(card)
        return self._links[self.root, card]

    def card_picture(self, card: Card, size: str) -> Markup:
        pictures = self.book.pictures
        longest = web_images.longer_side(pictures, size)
        width, height = web_images.pixels(pictures.size(card), longest)
        source, lazy = self.root + quote(self.card_image(card, size)), _LAZY if size == "small" else ""
        return _IMAGE.format("card", source, width, height, self.book.description(card), lazy)

    def inked_icon(self, name: str, description: str, color: Color) -> Markup:
        """The page gives it its colour, which changes with the reader's choice of light or dark."""
        pictures = self.book.pictures
        black, white = pictures.icon(name, BLACK), pictures.icon(name, WHITE)
        if (white, "ink") not in self._image_names:
            self._keep(white, "ink", web_images.ink_mask(black, white, _LONGEST_SIDES["icon"]))
        kinds = ["takes-ink", PurePosixPath(self._image_names[white, "ink"]).stem]
        kinds += ["one-color"] if pictures.is_one_color(name) else []
        return Markup('<span class="{}">{}</span>').format(
            " ".join(kinds), self.picture(black, "icon", description)
        )

    def ink_styles(self) -> str:
        """The masks are in the style sheet, since a page opened from a file may not load one."""
        return "".join(
            f".{PurePosixPath(name).stem}{{--ink:url(data:image/webp;base64,{b64encode(data).decode()})}}\n"
            for name, data in sorted(self.images.items())
            if name.startswith("assets/ink-")
        )

    def _keep(self, drawn: Illustration, kind: str, data: bytes) -> None:
        name = f"assets/{kind}-{hashlib.sha256(data).hexdigest()[:12]}.webp"
        self._image_names[drawn, kind], self.images[name] = name, data

    def picture(self, drawn: Illustration, kind: str, description: str) -> Markup:
        if (drawn, kind) not in self._image_names:
            self._keep(drawn, kind, web_images.transparent_image(drawn, _LONGEST_SIDES[kind]))
        width, height = web_images.pixels(drawn.size, _LONGEST_SIDES[kind])
        source, lazy = self.root + self._image_names[drawn, kind], _LAZY if kind in ("art", "drawing") else ""
        return _IMAGE.format(kind, source, width, height, description, lazy)
