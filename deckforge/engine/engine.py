"""A deck that is ready to play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from deckforge.engine.analyst import Analyst
from deckforge.engine.game import Bot, Game, Setup


class Engine(ABC):
    """One deck, made ready to play."""

    ruleset: str
    fingerprint: str
    """Changes when the rules of the cards do, and not with their art or wording."""
    variants: Sequence[str]
    bots: Mapping[str, Bot]
    analyst: Analyst

    @abstractmethod
    def game(self, setup: Setup) -> Game[Any]:
        """Raises BadSetup."""

    def prepare(self, game: Game[Any], bots: Collection[str], before_work: Callable[[], object]) -> None:
        """Does now what these bots would do at their first move. It calls `before_work` if that is slow."""
        return
