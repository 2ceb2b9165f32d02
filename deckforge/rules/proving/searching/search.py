"""Climbs towards an aim by varying the best game so far, and then makes the game that meets it shorter."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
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
    with_fewer_moves,
    with_other_luck,
)
from deckforge.rules.proving.twins import TwinGames
from deckforge.rules.proving.variants import ProbedVariants

_FIRST_LENGTH = 50
_POSITIONS_IN_OWN_SETUP = 2_000
_TRIES_BEFORE_RESTART = 150
_TRIES_TO_SHORTEN = 30
_POSITIONS_TO_SHORTEN = 6_000
_SHORT_ENOUGH = 6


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


class Trial(NamedTuple):
    """One game that was tried."""

    setup: Setup
    style: PlayingStyle
    tape: Tape
    is_met: bool
    progress: float
    moment: int
    """The move at which it last came nearer."""


class SteeredSearch:
    """What has worked for one aim is tried early for the next."""

    def __init__(self, variants: ProbedVariants) -> None:
        self.variants = variants
        self._found: list[Trial] = []

    def games(self, aim: Aim, effort: Effort) -> Iterator[Trial]:
        """Those that meet the aim, until the effort is used up."""
        climb = _Climb(self.variants, aim, effort, self._found)
        while trial := climb.to_aim():
            trial = climb.shortened(trial) if effort.wants_short else trial
            self._found.append(trial)
            yield trial


class _Climb:
    def __init__(self, variants: ProbedVariants, aim: Aim, effort: Effort, found: Sequence[Trial]) -> None:
        self.variants, self.aim, self.effort, self.found = variants, aim, effort, found
        self.rng = Random(aim.name)
        self._of_same_card = [each for each in found[-3:] if each.style.wanted == aim.kind]

    def to_aim(self) -> Trial | None:
        best: Trial | None = None
        stalled = 0
        while not self.effort.used_up:
            length = self._length()
            if self._of_same_card:
                earlier = self._of_same_card.pop()
                trial = self._play(earlier.setup, earlier.style, earlier.tape, len(earlier.tape) + length)
            elif best is None or self.rng.random() < 0.25:
                trial = self._play(self._new_setup(), self._new_style(), (), length)
            else:
                trial = self._play(best.setup, *self._nearer(best), best.moment + length)
            if trial.is_met:
                return trial
            stalled = 0 if best is None or trial.progress > best.progress else stalled + 1
            if stalled > _TRIES_BEFORE_RESTART:
                best = None
            elif best is None or self._is_as_good(trial, best):
                best = trial
        return None

    def shortened(self, best: Trial) -> Trial:
        stalled, end = 0, self.effort.spent + _POSITIONS_TO_SHORTEN
        while stalled < _TRIES_TO_SHORTEN and len(best.tape) > _SHORT_ENOUGH and self.effort.spent < end:
            trial = self._play(best.setup, *self._shorter(best), len(best.tape) - 1)
            stalled = 0 if trial.is_met and len(trial.tape) < len(best.tape) else stalled + 1
            best = trial if trial.is_met else best
        return best

    def _length(self) -> int:
        """Short games are tried first."""
        longest = min(_FIRST_LENGTH + self.effort.spent // 6, limits.GAME_MOVES // 4)
        return int(_FIRST_LENGTH * (longest / _FIRST_LENGTH) ** self.rng.random())

    def _is_as_good(self, trial: Trial, best: Trial) -> bool:
        if trial.progress != best.progress:
            return trial.progress > best.progress
        return trial.moment <= best.moment * 1.2 + 5

    def _new_setup(self) -> Setup:
        is_own = self.effort.spent < _POSITIONS_IN_OWN_SETUP or self.rng.random() < 0.4
        return self.aim.setups[0] if is_own else self.rng.choice(self.aim.setups)

    def _new_style(self) -> PlayingStyle:
        rng, kind = self.rng, self.aim.kind
        if self.found and rng.random() < 0.5:
            style = rng.choice(self.found).style.about(kind, rng)
        else:
            style = PlayingStyle(kind, rng.choice((0.0, 0.3, 0.6))).liking(kind, rng)
        for _ in range(rng.choice((0, 1, 1, 2))):
            style = style.liking(self._help(), rng)
        return style

    def _help(self) -> int:
        if self.aim.helps and self.rng.random() < 0.75:
            return self.rng.choice(self.rng.choice(self.aim.helps))
        return self.rng.randrange(len(self.variants.marked.tree.cards) or 1)

    def _nearer(self, best: Trial) -> tuple[PlayingStyle, Tape]:
        rng, way = self.rng, self.rng.random()
        if way < 0.2:
            return best.style, with_other_luck(best.tape[: best.moment + 1], rng)
        if way < 0.3:
            return best.style, with_fewer_moves(best.tape[: best.moment + 1], rng)
        kept = best.moment + 1 if way < 0.5 else int((best.moment + 1) * rng.random() ** 0.7) * (way < 0.8)
        return best.style.varied(self._help(), rng), best.tape[:kept]

    def _shorter(self, best: Trial) -> tuple[PlayingStyle, Tape]:
        rng, way = self.rng, self.rng.random()
        if way < 0.45:
            return best.style, with_fewer_moves(best.tape, rng)
        if way < 0.6:
            return self._new_style(), ()
        kept = rng.choice((0, 0, rng.randrange(len(best.tape))))
        return best.style.varied(self._help(), rng), best.tape[:kept]

    def _play(self, setup: Setup, style: PlayingStyle, tape: Tape, length: int) -> Trial:
        variants, aim, readings = self.variants, self.aim, self.variants.readings
        player = TapePlayer(tape, style, variants.program(setup).numbering.kinds, self.rng)
        readings.start(aim.gauges, aim.kind)
        games = TwinGames(variants, setup, player, aim.clause)
        machine, played = games.machine, [TapeEntry(None, None, games.moves[0][1])]
        moment, changes = 0, readings.changes
        while not (is_met := aim.is_met(games)) and (question := machine.question) and len(played) <= length:
            had_twin, index = games.twin, player.choice(machine)
            option = question[2][index] if index < len(question[2]) else None
            games.answer(index)
            if readings.changes != changes or games.twin is not had_twin:
                moment, changes = len(played), readings.changes
            played.append(TapeEntry(question[:2], option, games.moves[-1][1]))
        self.effort.spent += games.positions
        progress = sum(1 + 1 / (1 + gap) for gap in readings.nearest.values())
        return Trial(setup, style, played, is_met, progress + 1_000 * bool(games.twin), moment)
