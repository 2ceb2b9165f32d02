"""Decides which of each card's fields the site and the rulebook may show."""

from collections.abc import Iterator
from typing import Any

from deckforge.deck.model import STANDARD_FIELDS, Card, Deck
from deckforge.deck.printing import PrintSettings
from deckforge.findings.finding import Finding, Place
from deckforge.layout.fields_read import FieldReader
from deckforge.names import counted


class PublishedFields:
    def __init__(self, deck: Deck, settings: PrintSettings) -> None:
        self.deck, private = deck, deck.private_fields
        declared = (name for name, field in deck.fields.items() if field.public)
        always = {*STANDARD_FIELDS, *deck.ruleset_fields, *declared} - private
        reader = None if always.issuperset(deck.field_names) else FieldReader(deck, settings)
        self.names = set(always)
        """The fields that are shown for some card."""
        self.fields: dict[Card, dict[str, Any]] = {}
        """Of each card that has copies."""
        self.withheld: dict[str, list[Card]] = {}
        """The private fields that a layout reads, and the cards that must be drawn again without them."""
        self._named_at: dict[tuple[str, str], Place] = {}
        for card in (card for card in deck.cards if card.copies):
            read = reader.read_for(card) if reader else set()
            shown = always | (read - private)
            self.names |= shown
            self.fields[card] = {
                name: value for name, value in deck.as_printed(card).fields.items() if name in shown
            }
            for name in sorted(read & private & card.fields.keys()):
                self.withheld.setdefault(name, []).append(card)

    def refuse(self, name: str, place: Place) -> None:
        """Notes that a chapter or the deck's theme has asked for a private field."""
        self._named_at.setdefault((name, str(place)), place)

    def warnings(self) -> Iterator[Finding]:
        for name, (first, *others) in self.withheld.items():
            cards = f'"{first.name}"' + (f" and {counted(len(others), 'other')}" if others else "")
            message = (
                f'"{name}" is declared public: false, but a layout reads it for {cards}: '
                "cards.pdf and exports are drawn with it, and the site and the rulebook without it"
            )
            hint = "to show it everywhere, remove public: false; to show it nowhere, take it off the layout"
            yield Finding("private-field", message, self.deck.declaration_place(name), hint, "warning")
        for (name, _), place in self._named_at.items():
            message = f'"{name}" is declared public: false, so it prints as nothing here'
            hint = "to show it, remove public: false from its line under fields: in cards.yaml"
            yield Finding("private-field", message, place, hint, "warning")
