"""All that a game's sentences can speak of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.parsing.lexicon import Lexicon
from deckforge.rules.parsing.splitting import Written
from deckforge.rules.tree.parts import CardField, Citation, CounterKind, ZoneKind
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


@dataclass
class Glossary:
    lexicon: Lexicon
    cards: list[str] = field(default_factory=list)
    """The names of the kinds of card."""
    box: ZoneKind = field(default_factory=lambda: ZoneKind("box", False, "nobody"))
    zones: list[ZoneKind] = field(default_factory=list)
    counters: list[CounterKind] = field(default_factory=list)
    fields: dict[str, CardField] = field(default_factory=dict)
    keywords: list[Keyword] = field(default_factory=list)
    stats: tuple[CardField, ...] = ()
    """The two fields that "+1/+1" changes."""
    forms: list[WordForm] = field(default_factory=list)
    objects: dict[Word, list[NounPhrase]] = field(default_factory=dict)
    """What each word takes, and where that is unless a sentence says otherwise."""
    starts_from_seat_1: bool = False
    """Whether "each player" does, or else from "you"."""
    has_teams: bool = False
    names_used: int = 2
    defined: set[Word] = field(default_factory=set)
    being_defined: list[Word] = field(default_factory=list)
    limits: dict[Citation, CounterKind] = field(default_factory=dict)
    bounded: set[CounterKind] = field(default_factory=set)
    """Those that were given a `min`."""

    def limit(self, sentence: Citation) -> CounterKind:
        """Notes on a card that it has used this "once per turn"."""
        return self.limits.setdefault(sentence, CounterKind("uses", {"card"}, resets="turn", use="limit"))

    @property
    def in_play(self) -> tuple[ZoneKind, ...]:
        return tuple(zone for zone in self.zones if zone.is_in_play)

    @property
    def hand(self) -> ZoneKind | None:
        return next((zone for zone in self.zones if zone.seen_by == "owner"), None)

    @property
    def deck(self) -> ZoneKind | None:
        hidden = [zone for zone in self.zones if zone.seen_by == "nobody"]
        return next((zone for zone in hidden if zone.is_personal), hidden[0] if hidden else None)
