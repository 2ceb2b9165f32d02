"""The engine of a deck's own rules, with its computer players and what a simulation asks of it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from deckforge.engine.bots import at_random
from deckforge.engine.game import Game
from deckforge.rules.measuring.analyst import RulesAnalyst
from deckforge.rules.planning.bots import THINKERS, Tutor
from deckforge.rules.planning.imagining import ImaginingState
from deckforge.rules.reading.rules_file import ReadGame
from deckforge.rules.running.engine import RulesEngine, RulesGame


class EngineWithBots(RulesEngine):
    state_type = ImaginingState

    def __init__(self, name: str, read: ReadGame, values: Mapping[str, Any], fingerprint: str) -> None:
        super().__init__(name, read, values, fingerprint)
        self.tutor = Tutor()
        self.bots = {"random": at_random, **{name: self.tutor.bot(each) for name, each in THINKERS.items()}}
        self.analyst = RulesAnalyst(self, self.tutor)

    def prepare(self, game: Game[Any], bots: Collection[str], before_work: Callable[[], object]) -> None:
        if THINKERS.keys() & bots and isinstance(game, RulesGame):
            self.tutor.lesson(game, before_work)
