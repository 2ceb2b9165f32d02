"""What the form for suggestions must know to write a card that lint accepts."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import groupby
from typing import Any

from deckforge.deck import markup
from deckforge.deck.fields import Field
from deckforge.deck.parsing.values import spelling
from deckforge.deck.text_styles import BUILT_IN_STYLES
from deckforge.layout.fonts.library import PACKAGED_FAMILIES
from deckforge.rulebook.book import Book
from deckforge.rulebook.catalog import label
from deckforge.rulebook.routes import routes_of
from deckforge.rulebook.trial_cards import TrialCards
from deckforge.templating.meter import Supplied

_MOST_TRIED_FIELDS = 24
_MOST_HINTS, _LONGEST_HINT = 30, 40
_MOST_ICONS = 40
_LARGE_NUMBER = 999


class SuggestionForm:
    def __init__(self, book: Book, repository: str) -> None:
        self.book, self._repository = book, repository
        catalog = book.catalog
        usual = (card for card in catalog.gallery if "layout" not in card.entry)
        self._model = next(usual, catalog.gallery[0])
        self._trials = TrialCards(book.pictures.renderer, self._model)

    def values(self) -> dict[str, Any]:
        """For its page."""
        book = self.book
        shown = {name for fields in book.catalog.published.fields.values() for name in fields}
        samples = book.guide.sample_sentences({*book.deck.field_names} - shown) if book.guide else {}
        return {
            "fields": self._fields,
            "required": [name for name in ("text", "flavor") if self._is_declared_required(name)],
            "written_names": Supplied({card.id: card.name for card in book.catalog.cards}),
            "phrases": [{"topic": topic, "sentences": list(each)} for topic, each in samples.items() if each],
            "icons": self._icons[:_MOST_ICONS],
            "routes": routes_of(book.deck, self._repository)._asdict(),
        }

    def files(self) -> Iterator[tuple[str, bytes]]:
        deck, cards = self.book.deck, self.book.catalog.cards
        known = {
            "names": [card.name for card in cards],
            "ids": [card.id for card in cards],
            "hasRuleset": bool(deck.ruleset),
            "icons": self._icons,
            "styles": [*BUILT_IN_STYLES, *deck.styles],
            **self._printable(),
            **self._room(),
        }
        yield "assets/suggest-data.js", f"window.knownOfTheDeck = {json.dumps(known)};\n".encode()

    @cached_property
    def _fields(self) -> list[Supplied]:
        names = self.book.catalog.own_fields
        fields = (self._field(name, index < _MOST_TRIED_FIELDS) for index, name in enumerate(names))
        return [field for field in fields if field]

    def _field(self, name: str, may_try: bool) -> Supplied | None:
        """As declared; and what is not declared, as the deck's cards and its layout have it."""
        deck, trials = self.book.deck, self._trials
        declared = deck.fields.get(name, Field())
        given = [
            each[name] for each in self.book.catalog.published.fields.values() if spelling(each.get(name))
        ]
        if any(isinstance(value, Mapping) for value in given):
            return None
        kind, seen = declared.type or _type_of(given), list(dict.fromkeys(map(spelling, given)))
        field = Supplied(vars(declared), name=name, label=deck.edition.label(label(name)), type=kind)
        is_needed = may_try and name not in self._model.defaults and trials.needs(name)
        field["required"] = is_needed or self._is_declared_required(name)
        if kind == "card":
            field["of"] = [card.name for card in self.book.catalog.cards]
        elif kind in ("int", "number") and may_try and given:
            for bound, extreme, pick in (("min", -1, min), ("max", _LARGE_NUMBER, max)):
                if field[bound] is None and not trials.takes(**{name: extreme}):
                    field[bound] = pick(
                        (each for each in given if isinstance(each, int | float)), default=None
                    )
        elif kind == "text" and may_try and not declared.of and not trials.takes(**{name: "Zq"}):
            field["of"] = seen
        is_few = len(seen) <= _MOST_HINTS and all(len(each) <= _LONGEST_HINT for each in seen)
        field["hints"] = seen if is_few and len(seen) < len(given) else []
        return field

    def _is_declared_required(self, name: str) -> bool:
        return self.book.deck.fields.get(name, Field()).required and name not in self._model.defaults

    @cached_property
    def _texts(self) -> str:
        published = self.book.catalog.published.fields.values()
        return "\n".join({spelling(value): None for fields in published for value in fields.values()})

    @cached_property
    def _icons(self) -> list[str]:
        """Only those on published cards, as others may be secret."""
        lines = (line for line in self._texts.splitlines() if "{" in line)
        used = {span.text for line in lines for span in markup.parse(line) if span.kind == "icon"}
        return sorted(filter(self.book.pictures.has_icon, used))

    def _printable(self) -> dict[str, Any]:
        """What prints on any computer. A deck whose own letters need the system's fonts may have any."""
        fonts = self.book.pictures.renderer.tools.pictures.fonts
        files = (*fonts.own_files(), *(fonts.family(name)[0] for name in PACKAGED_FAMILIES))
        codes = {code for file in (*files, *fonts.color_files("deck")) for code in file.face.unicodes}
        beyond = {ord(character) for character in set(self._texts)} - codes
        runs = groupby(enumerate(sorted(codes | beyond)), lambda pair: pair[1] - pair[0])
        return {
            "printable": [(run[0][1], run[-1][1]) for run in (list(each) for _, each in runs)],
            "takesAnyLetter": any(chr(code).isalpha() for code in beyond),
        }

    def _room(self) -> dict[str, Any]:
        free = [each["name"] for each in self._fields if each["type"] == "text" and not each["of"]]
        names = ("name", "text", "flavor", *free[:_MOST_TRIED_FIELDS])
        room = {name: length for name in names if (length := self._trials.room(name))}
        prose = {name: room[name] for name in ("text", "flavor") if name in room}
        return {"room": room, "sharesRoom": len(prose) == 2 and self._trials.share_a_box(prose)}


def _type_of(values: list[Any]) -> str:
    for name, kind in (("bool", bool), ("int", int), ("number", int | float), ("list", list | tuple)):
        if values and all(isinstance(value, kind) for value in values):
            return name
    return "text"
