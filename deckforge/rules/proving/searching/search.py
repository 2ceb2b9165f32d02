"""Climbs towards an aim by varying the best game so far, and then makes the game that meets it shorter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from deckforge.engine.game import Setup
from deckforge.engine.verification import Effort
from deckforge.rules.proving.searching.styles import PATIENCES, PlayingStyle
from deckforge.rules.proving.searching.tapes import (
    Tape,
    cut_short,
    with_fewer_moves,
    with_other_luck,
)
from deckforge.rules.proving.searching.trials import MOST_MOVES, Aim, TrialRunner, TriedGame
from deckforge.rules.proving.variants import ProbedVariants

_FIRST_LENGTH = 50
_FEWEST_FURTHER = 3
_POSITIONS_IF_EASY = 3_000
_TRIES_BEFORE_RESTART, _POSITIONS_BEFORE_RESTART = 200, 15_000
_TRIES_IF_READABLE, _TRIES_IF_LONG = 20, 120
_MOST_TO_SHORTEN = 10_000
_SHORT_ENOUGH, _READABLE = 6, 22


class SteeredSearch:
    """What has worked for one aim is tried early for the next."""

    def __init__(self, variants: ProbedVariants) -> None:
        self.variants = variants
        self._found: list[TriedGame] = []

    def games(self, aim: Aim, effort: Effort) -> Iterator[TriedGame]:
        """Those that meet the aim, until the effort is used up."""
        climb = _Climb(self.variants, aim, effort, self._found)
        while trial := climb.to_aim():
            trial = climb.shortened(trial) if effort.wants_short else trial
            self._found.append(trial._replace(checkpoints=()))
            yield trial


class _Climb:
    def __init__(
        self, variants: ProbedVariants, aim: Aim, effort: Effort, found: Sequence[TriedGame]
    ) -> None:
        self.variants, self.aim, self.effort, self.found = variants, aim, effort, found
        self.rng = Random(aim.name)
        self.runner = TrialRunner(variants, aim, effort, self.rng)
        self._of_same_card = [each for each in found[:-4:-1] if each.style.wanted == aim.kind]
        self._to_try_first = self._of_same_card
        if aim.needs_ending:
            whole = sorted((each for each in found if each.is_whole), key=lambda each: len(each.tape))
            self._to_try_first = [*whole[:2], *self._to_try_first]

    def to_aim(self) -> TriedGame | None:
        for earlier in self._to_try_first:
            trial = self.runner.play(earlier.setup, earlier.style, earlier.tape, _FIRST_LENGTH)
            if trial.is_met:
                self._to_try_first = []
                return trial
        while not self.effort.used_up:
            self.runner.is_hard = self.effort.spent >= _POSITIONS_IF_EASY
            if found := self._climbed(self.effort.limit if self.runner.is_hard else _POSITIONS_IF_EASY):
                return found
        return None

    def _climbed(self, end: int) -> TriedGame | None:
        """From a new start, until it gets no nearer."""
        best, stalled = self.runner.play(self._new_setup(), self._new_style(), (), self._length()), 0
        bettered_at = self.effort.spent
        while not best.is_met and self.effort.spent < min(end, self.effort.limit):
            if (
                stalled > _TRIES_BEFORE_RESTART
                and self.effort.spent > bettered_at + _POSITIONS_BEFORE_RESTART
            ):
                break
            if self.rng.random() < (0.05 if self.runner.is_hard else 0.3):
                trial = self.runner.play(self._new_setup(), self._new_style(), (), self._length())
            else:
                style, tape, length = self._nearer(best)
                trial = self.runner.play(best.setup, style, tape, length, best)
            stalled += 1
            if trial.progress > best.progress:
                stalled, bettered_at = 0, self.effort.spent
            best = trial if trial.is_met or self._is_as_good(trial, best) else best
        return best if best.is_met else None

    def shortened(self, best: TriedGame) -> TriedGame:
        """The longer it is, the more is tried. One that is like another of its card's is short already."""
        if any(len(best.tape) <= len(each.tape) + 2 <= 2 * _READABLE for each in self._of_same_card):
            return best
        stalled, end = 0, self.effort.spent + _MOST_TO_SHORTEN
        while self.effort.spent < end and len(best.tape) > _SHORT_ENOUGH:
            if stalled >= (_TRIES_IF_READABLE if len(best.tape) <= _READABLE else _TRIES_IF_LONG):
                break
            trial = self.runner.play(best.setup, *self._shorter(best), len(best.tape), best)
            stalled = 0 if trial.is_met and len(trial.tape) < len(best.tape) else stalled + 1
            best = trial if trial.is_met else best
        return best

    def _length(self) -> int:
        """For how many moves a game may get no nearer. Short games are tried first."""
        longest = min(_FIRST_LENGTH + self.effort.spent // 50, MOST_MOVES)
        return int(_FIRST_LENGTH * (longest / _FIRST_LENGTH) ** self.rng.random())

    def _is_as_good(self, trial: TriedGame, best: TriedGame) -> bool:
        if trial.progress != best.progress:
            return trial.progress > best.progress
        return trial.moment <= best.moment * 1.2 + 5

    def _new_setup(self) -> Setup:
        is_own = not self.runner.is_hard or self.rng.random() < 0.4
        return self.aim.setups[0] if is_own else self.rng.choice(self.aim.setups)

    def _new_style(self) -> PlayingStyle:
        rng, kind = self.rng, self.aim.kind
        if self.found and rng.random() < 0.5:
            style = rng.choice(self.found).style.about(kind, rng)
        else:
            style = PlayingStyle(kind, rng.choice((0.0, 0.3, 0.6))).liking([kind], rng)
        for _ in range(rng.choice((1, 2, 3, 5) if self.runner.is_hard else (0, 1, 1, 2))):
            style = style.liking(self._help(), rng)
        return replace(style, patience=rng.choice(PATIENCES))

    def _help(self) -> Sequence[int]:
        rng, way = self.rng, self.rng.random()
        if not self.aim.helps or way < 0.15:
            return [rng.randrange(len(self.variants.marked.tree.cards) or 1)]
        group = rng.choice(self.aim.helps)
        return group if way < 0.25 else [rng.choice(group) for _ in range(rng.choice((1, 2, 3)))]

    def _nearer(self, best: TriedGame) -> tuple[PlayingStyle, Tape, int]:
        """With how long the game may go on while it gets no nearer."""
        rng, way, tape = self.rng, self.rng.random(), best.tape[: best.moment + 1]
        briefly = int(_FEWEST_FURTHER * (self._length() / _FEWEST_FURTHER) ** rng.random())
        if way < 0.25:
            kinds, useful = self.variants.program(best.setup).numbering.kinds, {self.aim.kind, *self._help()}
            return best.style, with_other_luck(tape, lambda card: kinds[card] in useful, rng), briefly
        if way < 0.3:
            return best.style, with_fewer_moves(tape, rng), briefly
        style = best.style.varied(self._help(), rng)
        if way < 0.5:
            return style, (), self._length()
        if way < 0.65:
            return style, tape, self._length()
        return style, cut_short(tape, rng), briefly

    def _shorter(self, best: TriedGame) -> tuple[PlayingStyle, Tape]:
        rng, way = self.rng, self.rng.random()
        if way < 0.35:
            return best.style, with_fewer_moves(best.tape, rng)
        if way < 0.6:
            return self._new_style(), ()
        kept = rng.choice((0, 0, rng.randrange(len(best.tape))))
        return best.style.varied(self._help(), rng), best.tape[:kept]
