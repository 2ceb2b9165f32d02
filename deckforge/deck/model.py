"""A deck and its cards."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from deckforge import limits
from deckforge.deck.edition import AS_WRITTEN, Edition, Said
from deckforge.deck.fields import Field
from deckforge.deck.keyword_finder import KeywordFinder
from deckforge.deck.keywords import DeckKeyword
from deckforge.deck.parsing.convert import list_of, one_of, to_text, whole_between
from deckforge.deck.parsing.keys import Key, schemas_of, table_of
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table, spelling, to_json
from deckforge.deck.printing import PrintSettings
from deckforge.deck.text_styles import InlineStyle
from deckforge.files.folder import Folder
from deckforge.findings.finding import BadValue, Finding, Place
from deckforge.names import Suggester, fold, listing

FORMAT = 1
to_piece = one_of(("aid", "token", "mat"), tile="token", board="mat")
CARD_SETTINGS = {
    "ignore": Key("Warnings to accept, each code with your reason.", type="object"),
    "each": Key("Makes one card for each combination of these fields' values.", type="object"),
    "formats": Key("For a field of this card, a number format of its own.", type="object"),
    "piece": Key(
        "What it is, if not a card of the set. It has no number, and is not in the gallery.", to_piece
    ),
}
# Closed for good, so that it never captures a designer's own column. New settings go under `deckforge`.
STANDARD_FIELDS = {
    "name": Key("What the card is called.", to_text),
    "id": Key("Names its files and links. Default: made from the name.", to_text),
    "copies": Key("0 leaves it out of print and play.", whole_between(0, limits.COPIES)),
    "layout": Key("A layout in templates/cards/. Default: front.", to_text),
    "back": Key("A layout in templates/cards/, or none. Default: back.", to_text),
    "art": Key("A picture, by its path from the deck's folder.", to_text, type="string"),
    "artist": Key("Who made the picture.", to_text),
    "text": Key("Its rule. Takes **bold**, *italic*, {icon} and [[Card Name]].", to_text),
    "flavor": Key("A line or two of colour.", to_text),
    "rulings": Key(
        "Answers to questions about it, for the rulebook.", list_of(to_text), type=["array", "string"]
    ),
    "deckforge": Key(**table_of(schemas_of(CARD_SETTINGS))),
}
_ALWAYS_PUBLIC = ("name", "id", "copies")
_REFERENCE = re.compile(r"(?<!\\)\[\[([^\[\]\n]+)\]\]")
_PROSE = ("name", "text", "flavor", "rulings", "artist", "rule", "styled_rule")


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    name: str
    id: str
    copies: int
    fields: Mapping[str, Any]
    """All that a layout sees: the card's own fields, the deck's defaults, and what the ruleset derives."""
    entry: Table
    """The card as written, with its keys properly spelt."""
    defaults: Table
    places: Mapping[str, Place] | None = None
    """Of the fields that are in neither table, which are translations."""

    @property
    def piece(self) -> str | None:
        """An "aid", a "token" or a "mat"; None for a card of the set."""
        settings = self.fields.get("deckforge")
        return settings.get("piece") if settings else None

    def table_with(self, key: str) -> Table:
        """The card's entry, unless the field comes from the deck's defaults."""
        return self.defaults if self.entry.get(key) is None and key in self.defaults else self.entry

    def place_of(self, key: str) -> Place:
        """Where a field is written; for one that is not, where the card's name is."""
        if self.places and key in self.places:
            return self.places[key]
        table = self.table_with(key)
        return table.place_of(key) if key in table else self.entry.place_of("name")

    def with_fields(self, **derived: Any) -> Card:
        return replace(self, fields={**self.fields, **derived})

    def without(self, names: Collection[str]) -> Card:
        return replace(self, fields={key: value for key, value in self.fields.items() if key not in names})

    def as_json(self) -> dict[str, Any]:
        return {key: to_json(value) for key, value in self.fields.items()}

    def __repr__(self) -> str:
        return f"Card({self.name!r})"


