"""What a simulation asks of a game, beyond playing it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from deckforge.engine.events import Seat
from deckforge.engine.game import Game, State


class Outcome(NamedTuple):
    """How a game went. Games are counted by it, so where games are quick it must take few values."""

    ending: str
    rounds: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    by: Seat | None = None
    """Who ended the game, if anyone did."""
    catastrophes: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    """Keys of `Analyst.marks`."""
    shares: tuple[tuple[str, float], ...] = ()
    """Those of `Analyst.shares` that this game gave a value, from 0 to 1."""


class Label(NamedTuple):
    text: str
    color: str
    """As #rrggbb. It must show on both a light and a dark page."""


class Analyst(ABC):
    """Its methods are given its own ruleset's games, states and views."""

    endings: Mapping[str, Label]
    """Every ending, the hoped-for one first."""
    catastrophes: Mapping[str, Label] = {}
    """The ways in which everyone can lose, in a game that has any."""
    marks: Mapping[str, str] = {}
    """What else can be true of a game, each as a clause: "the deck runs out"."""
    shares: Mapping[str, str] = {}
    """What is measured in each game as a share, each with its label."""
    cards: Sequence[str] = ()
    """The names of those that are dealt. Any that has some is a CardAnalyst or a ContestAnalyst."""
    usual_players: int
    reckless_bot: str
    """One that will make any legal play, and so meets what wiser bots avoid."""

    @abstractmethod
    def usual_games(self, bots: Collection[str]) -> int:
        """How many these bots play in several seconds."""

    @abstractmethod
    def outcome(self, state: Any) -> Outcome:
        """Of a game that is over. It is asked of every game, so it must be quick."""

    @abstractmethod
    def dealer(self, game: Any, like: Any) -> Callable[[Random], State[Any]]:
        """Starts `game` fairly, and as nearly as it can as `like` starts from the same random numbers."""

    @abstractmethod
    def main_setting(self, game: Any) -> tuple[str, Sequence[int]]:
        """The setting that matters most, and values of it around the game's own."""


class CardAnalyst(Analyst):
    """The analyst of a game in which cards are dealt."""

    @abstractmethod
    def hand(self, view: Any) -> Iterable[tuple[str, bool]]:
        """Each different card that the seat to move holds, and whether it can be played."""

    @abstractmethod
    def played(self, state: Any) -> Sequence[str]:
        """The cards played, in order. If someone ended the game, it was with the last."""

    @abstractmethod
    def without(self, game: Any, cards: Collection[str]) -> Game[Any]:
        """The game with no copy of these cards. Raises BadSetup."""


class Trial(NamedTuple):
    """What is done in a game of a contest, beyond playing it."""

    counts_cards: bool = False
    draws_lots: bool = False
    """Whether to note the cards that luck gives each seat, and to leave a few choices of a card to luck."""
    doubted: tuple[str, ...] = ()
    """Cards for which the game is played on again, with their holder leaving them unused."""


class GameNotes(NamedTuple):
    outcome: Outcome
    decisions: int
    state: Callable[[], State[Any]]
    """Plays the game again, to its end."""
    facts: Collection[tuple[str, str | int]] = ()
    """Each is "taken", "played", "won with" or "lost with" and a card, or "clause" and an index."""
    samples: Mapping[tuple[str, str], tuple[float, float]] = {}
    """By "drawn", "chosen" or "used" and a card, two amounts. Over many games, the ratio of their sums is
    what that adds to a seat's chance of winning."""


Referee = Callable[[Sequence[str], Random, Trial], GameNotes]
"""Plays one game, between the bots that are named for its seats."""


class ContestAnalyst(Analyst):
    """The analyst of a game that is played to beat the others, whichever way its points count."""

    stopped: Collection[str]
    """The endings of games that the engine had to stop."""
    quick_bot: str
    """The best one that plays thousands of games in a minute."""

    @property
    @abstractmethod
    def clauses(self) -> Sequence[tuple[str, str]]:
        """Each thing that a card does: the card's name, and its words."""

    @abstractmethod
    def referee(self, game: Any, like: Any, bots: Collection[str]) -> Referee:
        """The bots play `game` as they have learnt to play `like`. Any learning is done at once."""

    @abstractmethod
    def without(self, game: Any, cards: Collection[str]) -> Game[Any]:
        """The game with no copy of these cards. Raises BadSetup."""
