"""The engine of a deck's own rules, with its computer players and what a simulation asks of it."""

from collections.abc import Mapping
from typing import Any

from deckforge.engine.bots import at_random
from deckforge.rules.measuring.analyst import RulesAnalyst
from deckforge.rules.reading.rules_file import ReadGame
from deckforge.rules.running.engine import RulesEngine


class EngineWithBots(RulesEngine):
    def __init__(self, name: str, read: ReadGame, values: Mapping[str, Any], fingerprint: str) -> None:
        super().__init__(name, read, values, fingerprint)
        self.bots = {"random": at_random}
        self.analyst = RulesAnalyst(self)
