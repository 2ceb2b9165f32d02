"""What general searches have found before, so that they need not run again."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any


@dataclass
class ProofMemory:
    """A game from here is judged like any other, and a search in vain is forgotten once anything changes."""

    stamp: str = ""
    """Of the rules, the cards and the program with which it was last used."""
    games: dict[str, dict[str, Any]] = field(default_factory=dict)
    sure: set[str] = field(default_factory=set)
    """The claims whose games were accepted under this stamp."""
    searched_in_vain: dict[str, int] = field(default_factory=dict)
    """By claim, with how much effort."""

    def start(self, stamp: str, claims: Collection[str]) -> None:
        if stamp != self.stamp:
            self.stamp, self.sure, self.searched_in_vain = stamp, set(), {}
            self.games = {key: record for key, record in self.games.items() if key in claims}

    def note_game(self, key: str, record: dict[str, Any]) -> None:
        self.games[key] = record
        self.sure.add(key)
        self.searched_in_vain.pop(key, None)
