"""Links and pictures, as the PDF has them. A picture is laid out as a blank, and drawn in later."""

from urllib.parse import quote

from markupsafe import Markup

from deckforge.deck.model import Card
from deckforge.rulebook.book import Book
from deckforge.rulebook.medium import Medium
from deckforge.rulebook.pictures import Illustration

MOST_LISTED_CARDS = 3_000
_MOST_GRAPH_CARDS = 60


class PdfMedium(Medium):
    def __init__(self, book: Book) -> None:
        super().__init__(book, "pdf")
        cards, alike = book.catalog.cards[:MOST_LISTED_CARDS], book.catalog.alike
        self.listed = [alike[card] for card in cards if alike[card][0] is card]
        """Cards that are alike share an entry."""
        self.blanks: dict[str, Illustration] = {}
        """By the id of the element that keeps each picture's place."""
        self._numbers = {card: number for number, entry in enumerate(self.listed, 1) for card in entry}
        self._cards: dict[Card, Illustration] = {}
        self.has_graph = 0 < sum(map(len, book.families)) <= _MOST_GRAPH_CARDS
        self._pages = {"gallery": True, "graph": self.has_graph, "kit": book.theme.has("kit.html")}

    def address(self, name: str) -> str:
        return f"#{quote(name)}" if name in self.book.outline.named or self._pages.get(name) else ""

    def card_address(self, card: Card) -> str:
        return f"#card.{self._numbers[card]}" if card in self._numbers else "#gallery"

    def card_picture(self, card: Card, size: str) -> Markup:
        if card not in self._cards:
            self._cards[card] = self.book.pictures.cut_out(card)
        return self.picture(self._cards[card], "card", self.book.description(card))

    def picture(self, drawn: Illustration, kind: str, description: str) -> Markup:
        self.blanks[name := f"picture.{len(self.blanks)}"] = drawn
        blank = Markup('<img class="{}" id="{}" src="blank:{:.2f}x{:.2f}" alt="{}">')
        return blank.format(kind, name, *drawn.size, description)
