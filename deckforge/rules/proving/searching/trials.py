"""Plays one game towards an aim, and says how near it came."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import inf, log1p
from operator import is_
from random import Random
from typing import NamedTuple

from deckforge import limits
from deckforge.engine.game import Setup
from deckforge.engine.verification import Effort
from deckforge.rules.proving.searching.styles import PlayingStyle
from deckforge.rules.proving.searching.tapes import (
    Tape,
    TapeEntry,
    TapePlayer,
)
from deckforge.rules.proving.twins import Checkpoint, TwinGames
from deckforge.rules.proving.variants import ProbedVariants
from deckforge.rules.running.course import ENDLESS
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import card_of, options_of

MOST_MOVES = limits.GAME_MOVES // 4
_ONCE_IT_HAPPENS, _WITH_FORECAST = 10_000, 1_000
_FORECAST = 0
"""The number of a gauge that no probe has."""


@dataclass(frozen=True)
class Aim:
    name: str
    """Seeds its search."""
    kind: int
    clause: int
    gauges: frozenset[int]
    helps: Sequence[Sequence[int]]
    setups: Sequence[Setup]
    is_met: Callable[[TwinGames], bool]
    needs_ending: bool


class TriedGame(NamedTuple):
    """One game that was tried."""

    setup: Setup
    style: PlayingStyle
    tape: Tape
    checkpoints: Sequence[Checkpoint]
    is_met: bool
    is_whole: bool
    progress: float
    moment: int
    """The move at which it last came nearer."""


class TrialRunner:
    def __init__(self, variants: ProbedVariants, aim: Aim, effort: Effort, rng: Random) -> None:
        self._variants, self._aim, self._effort, self._rng = variants, aim, effort, rng
        self.is_hard = False
        """Whether the aim has proved so."""

    def play(
        self, setup: Setup, style: PlayingStyle, tape: Tape, further: int, parent: TriedGame | None = None
    ) -> TriedGame:
        """What it shares with its parent is not played again.

        It stops once it is `further` moves past both the tape's end and its last step nearer. It is never
        longer than a parent that meets the aim.
        """
        variants, aim, readings = self._variants, self._aim, self._variants.readings
        same = len([*takewhile(bool, map(is_, tape, parent.tape))]) if parent else 0
        earlier = [each for each in parent.checkpoints if each.moves <= same] if parent else []
        played = list(tape[: earlier[-1].moves]) if earlier else []
        player = TapePlayer(tape[len(played) :], style, variants.program(setup).numbering.kinds, self._rng)
        readings.start(aim.gauges, aim.kind)
        games = TwinGames(variants, setup, player, aim.clause, earlier)
        played = played or [TapeEntry(None, None, games.moves[0][1])]
        most = len(parent.tape) if parent and parent.is_met else MOST_MOVES
        machine, moment, seen = games.machine, len(played) - 1, (readings.changes, games.twin)
        while not (is_met := aim.is_met(games)) and (question := machine.question):
            is_ready = games.twin is not None or self._is_ready(machine, question[1])
            if seen != (readings.changes, games.twin):
                moment, seen = len(played) - 1, (readings.changes, games.twin)
            if len(played) >= min(most, max(moment, len(tape)) + further):
                break
            games.answer(index := player.choice(machine, is_ready))
            option = question[2][index] if index < len(question[2]) else None
            played.append(TapeEntry(question[:2], option, games.moves[-1][1]))
        self._effort.spent += games.positions + 1
        moment = moment if seen == (readings.changes, games.twin) else len(played) - 1
        return TriedGame(
            setup,
            style,
            played,
            games.checkpoints,
            is_met,
            not machine.question,
            self._progress(games),
            moment,
        )

    def _is_ready(self, machine: Machine, seat: int) -> bool:
        """Whether the clause's conditions would be met now. For a hard aim, that is gauged at every move."""
        variants, aim = self._variants, self._aim
        if not self.is_hard or aim.clause not in variants.probed.forecasts:
            return True
        gap = variants.forecast(machine, aim.clause, seat)
        if 2 * gap < variants.readings.nearest.get(_FORECAST, inf):
            variants.readings.gauge(machine, _FORECAST, 2 * gap + _steps_from_use(machine, seat, aim.kind))
        return not gap

    def _progress(self, games: TwinGames) -> float:
        nearest = self._variants.readings.nearest
        progress = sum(1 + 1 / (1 + gap) for gap in nearest.values())
        if games.machine.ending == ENDLESS:
            return 0
        if games.twin:
            return _ONCE_IT_HAPPENS + progress
        if _FORECAST not in nearest:
            return progress
        # To play the card too soon reads its gauges, but is no nearer.
        return _WITH_FORECAST - 20 * log1p(nearest[_FORECAST]) + progress / 100


def _steps_from_use(machine: Machine, seat: int, kind: int) -> int:
    """0 if the seat is offered such a card of its own, 1 if it has one in its hand or in play, or else 3."""
    numbering = machine.numbering
    held = {
        card
        for place, zone in enumerate(numbering.zones)
        if zone and numbering.zone_seats[place] == seat and (zone.seen_by == "owner" or zone.is_in_play)
        for card in machine.zones[place]
        if numbering.kinds[card] == kind
    }
    if not held:
        return 3
    return 0 if any(card_of(*option) in held for option in options_of(machine)) else 1
