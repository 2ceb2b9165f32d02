"""Links and pictures, as the site has them."""

import hashlib
from collections.abc import Mapping
from urllib.parse import quote

from markupsafe import Markup

from deckforge.deck.model import Card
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

    def picture(self, drawn: Illustration, kind: str, description: str) -> Markup:
        if (drawn, kind) not in self._image_names:
            data = web_images.transparent_image(drawn, _LONGEST_SIDES[kind])
            self._image_names[drawn, kind] = name = (
                f"assets/{kind}-{hashlib.sha256(data).hexdigest()[:12]}.webp"
            )
            self.images[name] = data
        width, height = web_images.pixels(drawn.size, _LONGEST_SIDES[kind])
        source, lazy = self.root + self._image_names[drawn, kind], _LAZY if kind in ("art", "drawing") else ""
        return _IMAGE.format(kind, source, width, height, description, lazy)
