"""What it takes to play any game: who moves, the legal moves, what a seat may see, and the result."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from deckforge.engine.bots import at_random
from deckforge.engine.events import Event, Fact, Seat
from deckforge.engine.records import Record
from deckforge.engine.screen import Screen
from deckforge.names import suggest

MoveT = TypeVar("MoveT")


class MalformedMove(ValueError):
    """An entry of a record that does not describe a move. `key` is the part at fault."""

    def __init__(self, message: str, hint: str, key: str | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.key = message, hint, key


class IllegalMove(ValueError):
    """A move that the rules do not allow now. Its text is the reason, and the state is unchanged."""


class BadSetup(ValueError):
    """A game that cannot be set up. `path` leads to the part at fault, by the keys of a record."""

    def __init__(self, message: str, hint: str, *path: str | int) -> None:
        super().__init__(message)
        self.message, self.hint, self.path = message, hint, path


@dataclass(frozen=True)
class Setup:
    """What the table agrees on before the game. None stands for the ruleset's default."""

    variant: str | None = None
    players: int | None = None
    rules: Mapping[str, Any] = field(default_factory=dict)
    """Overrides of the deck's settings."""


@dataclass(frozen=True)
class Result:
    ending: str | None
    """None while the game goes on."""
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """Tournament points, by seat."""
    rounds: int

    def as_json(self) -> dict[str, Any]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in vars(self).items()}


class Step(NamedTuple):
    """What the game waits for. A clock starts again whenever this changes."""

    name: str
    number: int


class View(ABC, Generic[MoveT]):
    """All that one seat may know. Bots and screens get this, never the state."""

    __slots__ = ()
    seat: Seat

    @property
    @abstractmethod
    def moves(self) -> Sequence[MoveT]:
        """The seat's legal moves."""

    @abstractmethod
    def as_json(self) -> dict[str, Any]: ...

    @abstractmethod
    def screen(self) -> Screen[MoveT]:
        """The view laid out for a person."""

    def imagine(self, rng: Random) -> State[MoveT] | None:
        """A game that this view could be of, with the secrets guessed, for a bot to search.

        It is made from the view alone, and only for a seat that is to move. None if the game cannot do it.
        """
        return None


Bot = Callable[[Any, Random], Any]
"""From the game's View to one of its moves."""


class State(ABC, Generic[MoveT]):
    """A game in progress, secrets included. What needs no decision has already happened."""

    __slots__ = ()
    game: Game[MoveT]
    to_move: tuple[Seat, ...]
    """The seats that may move, in any order; where they take turns, the first goes. Empty at the end."""

    @property
    @abstractmethod
    def step(self) -> Step: ...

    @abstractmethod
    def legal_moves(self, seat: Seat) -> Sequence[MoveT]: ...

    @abstractmethod
    def read_move(self, seat: Seat, entry: Mapping[str, Any]) -> MoveT:
        """A seat's choice, given as a record would give it less seat and chance. Raises MalformedMove."""

    @abstractmethod
    def time_out(self, rng: Random) -> None:
        """Close the step without those who have yet to move. Raises IllegalMove if the game is over."""

    @abstractmethod
    def apply(self, seat: Seat, move: MoveT, rng: Random) -> None:
        """Make a move, with `rng` for any chance in it. Raises IllegalMove."""

    @abstractmethod
    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        """Make a move as a record gives it, chance included. Raises MalformedMove or IllegalMove."""

    def play_at_random(self, rng: Random) -> int:
        """Picks evenly among the legal moves until the game is over, and gives the number of moves."""
        made = 0
        while self.to_move:
            self.apply(seat := self.to_move[0], at_random(self.view(seat), rng), rng)
            made += 1
        return made

    def observe(self, expected: Mapping[str, Any]) -> dict[str, Any]:
        """What the game has for the keys of a scenario's `expect`. Raises BadSetup for one that it lacks."""
        result = self.result().as_json()
        if unknown := next((key for key in expected if key not in result), None):
            raise BadSetup(f'a result has no "{unknown}"', suggest(unknown, result))
        return {key: result[key] for key in expected}

    @abstractmethod
    def view(self, seat: Seat) -> View[MoveT]: ...

    @abstractmethod
    def result(self) -> Result: ...

    def facts(self, seat: Seat | None = None) -> list[Fact]:
        """The story without its words. A game that words its facts can give them more quickly."""
        return [event.fact or Fact(event.seat, event.round) for event in self.story(seat)]

    @abstractmethod
    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        """What has happened, as `seat` saw it, or else in full. `names` are what to call the seats."""

    @abstractmethod
    def record(self) -> dict[str, Any]:
        """The game so far, as JSON data that replays to this state."""

    @abstractmethod
    def copy(self) -> Self: ...


class Game(ABC, Generic[MoveT]):
    """A deck's rules under one setup. It holds no state, so it starts any number of games."""

    variant: str
    players: int
    usual_bot: str
    """The one that fills a seat for which none is named."""
    no_bots: str
    """Why only people can play this game. Empty if computers can."""
    low_score_wins: bool = False

    @abstractmethod
    def start(self, rng: Random) -> State[MoveT]: ...

    @abstractmethod
    def start_recorded(self, record: Record) -> State[MoveT]:
        """The game as the record began it, before any move. Raises BadSetup."""

    def start_at(self, position: Mapping[str, Any]) -> State[MoveT]:
        """Where a scenario starts. Unless the game knows better, it has a record's keys. Raises BadSetup."""
        return self.start_recorded(Record(position))
