"""Counts of games. They are whole numbers, so they add up alike however the games were shared out."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from deckforge.engine.analyst import Outcome
from deckforge.simulation.estimates import Sums

K = TypeVar("K", bound=Hashable)


@dataclass
class Counts(Generic[K]):
    games: dict[K, int] = field(default_factory=dict)
    first: dict[K, int] = field(default_factory=dict)
    """The number of the first game that showed each, from which that game can be played again."""

    def note(self, key: K, number: int, games: int = 1) -> None:
        """Games must be noted in order."""
        if key in self.games:
            self.games[key] += games
        else:
            self.games[key], self.first[key] = games, number

    def add(self, later: Counts[K]) -> None:
        for key, games in later.games.items():
            self.note(key, later.first[key], games)

    def count(self, wanted: Callable[[K], object]) -> int:
        return sum(games for key, games in self.games.items() if wanted(key))

    def example(self, wanted: Callable[[K], object]) -> int | None:
        return min((number for key, number in self.first.items() if wanted(key)), default=None)


@dataclass
class Tally:
    """Of one arm."""

    games: int = 0
    decisions: int = 0
    outcomes: Counts[tuple[Outcome, int]] = field(default_factory=Counts)
    """With how many seats the bots had moved on."""
    pairs: Counts[tuple[str, str]] = field(default_factory=Counts)
    """The ending in the study's first arm, and in this one."""
    played: Counts[str] = field(default_factory=Counts)
    ended: Counts[str] = field(default_factory=Counts)
    ended_at_once: Counts[str] = field(default_factory=Counts)
    """On the first turn."""
    dead: Counts[tuple[str, int]] = field(default_factory=Counts)
    """A card that was held, and on how many turns it could not be played."""
    facts: Counts[tuple[str, str | int]] = field(default_factory=Counts)
    """Of a contest, as are the next two."""
    shifts: Counts[tuple[int, int]] = field(default_factory=Counts)
    """A seat, and its win here less that in the study's first arm. Seat 0 stands for the number of rounds."""
    sums: dict[tuple[str, str], Sums] = field(default_factory=dict)

    def sample(self, key: tuple[str, str], more: Sums) -> None:
        self.sums[key] = self.sums[key].plus(more) if key in self.sums else more

    def add(self, later: Tally) -> None:
        self.games += later.games
        self.decisions += later.decisions
        for key, sums in later.sums.items():
            self.sample(key, sums)
        for name, counts in vars(self).items():
            if isinstance(counts, Counts):
                counts.add(getattr(later, name))
