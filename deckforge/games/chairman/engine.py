"""Sets up games of Chairman from a deck."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from deckforge.deck.model import Deck
from deckforge.engine.engine import Engine
from deckforge.engine.events import Seat
from deckforge.engine.game import BadSetup, Game, Setup
from deckforge.engine.records import Record
from deckforge.engine.setting_up import fingerprint_of, read_variant
from deckforge.games.chairman.analyst import ChairmanAnalyst
from deckforge.games.chairman.bots import BOTS, USUAL_BOT
from deckforge.games.chairman.grammar import Grammar, grammar_for
from deckforge.games.chairman.moves import CHAIRMAN, Move
from deckforge.games.chairman.settings import (
    FEWEST_PLAYERS,
    GAME_SETTINGS,
    MOST_PLAYERS,
    OVERRIDABLE,
    ChairmanSettings,
    read_settings,
)
from deckforge.games.chairman.state import ChairmanState
from deckforge.games.chairman.vocabulary import Phrase

_REPORTS = {"standard": "all", "involved": "involved"}
"""A variant is a name for a value of `report`."""


class ChairmanEngine(Engine):
    variants = tuple(_REPORTS)

    def __init__(self, deck: Deck) -> None:
        self.deck, self.ruleset, self.bots = deck, str(deck.ruleset), BOTS
        self.settings = settings = read_settings(deck, [])
        rules = [getattr(settings, each.name) for each in GAME_SETTINGS]
        self.fingerprint = fingerprint_of([rules, sorted(settings.vocabulary.wordings)])
        self.analyst = ChairmanAnalyst(settings)

    def game(self, setup: Setup) -> ChairmanGame:
        overrides = OVERRIDABLE.overrides(setup.rules)
        chairman = overrides.pop(CHAIRMAN, CHAIRMAN)
        if (variant := read_variant(setup, self.variants)) and _REPORTS[variant] != self.settings.report:
            overrides.setdefault("report", _REPORTS[variant])
        settings = replace(self.settings, **overrides)
        players = self.analyst.usual_players if setup.players is None else setup.players
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            message = f"Chairman is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}"
            raise BadSetup(message, "change the number of players", "players")
        if chairman != CHAIRMAN and chairman > players:
            message = f"chairman is seat {chairman}, but there are {players} players"
            raise BadSetup(message, "name one of their seats, or leave it to the computer", "rules", CHAIRMAN)
        self._check_goal(settings, players, overrides)
        return ChairmanGame(self, settings, players, chairman, overrides)

    def _check_goal(self, settings: ChairmanSettings, players: int, overrides: Mapping[str, Any]) -> None:
        start, goal, own = settings.start, settings.goal, self.settings
        changed = [name for name in ("goal", "start") if name in overrides]
        # A goal that suits no table is for lint to report: the deck must still play.
        if start < goal <= players * start or not (
            changed or own.start < own.goal <= own.players * own.start
        ):
            return
        message = (
            f"goal is {goal:,}, but must be more than the {start:,} that each player starts with, "
            f"and at most the {players * start:,} that {players} players hold between them"
        )
        path = ("rules", changed[0]) if changed else ("players",)
        raise BadSetup(message, "change goal, start or the number of players", *path)


class ChairmanGame(Game[Move]):
    usual_bot = USUAL_BOT

    def __init__(
        self,
        engine: ChairmanEngine,
        settings: ChairmanSettings,
        players: int,
        chairman: Seat,
        overrides: Mapping[str, Any],
    ) -> None:
        self.engine, self.settings, self.players = engine, settings, players
        self.chairman, self.overrides = chairman, overrides
        self.variant = next(name for name, report in _REPORTS.items() if report == settings.report)
        self.no_bots = "with talk: free, only people can play, as computers follow only the vocabulary" * (
            settings.talk == "free"
        )
        self.seats = tuple(range(1, players + 1))
        self.total = players * settings.start
        self.most_points = min(self.total, settings.max_points or self.total)
        """The largest amount that is worth proposing."""
        self._grammars: dict[tuple[int, bool], Grammar] = {}

    def start(self, rng: Random | None = None) -> ChairmanState:
        return ChairmanState(self)

    def start_recorded(self, record: Record) -> ChairmanState:
        if (chairman := record.data.get(CHAIRMAN)) is None:
            return self.start()
        try:
            return self.engine.game(Setup(None, self.players, {**self.overrides, CHAIRMAN: chairman})).start()
        except BadSetup as fault:
            raise BadSetup(fault.message, fault.hint, CHAIRMAN) from None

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
