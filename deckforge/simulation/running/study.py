"""What to simulate. These are sent to other processes, so they hold plain data."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from deckforge.engine.analyst import CardAnalyst, ContestAnalyst, Trial
from deckforge.engine.engine import Engine
from deckforge.engine.game import Game, Setup


class EngineSource(Protocol):
    @property
    def engine(self) -> Engine:
        """Made afresh in each process, and then kept."""


@dataclass(frozen=True)
class Arm:
    """One version of the game."""

    deck: EngineSource
    setup: Setup
    without: tuple[str, ...] = ()
    watches_cards: bool = False
    """Whether to count what becomes of each card, which takes about as long as the play."""
    trial: Trial = field(default_factory=Trial)
    """For a contest."""

    def game(self) -> Game[Any]:
        """Raises BadSetup."""
        engine = self.deck.engine
        game = engine.game(self.setup)
        if self.without and isinstance(engine.analyst, CardAnalyst | ContestAnalyst):
            return engine.analyst.without(game, self.without)
        return game


@dataclass(frozen=True)
class Lineup:
    bots: tuple[str, ...]
    """From seat 1 on. The last fills the seats that are left."""
    rotates: bool = False
    """Whether the bots move on by one seat each game."""

    def seating(self, players: int, shift: int = 0) -> list[str]:
        names = [*self.bots, *self.bots[-1:] * players][:players]
        return [names[(seat - shift) % players] for seat in range(players)]


@dataclass(frozen=True)
class Study:
    """Each game is played in every arm from one seed. The first arm is what the others are compared with."""

    arms: tuple[Arm, ...]
    lineup: Lineup
    games: int
    seed: int
    learns_from: Arm | None = None
    """The version that the bots of a contest learn, where that is not the first arm."""

    def usual_game(self) -> Game[Any]:
        return (self.learns_from or self.arms[0]).game()
