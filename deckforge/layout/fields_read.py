"""Finds which of a card's fields its layouts read. It draws nothing, and the sheets never use it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from deckforge.deck.model import Card, Deck
from deckforge.deck.printing import PrintSettings
from deckforge.findings.finding import DeckError
from deckforge.layout.compile.template import Filling, Template
from deckforge.layout.renderer import Renderer


class _Watched(Mapping[str, Any]):
    """Notes each key whose value is asked for, or tested for. To list the keys reads none."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values
        self.read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self.read.add(key)
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class FieldReader:
    def __init__(self, deck: Deck, settings: PrintSettings) -> None:
        self._deck = deck
        self._renderer = Renderer(deck, settings)  # Its own, as a back that is never printed may have faults.
        self._same_on_all: set[Template] = set()
        self._summarised: dict[frozenset[str], set[str]] = {}

    def read_for(self, card: Card) -> set[str]:
        """By its front and its back. They include any that it lacks."""
        renderer, fields, read = self._renderer, _Watched(card.fields), set[str]()
        watched = replace(card, fields=fields)
        for is_back in (False, True) if renderer.has_back(card) else (False,):
            with suppress(DeckError):  # Drawing the side reports it.
                layout = renderer.layout_of(card, [], is_back=is_back)
                template, _ = layout.compiled(layout.form(watched, []), renderer.stock(card))
                if template in self._same_on_all:
                    continue
                summary = _Watched(renderer.summariser.summarise(card) if "summary" in template.uses else {})
                template.fill(
                    {"card": fields, "set": renderer.numbering(card), "summary": summary}, Filling()
                )
                if template.uses.isdisjoint(("card", "set", "summary")):  # Known only once it is filled.
                    self._same_on_all.add(template)
                read |= self._behind(frozenset(summary.read)) if summary.read else set()
        return read | fields.read

    def _behind(self, parts: frozenset[str]) -> set[str]:
        """The fields that these parts of `summary` are made from: to use its colour shows no notes."""
        summariser = self._renderer.summariser

        def seen(card: Card) -> list[Any]:
            return list(map(summariser.summarise(card).get, parts))

        def matters(name: str) -> bool:
            cards = (card for card in self._deck.cards if card.copies and name in card.fields)
            return any(seen(card) != seen(card.without([name])) for card in cards)

        if parts not in self._summarised:
            self._summarised[parts] = set(filter(matters, summariser.roles))
        return self._summarised[parts]
