"""What a ruleset tells the browser table about its game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from deckforge.deck.model import Card
from deckforge.engine.game import Game, View


class VariantOption(NamedTuple):
    """A variant, as the host is offered it."""

    name: str
    label: str
    about: str
    fewest: int
    most: int
    """Seats."""


class SettingOption(NamedTuple):
    """A setting that the host may change. The engine judges the value."""

    name: str
    label: str
    usual: int | str | None
    choices: tuple[tuple[int | str | None, str], ...] = ()
    """Each a value and its label. Without any, it is a whole number."""


class TimeLimit(NamedTuple):
    step: str
    label: str
    seconds: float
    """The usual limit; 0 for none."""


class Hosting(ABC):
    """One deck's table. Nothing here is ever given a game's state, so nothing here can leak it."""

    page: ClassVar[Path]
    """A folder with game.js and game.css."""
    aliases: ClassVar[tuple[str, ...]]
    """With any, the table is anonymous: seats get these for names, and moves are released in batches."""
    pace: ClassVar[float]
    """The usual seconds between batches, or else before a computer's move."""
    time_limits: ClassVar[tuple[TimeLimit, ...]]
    """At an anonymous table, every step that a player moves in needs one."""
    usual_seats: ClassVar[int]
    bots: ClassVar[Mapping[str, str]]
    """A few words on each."""
    story_length: ClassVar[int]
    """How many of the latest events the page is sent."""
    fonts: ClassVar[Mapping[str, tuple[str, int]]]
    """The family and weight for "text", "bold" and "display"."""

    ways: Sequence[VariantOption]
    options: Sequence[SettingOption]
    cards: Sequence[Card]
    """Those whose faces the page shows."""
    art: Mapping[str, str]
    """Pictures that the page shows if the deck has them: a name, and a path in the deck."""
    facts: Mapping[str, Any]
    """Plain data for the page that is the same in every game, with a `credit` and lines of `help`."""

    @abstractmethod
    def scene(self, view: View[Any]) -> dict[str, Any]:
        """What the page draws, as JSON data that always has the same keys. Each is sent when it changes."""

    @abstractmethod
    def is_talk(self, move: Any) -> bool:
        """Whether others hear of the move while its step goes on. A batch keeps any other until the end."""

    @abstractmethod
    def stand_ins(self, game: Game[Any]) -> Sequence[str]:
        """The bots from which one is drawn for each seat that nobody took."""
