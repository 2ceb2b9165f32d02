"""The rules under one setup. `engine.py` completes the class, as starting a game needs the state."""

from collections.abc import Mapping
from typing import Any

from deckforge.engine.engine import Engine
from deckforge.engine.events import Seat
from deckforge.engine.game import Game
from deckforge.games.chairman.grammar import Grammar, grammar_for
from deckforge.games.chairman.moves import Move
from deckforge.games.chairman.settings import ChairmanSettings
from deckforge.games.chairman.vocabulary import Phrase

REPORTS = {"standard": "all", "involved": "involved"}
"""A variant is a name for a value of `report`."""


class ChairmanGame(Game[Move]):
    def __init__(
        self,
        engine: Engine,
        settings: ChairmanSettings,
        players: int,
        chairman: Seat,
        overrides: Mapping[str, Any],
    ) -> None:
        self.engine, self.settings, self.players = engine, settings, players
        self.chairman, self.overrides = chairman, overrides
        self.variant = next(name for name, report in REPORTS.items() if report == settings.report)
        self.no_bots = "with talk: free, only people can play, as computers follow only the vocabulary" * (
            settings.talk == "free"
        )
        self.seats = tuple(range(1, players + 1))
        self.total = players * settings.start
        self.most_points = min(self.total, settings.max_points or self.total)
        """The largest amount that is worth proposing."""
        self._grammars: dict[tuple[int, bool], Grammar] = {}

    def others(self, seat: int) -> tuple[int, ...]:
        return self.seats[: seat - 1] + self.seats[seat:]

    def order_in(self, round_number: int) -> tuple[int, ...]:
        first = (round_number - 1) % self.players
        return self.seats[first:] + self.seats[:first]

    def grammar(self, seat: int, standard: bool = False) -> Grammar:
        """In the deck's wording, or else in the `standard` one of records."""
        if (grammar := self._grammars.get((seat, standard))) is None:
            vocabulary = (
                self.settings.vocabulary.in_standard_wording if standard else self.settings.vocabulary
            )
            grammar = self._grammars[seat, standard] = grammar_for(vocabulary, seat, self.players, self.total)
        return grammar

    def wording(self, said: Phrase | str) -> str:
        return said if isinstance(said, str) else self.settings.vocabulary.write(said)
