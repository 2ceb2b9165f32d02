"""What a ruleset tells the browser table about its game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from deckforge.deck.model import Card
from deckforge.engine.engine import Engine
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
    bots: ClassVar[Mapping[str, str]]
    """A few words on each."""
    story_length: ClassVar[int]
    """How many of the latest events the page is sent."""
    fonts: ClassVar[Mapping[str, tuple[str, int]]]
    """The family and weight for "text", "bold" and "display"."""

    usual_seats: int
    ways: Sequence[VariantOption]
    options: Sequence[SettingOption]
    cards: Sequence[Card]
    """Those whose faces the page shows."""
    art: Mapping[str, str]
    """Pictures that the page shows if the deck has them: a name, and a path in the deck."""
    facts: Mapping[str, Any]
    """Plain data for the page that is the same in every game, with a `credit` and lines of `help`."""
    backs: Sequence[Card] = ()
    """A card with each back that the page shows. Without any, it has that of the first card."""
    own_engine: Engine | None = None
    """What the table plays by, if that is not the ruleset's engine as it stands."""
    opening_rules: Mapping[str, Any] = MappingProxyType({})
    """Settings with which the host's page starts, unless flags give others."""

    def warning(self, game: Game[Any]) -> str:
        """What the host should know about a setup that is allowed, but makes a poor game."""
        return ""

    @abstractmethod
    def scene(self, view: View[Any]) -> dict[str, Any]:
        """What the page draws, as JSON data that always has the same keys. Each is sent when it changes."""

    @abstractmethod
    def is_talk(self, move: Any) -> bool:
        """Whether others hear of the move while its step goes on. A batch keeps any other until the end."""

    def is_answer(self, move: Any) -> bool:
        """Whether this talk answers what has been said so far, and so must go out before anything new."""
        return False

    def why_outdated(self, view: View[Any], move: Any, heard: int) -> str:
        """Why an answer no longer means what it did when the page had shown `heard` remarks, if so."""
        return ""

    @abstractmethod
    def stand_ins(self, game: Game[Any]) -> Sequence[str]:
        """The bots from which one is drawn for each seat that nobody took."""