@dataclass(frozen=True, eq=False)
class Deck:
    folder: Folder
    document: Table
    """The top level of cards.yaml, with its keys properly spelt."""
    game: Table
    ruleset: str | None
    rules: Mapping[str, Any]
    """The ruleset's settings, defaults included once the ruleset has been applied."""
    print: PrintSettings
    fields: Mapping[str, Field]
    cards: tuple[Card, ...]
    findings: tuple[Finding, ...]
    """From reading. If one is an error, the deck holds only what could be made out."""
    ruleset_fields: Mapping[str, bool] = field(default_factory=dict)
    """The ruleset's card fields, and whether a layout that shows everything should show each."""
    compiled: object = field(default=None, repr=False)
    """What the ruleset made of this deck, which is its own affair."""
    keywords: tuple[DeckKeyword, ...] = ()
    styles: Mapping[str, InlineStyle] = field(default_factory=dict)
    """Its own, for `{name:some words}`."""
    languages: Mapping[str, bool] = field(default_factory=dict)
    """Those whose fields like `name_de` are translations, and whether `languages:` lists each."""
    translation_columns: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For each such field, the one that it translates, and the language."""
    edition: Edition = AS_WRITTEN
    translated_names: Mapping[str, str] = field(default_factory=dict)
    """By id. A card can be referred to by either name."""

    @property
    def title(self) -> str:
        return str(self.edition.say(self.game.get("title")) or "")

    @property
    def language(self) -> str:
        """The code of the one that it prints in. Empty if it does not say."""
        return self.edition.code or spelling(self.game.get("language"))

    @property
    def declared_languages(self) -> tuple[str, ...]:
        return tuple(code for code, is_declared in self.languages.items() if is_declared)

    def printed_name(self, card: Card) -> str:
        return self.edition.say(card.name, card.id)

    def as_printed(self, card: Card, fields: Collection[str] = _PROSE) -> Card:
        """With these fields in the edition's language. It is for showing, and is not one of `cards`."""
        if not (edition := self.edition).translates:
            return card
        own = {
            key: card.fields[key] for key in fields if key in card.fields and key not in self.private_fields
        }
        places = {key: place for key, value in own.items() if (place := edition.place_of(value, card.id))}
        said = {key: self._with_printed_names(edition.say(value, card.id)) for key, value in own.items()}
        return replace(card.with_fields(**said), name=self.printed_name(card), places=places)

    def _with_printed_names(self, value: Any) -> Any:
        """In its [[references]], for whatever shows a text without following them."""

        def renamed(reference: re.Match[str]) -> str:
            cards = self.cards_called(reference[1])
            name = self.translated_names.get(cards[0].id, "") if len(cards) == 1 else ""
            is_safe = name and self.cards_called(name) == cards and _REFERENCE.fullmatch(f"[[{name}]]")
            return f"[[{name}]]" if is_safe else reference[0]

        if isinstance(value, list):
            return list(map(self._with_printed_names, value))
        return Said(_REFERENCE.sub(renamed, value)) if isinstance(value, str) else value

    @cached_property
    def field_names(self) -> tuple[str, ...]:
        """Every field that is standard, the ruleset's, declared, or on some card."""
        names = dict.fromkeys((*STANDARD_FIELDS, *self.ruleset_fields, *self.fields))
        for card in self.cards:
            if not names.keys() >= card.entry.keys():
                names.update(dict.fromkeys(card.entry))
        return tuple(names | dict.fromkeys(self.cards[0].defaults if self.cards else ()))

    @cached_property
    def private_fields(self) -> frozenset[str]:
        """Those that the site, the rulebook and the built-in layouts must not show."""
        declared = (name for name, field in self.fields.items() if field.public is False)
        return frozenset(declared).difference(_ALWAYS_PUBLIC)

    @cached_property
    def keyword_finder(self) -> KeywordFinder:
        names = [self.title, *(card.name for card in self.cards)] if self.keywords else []
        return KeywordFinder(self.keywords, [*names, *self.translated_names.values()])

    def declaration_place(self, name: str) -> Place:
        return Reader([]).table(self.document, "fields", "").key_place(name)

    @cached_property
    def _by_name(self) -> dict[str, list[Card]]:
        cards: dict[str, list[Card]] = {}
        for card in self.cards:
            cards.setdefault(fold(card.name), []).append(card)
        translated: dict[str, list[Card]] = {}
        for card in self.cards if self.translated_names else ():
            translated.setdefault(fold(self.translated_names.get(card.id, card.name)), []).append(card)
        return translated | cards

    @cached_property
    def _did_you_mean(self) -> Suggester:
        return Suggester()

    def cards_called(self, name: str) -> list[Card]:
        return self._by_name.get(fold(name), [])

    def card(self, name: str) -> Card:
        """The one card of this name, in any case or Unicode form. Raises BadValue otherwise."""
        cards = self.cards_called(name)
        if not cards:
            hint = (
                self._did_you_mean(name, lambda: (card.name for card in self.cards)) or "check the spelling"
            )
            raise BadValue(f'no card is called "{name}"', hint, "unknown-card")
        if len(cards) > 1:
            places = [card.place_of("name") for card in cards[:5]]
            if any(place.cell or place.source is not places[0].source for place in places):
                where = listing(map(str, places))
            else:
                where = f"lines {listing(str(place.line) for place in places)}"
            message = f'"{name}" could mean any of {len(cards)} cards ({where})'
            raise BadValue(message, "give those cards different names", "ambiguous-card")
        return cards[0]
