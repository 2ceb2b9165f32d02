"""What the form for suggestions must know to write a card that lint accepts."""

from collections.abc import Iterator
from typing import Any

from deckforge.engine.language import CardLanguage
from deckforge.rulebook.book import Book
from deckforge.rulebook.catalog import label
from deckforge.rulebook.routes import routes_of
from deckforge.templating.meter import Supplied


class SuggestionForm:
    def __init__(self, book: Book, language: CardLanguage | None, repository: str) -> None:
        self.book, self._language, self._repository = book, language, repository

    def values(self) -> dict[str, Any]:
        """For its page."""
        deck, declared = self.book.deck, self.book.deck.fields
        fields = [
            Supplied(
                vars(declared[name]) if name in declared else {},
                name=name,
                label=deck.edition.label(label(name)),
            )
            for name in self.book.catalog.own_fields
        ]
        return {"fields": fields, "routes": routes_of(deck, self._repository)._asdict()}

    def files(self) -> Iterator[tuple[str, bytes]]:
        yield from ()
