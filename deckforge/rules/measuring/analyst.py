"""What a simulation asks of a game that has a rules file."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any

from deckforge.engine.analyst import ContestAnalyst, Outcome
from deckforge.engine.game import State
from deckforge.rules.measuring.endings import STOPPED, endings_of
from deckforge.rules.running.engine import RulesEngine, RulesGame
from deckforge.rules.running.state import RulesState


class RulesAnalyst(ContestAnalyst):
    reckless_bot = "random"
    stopped = tuple(STOPPED)

    def __init__(self, engine: RulesEngine) -> None:
        self._engine = engine
        self.endings = endings_of(engine.read.tree)
        self.usual_players = engine.usual_players

    def usual_games(self, bots: Collection[str]) -> int:
        return 1_000

    def outcome(self, state: RulesState) -> Outcome:
        result = state.result()
        return Outcome(str(result.ending), result.rounds, result.winners, result.scores)

    def dealer(self, game: RulesGame, like: RulesGame) -> Callable[[Random], State[Any]]:
        return game.start

    def main_setting(self, game: RulesGame) -> tuple[str, Sequence[int]]:
        return "", ()
