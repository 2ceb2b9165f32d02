"""Sets up games of Chairman from a deck."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import one_of, whole_between
from deckforge.engine.engine import Engine
from deckforge.engine.game import BadSetup, Setup, State
from deckforge.engine.records import Record
from deckforge.engine.setting_up import fingerprint_of, read_variant
from deckforge.engine.settings import Setting, Settings
from deckforge.findings.finding import BadValue
from deckforge.games.chairman.analyst import ChairmanAnalyst
from deckforge.games.chairman.bots import BOTS, USUAL_BOT
from deckforge.games.chairman.game import REPORTS, ChairmanGame
from deckforge.games.chairman.moves import CHAIRMAN, Move
from deckforge.games.chairman.settings import FEWEST_PLAYERS, GAME_SETTINGS, MOST_PLAYERS, ChairmanSettings
from deckforge.games.chairman.state import ChairmanState


def _to_chairman(value: Any) -> int | str:
    with suppress(BadValue):
        return one_of([CHAIRMAN], computer=CHAIRMAN)(value)
    try:
        return whole_between(1, MOST_PLAYERS)(value)
    except BadValue as fault:
        raise BadValue(fault.message, "give the seat that chairs, or leave it to the computer") from None


# Seats are drawn by lot, so seat 1 is anyone.
_CHAIRS = {None: "The computer", 1: "A player, by lot"}
OVERRIDABLE = Settings([*GAME_SETTINGS, Setting(CHAIRMAN, None, _to_chairman, "", "Chairman", _CHAIRS)])


class ChairmanEngine(Engine):
    variants = tuple(REPORTS)

    def __init__(self, deck: Deck, settings: ChairmanSettings) -> None:
        self.deck, self.ruleset, self.bots = deck, str(deck.ruleset), BOTS
        self.settings = settings
        rules = [getattr(settings, each.name) for each in GAME_SETTINGS]
        self.fingerprint = fingerprint_of([rules, sorted(settings.vocabulary.wordings)])
        self.analyst = ChairmanAnalyst(settings)

    def game(self, setup: Setup) -> ChairmanGame:
        overrides = OVERRIDABLE.overrides(setup.rules)
        chairman = overrides.pop(CHAIRMAN, CHAIRMAN)
        if (variant := read_variant(setup, self.variants)) and REPORTS[variant] != self.settings.report:
            overrides.setdefault("report", REPORTS[variant])
        settings = replace(self.settings, **overrides)
        players = self.analyst.usual_players if setup.players is None else setup.players
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            message = f"Chairman is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}"
            raise BadSetup(message, "change the number of players", "players")
        if chairman != CHAIRMAN and chairman > players:
            message = f"chairman is seat {chairman}, but there are {players} players"
            raise BadSetup(message, "name one of their seats, or leave it to the computer", "rules", CHAIRMAN)
        self._check_goal(settings, players, overrides)
        return _StartableChairman(self, settings, players, chairman, overrides)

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


class _StartableChairman(ChairmanGame):
    usual_bot = USUAL_BOT

    def start(self, rng: Random | None = None) -> ChairmanState:
        return ChairmanState(self)

    def start_at(self, position: Mapping[str, Any]) -> State[Move]:
        if unknown := next((key for key in position if key != CHAIRMAN), None):
            raise BadSetup(f'a position has no "{unknown}"', 'it can only name a seat, like {"chairman": 2}')
        return super().start_at(position)

    def start_recorded(self, record: Record) -> State[Move]:
        if (chairman := record.data.get(CHAIRMAN)) is None:
            return self.start()
        try:
            game = self.engine.game(Setup(None, self.players, {**self.overrides, CHAIRMAN: chairman}))
        except BadSetup as fault:
            raise BadSetup(fault.message, fault.hint, CHAIRMAN) from None
        return game.start_recorded(Record({}))
