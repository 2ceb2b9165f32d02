"""A game compiled for one setup: its functions, and the tables that their numbers point into."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.tree.parts import Citation, CounterKind, Sort, ZoneKind
from deckforge.rules.tree.steps import Word

Procedure = Callable[..., Any]
"""Takes the machine, the point to go on from, and its names. Gives True if it has stopped at a choice."""


COURSES = ("skip", "extra turn", "go next", "reverse", "win", "lose", "turn", "round", "deal", "game")
PERIODS = ("turn", "round", "game", "start of turn", "end of turn", "used", "used or turn")
"""The code gives a change of course, and how long an effect lasts, by its place in these."""
KEEP, SWAP = "keep", "swap"


class HostedWord(NamedTuple):
    """Python that stands for the whole of a word. Both take actor, source, first, second and amount last."""

    can: Callable[..., Any]
    do: Procedure


class Offer(NamedTuple):
    """One line of a question. With a sort, it gives a move for each value."""

    label: str
    sort: Sort | None = None
    citation: Citation | None = None
    """The sentence that says what can be chosen."""


class Question(NamedTuple):
    offers: tuple[Offer, ...]
    citation: Citation
    is_menu: bool = False
    """Whether each option is an offer's index and a value, and not the value alone."""
    is_secret: bool = False


@dataclass(eq=False)
class AbilityCode:
    test: Callable[..., Any]
    """Of the machine, "you", "this", the event or the card, and whatever it captured."""
    body: Procedure | None
    zones: tuple[ZoneKind, ...] | None
    """None for a rule of the game's own."""
    citation: Citation
    is_set: bool = False
    topic: int = 0
    cited: int = -1
    """Where its citation is among the program's."""


@dataclass
class Listeners:
    """All the abilities that answer one kind of event, or that change one field."""

    always: list[AbilityCode] = field(default_factory=list)
    by_kind: dict[int, list[AbilityCode]] = field(default_factory=dict)
    zones: list[ZoneKind] = field(default_factory=list)
    locations: list[list[int]] = field(default_factory=list)
    """By the active seat, where to look for them, in order."""


@dataclass
class Program:
    numbering: Numbering
    parts: dict[str, Procedure] = field(default_factory=dict)
    endings: dict[str, Callable[..., Any]] = field(default_factory=dict)
    match_ending: Callable[..., Any] | None = None
    rankings: list[Callable[..., int]] = field(default_factory=list)
    scorers: list[list[list[int]]] = field(default_factory=list)
    """By ranking and by seat, the seats whose measures add up to its score."""
    fields: dict[str, Callable[..., int]] = field(default_factory=dict)
    """Those that can change in play, by name."""
    questions: list[Question] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    private_words: set[int] = field(default_factory=set)
    """Of `words`, those that change a private counter."""
    counters: list[CounterKind] = field(default_factory=list)
    abilities: list[AbilityCode] = field(default_factory=list)
    listeners: list[Listeners] = field(default_factory=list)
    topics: dict[Any, int] = field(default_factory=dict)
    """Indexes into `listeners`."""
    paid: list[list[AbilityCode]] = field(default_factory=list)
    """By kind of card."""
    texts: list[Procedure | None] = field(default_factory=list)
    needs: list[Callable[..., Any] | None] = field(default_factory=list)
    """By kind of card, whether its text's requirements and costs can be met."""
    is_special: list[bool] = field(default_factory=list)
    """By location, whether a move there takes more than changing two lists."""
    card_counters: list[int] = field(default_factory=list)
    bonuses: set[int] = field(default_factory=set)
    """Of those, the ones that change a field."""
    card_markers: list[int] = field(default_factory=list)
    has_moments: bool = False
    """Whether anything is done at the start or the end of a turn, a round or the game."""
    has_owners: bool = False
    """Whether any rule asks who owns a card."""
    resets: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    """For "turn", "round" and "deal", the stretches of counters that start again."""
    bounds: list[tuple[int, int]] = field(default_factory=list)
    """Of each of `counters`."""
    opening: tuple[list[list[int]], list[int], list[int]] = ([], [], [])
    """The zones, and each card's location and holder, before the setup."""
    source: str = ""
