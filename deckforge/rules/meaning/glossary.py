"""All that a game's sentences can speak of."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.parsing.lexicon import Lexicon
from deckforge.rules.parsing.splitting import Written
from deckforge.rules.tree.parts import CardField, Citation, CounterKind, GameSetting, ZoneKind
from deckforge.rules.tree.steps import CardAbility, Steps, Word
from deckforge.rules.tree.values import Constant, Named, Value


class CardNoun(NamedTuple):
    """A card's name, a word in a field of some cards, or a term."""

    name: str
    member: Named
    test: Value
    source: Value | None = None
    as_value: Constant | None = None
    """Such as Hearts, as a suit."""


class Trait(NamedTuple):
    """An adjective: a state such as "exhausted", its opposite, or a keyword."""

    name: str
    of: CounterKind | CardField
    holds: bool = True


@dataclass(eq=False)
class Keyword:
    field: CardField
    takes_number: bool
    steps: Steps = ()
    abilities: tuple[CardAbility, ...] = ()
    opening: tuple[Written, ...] = ()
    """What it stands for, if it only starts a sentence."""


class CounterGroup(NamedTuple):
    """A term for several counters, such as "track"."""

    counters: tuple[CounterKind, ...]
    sort: GameSetting
    """Its choices are their names."""


class WordForm(NamedTuple):
    """One way of saying a word."""

    word: Word
    verb: str
    subject: int | None
    """Which of its objects comes before the verb, as in "a Unit dies"."""
    direct: int | None
    """Which comes straight after it."""
    unit: str
    """What its number counts."""
    label: str
    """How the move that picks `direct` starts."""


@dataclass
class Glossary:
    lexicon: Lexicon
    cards: list[str] = field(default_factory=list)
    """The names of the kinds of card."""
    box: ZoneKind = field(default_factory=lambda: ZoneKind("box", False, "nobody"))
    zones: list[ZoneKind] = field(default_factory=list)
    counters: list[CounterKind] = field(default_factory=list)
    fields: dict[str, CardField] = field(default_factory=dict)
    counter_groups: list[CounterGroup] = field(default_factory=list)
    keywords: list[Keyword] = field(default_factory=list)
    stats: tuple[CardField, ...] = ()
    """The two fields that "+1/+1" changes."""
    forms: list[WordForm] = field(default_factory=list)
    objects: dict[Word, list[NounPhrase]] = field(default_factory=dict)
    """What each word takes, and where that is unless a sentence says otherwise."""
    starts_from_seat_1: bool = False
    """Whether "each player" does, or else from "you"."""
    has_teams: bool = False
    is_for_two: bool = False
    counts_worth: bool = False
    names_used: int = 2
    defined: set[Word] = field(default_factory=set)
    being_defined: list[Word] = field(default_factory=list)
    limits: dict[Citation, CounterKind] = field(default_factory=dict)

    def shield(self, sentence: Citation, resets: str) -> CounterKind:
        """Notes how much is left of a "prevent the next 3 damage"."""
        counter = CounterKind("shield", {"card", "player"}, resets=resets, use="limit")
        return self.limits.setdefault(sentence, counter)

    def limit(self, sentence: Citation, period: str = "turn") -> CounterKind:
        """Notes on a card that it has used this "once per turn"."""
        return self.limits.setdefault(sentence, CounterKind("uses", {"card"}, resets=period, use="limit"))

    @cached_property
    def card_name(self) -> CardField:
        """As a field, so that one can be named or matched."""
        return CardField("name", list(range(1, len(self.cards) + 1)), self.cards)

    @property
    def in_play(self) -> tuple[ZoneKind, ...]:
        return tuple(zone for zone in self.zones if zone.is_in_play)

    @property
    def table(self) -> ZoneKind | None:
        """Where a card goes when it is put into play."""
        return next(iter(self.in_play), None)

    @property
    def hand(self) -> ZoneKind | None:
        named = [zone for zone in self.zones if zone.is_personal and zone.name.casefold() == "hand"]
        return next(iter(named or [zone for zone in self.zones if zone.seen_by == "owner"]), None)

    @property
    def deck(self) -> ZoneKind | None:
        hidden = [zone for zone in self.zones if zone.seen_by == "nobody"]
        return min(
            hidden, key=lambda zone: (zone.name.casefold() != "deck", not zone.is_personal), default=None
        )
