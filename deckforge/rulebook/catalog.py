"""The printed cards as templates see them, and how they can be filtered and sorted."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any

from deckforge.deck import markup
from deckforge.deck.keyword_finder import KeywordUse
from deckforge.deck.model import STANDARD_FIELDS, Card
from deckforge.deck.parsing.convert import to_bool
from deckforge.deck.parsing.values import spelling
from deckforge.engine.ruleset import Guide
from deckforge.findings.finding import BadValue
from deckforge.layout.summary import Summariser
from deckforge.names import fold
from deckforge.rulebook.published import PublishedFields
from deckforge.rulebook.templates import CardValues
from deckforge.templating.meter import Supplied

_MOST_FILTER_CHOICES = 30
_MOST_ALIKE_SHOWN = 24


class Catalog:
    def __init__(self, published: PublishedFields, guide: Guide | None) -> None:
        self.deck = deck = published.deck
        self.published, self.guide = published, guide
        self.cards = list(published.fields)
        self.gallery = [card for card in self.cards if not card.piece] or self.cards
        self.by_id = {card.id: card for card in self.cards}
        self.values = {
            card.id: CardValues(fields, deck.as_printed(card).without(deck.private_fields).fields)
            for card, fields in published.fields.items()
        }
        given = (*STANDARD_FIELDS, *deck.ruleset_fields)
        self.own_fields = [name for name in deck.field_names if name in published.names and name not in given]
        """Those of the designer's own that are published."""
        roles = Summariser(deck).roles
        self._roles = {name: role for name, role in roles.items() if name != "styled_rule"}
        self._roles |= {name: "note" for name in self.own_fields if name not in roles}

    def find(self, wanted: Any) -> Card:
        """From a name, or from a card that a template was given. Raises BadValue."""
        if isinstance(wanted, CardValues):
            return self.by_id[wanted["id"]]
        card = self.deck.card(str(wanted))
        if not card.copies:
            message = f'"{card.name}" has copies: 0, so it is not in the game'
            raise BadValue(message, "name another card, or give this one a copy", "unknown-card")
        return card

    def shown(self, cards: Iterable[Card]) -> list[CardValues]:
        return [self.values[card.id] for card in cards if card.copies]

    @cached_property
    def needs(self) -> dict[Card, list[list[Card]]]:
        """For each card that needs others, its requirements; any one card of each will do."""
        guide = self.guide
        found = {card: [list(each) for each in guide.needs(card)] for card in self.cards} if guide else {}
        return {card: options for card, options in found.items() if options}

    @cached_property
    def unlocks(self) -> dict[Card, list[Card]]:
        unlocked: dict[Card, list[Card]] = {}
        for card, requirements in self.needs.items():
            for needed in dict.fromkeys(option for options in requirements for option in options):
                unlocked.setdefault(needed, []).append(card)
        return unlocked

    def entry(self, card: Card) -> Supplied:
        """All that is said of a card, in card markup."""
        fields = self.published.fields[card]
        rule = spelling(fields.get("styled_rule")) if self.guide else ""
        tags = [(name, value) for name, values in self.tags(card).items() for value in values]
        tags = [(name, value) for name, value in tags if fold(value) != fold(card.name)]
        edition = self.deck.edition
        return Supplied(
            card=self.values[card.id],
            tags=[value for _, value in tags],
            shown_tags=[self._shown_tag(name, value, card) for name, value in tags],
            numbers=[
                {"name": name, "label": edition.label(name), "value": value}
                for name, value in self.numbers(card).items()
            ],
            notes=[
                {
                    "label": edition.label(label(name)),
                    "text": self._as_markup(name, edition.say(fields[name], card.id)),
                }
                for name, role in self._roles.items()
                if role in ("note", "text") and spelling(fields.get(name))
            ],
            rules=[text for text in (rule, spelling(fields.get("text"))) if text],
            flavor=spelling(fields.get("flavor")),
            rulings=[spelling(ruling) for ruling in _as_list(fields.get("rulings"))],
        )

    def _shown_tag(self, name: str, value: str, card: Card) -> str:
        """A ruleset's keywords are in lower case. A designer's own words keep theirs."""
        words = self.said_tag(value, card)
        return label(words) if name in self.deck.ruleset_fields else words

    def said_tag(self, value: str, card: Card | None = None) -> str:
        """One that is no card's value is the name of a field that is true."""
        return self.deck.edition.say(value, card.id if card else None, kind="field name")

    def ask_for_all_words(self) -> None:
        """So that the edition knows of them, for a translator."""
        for card in self.cards:
            self.entry(card)
            self.relations(card)
        for name in (*(each["name"] for each in self.filters), *self.form_fields):
            if name != self._keyword_filter:
                self.deck.edition.label(label(name))

    @property
    def takes_suggestions(self) -> bool:
        """A layout may use `suggestions` under `game:` for something else, so only a plain no counts."""
        with suppress(BadValue):
            if not to_bool(self.deck.game.get("suggestions", True)):
                return False
        return not self.guide or self.guide.takes_suggestions

    @property
    def form_fields(self) -> list[str]:
        """Those that the form for suggestions asks for."""
        return self.own_fields if self.takes_suggestions else []

    def keywords(self, card: Card) -> list[KeywordUse]:
        """Those in its rules, its notes and its tags."""
        if not self.deck.keywords:
            return []
        entry = self.entry(card)
        texts = [*entry["rules"], *(note["text"] for note in entry["notes"]), *entry["shown_tags"]]
        return self.deck.keyword_finder.uses("\n".join(texts))

    def filtered_by(self, card: Card) -> dict[str, list[str]]:
        """Its tags and its keywords."""
        words = list(dict.fromkeys(use.keyword.word for use in self.keywords(card)))
        return self.tags(card) | ({self._keyword_filter: words} if words else {})

    @property
    def _keyword_filter(self) -> str:
        return "any keyword" if "keyword" in self.deck.field_names else "keyword"

    def texts(self, card: Card) -> list[str]:
        """The sentences of its entry."""
        entry = self.entry(card)
        notes = (note["text"] for note in entry["notes"])
        return [*entry["rules"], *notes, entry["flavor"], *entry["rulings"]]

    @cached_property
    def alike(self) -> dict[Card, list[Card]]:
        """For each card, itself and those of its family that differ only in name and looks."""

        def told(card: Card) -> object:
            return card.copies, self.entry(card) | {"card": None}

        alike: dict[Card, list[Card]] = {}
        for _, members in groupby(self.cards, lambda card: (card.entry.source, card.entry.start)):
            family = list(members)
            runs = [list(run) for _, run in groupby(family, told)] if len(family) > 1 else [family]
            for run in runs:
                # Cards of which nothing is said have only their pictures to tell them by.
                is_group = len(run) > 1 and any(self.texts(run[0]))
                alike |= {card: run if is_group else [card] for card in run}
        return alike

    def relations(self, card: Card) -> Supplied:
        related = self.guide.related(card) if self.guide else {}
        return Supplied(
            needs=[self.shown(options) for options in self.needs.get(card, ())],
            unlocks=self.shown(self.unlocks.get(card, ())),
            alike=self.shown([each for each in self.alike[card][:_MOST_ALIKE_SHOWN] if each is not card]),
            others=[
                {"label": self.deck.edition.phrase(heading), "cards": self.shown(cards)}
                for heading, cards in related.items()
                if cards
            ],
        )

    def tags(self, card: Card) -> dict[str, list[str]]:
        """Short values that many cards share, such as a suit."""
        fields = self.published.fields[card]
        return {
            name: [label(name) if item is True else spelling(item) for item in _as_list(fields[name])]
            for name in self._with_role(lambda role: role == "tag")
            if fields.get(name, False) is not False
        }

    def numbers(self, card: Card) -> dict[str, Any]:
        numbers: dict[str, Any] = {}
        for name in self._with_role(lambda role: role.startswith("stat")):
            if isinstance(value := self.published.fields[card].get(name), Mapping):
                numbers |= value if any(value.values()) else {}
            elif spelling(value):
                numbers[name] = value
        return numbers

    @cached_property
    def filters(self) -> list[dict[str, Any]]:
        choices: dict[str, dict[str, None]] = {name: {} for name in (*self._roles, self._keyword_filter)}
        for card in self.gallery:
            for name, values in self.filtered_by(card).items():
                choices[name].update(dict.fromkeys(values))
        keyword = self.deck.edition.phrase("Keyword")
        return [
            {
                "name": name,
                "label": keyword if name == self._keyword_filter else self.deck.edition.label(label(name)),
                "choices": list(values),
                "shown": list(values if name == self._keyword_filter else map(self.said_tag, values)),
            }
            for name, values in choices.items()
            if values and (len(values) <= _MOST_FILTER_CHOICES or name == self._keyword_filter)
        ]

    @cached_property
    def sorts(self) -> list[str]:
        return list(dict.fromkeys(name for card in self.gallery for name in self.numbers(card)))

    def _with_role(self, wanted: Callable[[str], bool]) -> list[str]:
        return [name for name, role in self._roles.items() if wanted(role)]

    def _as_markup(self, name: str, value: Any) -> str:
        declared = self.deck.fields.get(name)
        names_card = declared and declared.type == "card" and markup.escape(spelling(value)) == value
        return f"[[{value}]]" if names_card else spelling(value)


def label(name: str) -> str:
    """A field's name as a heading. Any capitals in it stay."""
    return name[:1].upper() + name[1:].replace("_", " ")


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value in (None, "") else [value]
