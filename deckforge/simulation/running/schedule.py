"""Cuts studies into batches, and adds up what comes back."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from deckforge.simulation.running.arms import Runner, play_games, runner_for
from deckforge.simulation.running.study import Study
from deckforge.simulation.running.tally import Tally

_SECONDS_A_BATCH = 0.1
_FASTEST_GROWTH = 8


class Batch(NamedTuple):
    study: int
    numbers: range


class BatchResult(NamedTuple):
    batch: Batch
    tallies: list[Tally]
    seconds: float


class BatchRunner:
    """Plays the batches that one process is given."""

    def __init__(self, studies: Sequence[Study]) -> None:
        self._studies = studies
        self._runners: dict[int, list[Runner]] = {}

    def play(self, batch: Batch) -> BatchResult:
        if batch.study not in self._runners:
            study = self._studies[batch.study]
            self._runners[batch.study] = [runner_for(study, arm) for arm in study.arms]
        started = time.perf_counter()
        tallies = play_games(self._runners[batch.study], batch.numbers)
        return BatchResult(batch, tallies, time.perf_counter() - started)


class Schedule:
    """At any moment, each study's tallies are of its first so many games."""

    def __init__(self, studies: Sequence[Study]) -> None:
        self._studies = studies
        self.tallies = [[Tally() for _ in study.arms] for study in studies]
        self._given_out = [0] * len(studies)
        self._sizes = [1] * len(studies)
        self._early: dict[tuple[int, int], list[Tally]] = {}

    @property
    def share_done(self) -> float:
        done = sum(tally.games for tallies in self.tallies for tally in tallies)
        return done / sum(study.games * len(study.arms) for study in self._studies)

    def next_batch(self) -> Batch | None:
        """From the study that is furthest behind, so that an early stop leaves something of each."""
        studies, given_out = self._studies, self._given_out
        index = min(range(len(studies)), key=lambda each: given_out[each] / studies[each].games)
        numbers = range(given_out[index], studies[index].games)[: self._sizes[index]]
        given_out[index] += len(numbers)
        return Batch(index, numbers) if numbers else None

    def take(self, result: BatchResult) -> None:
        index, numbers = result.batch
        growth = _SECONDS_A_BATCH / max(result.seconds, _SECONDS_A_BATCH / _FASTEST_GROWTH)
        self._sizes[index] = max(1, int(len(numbers) * growth))
        self._early[index, numbers.start] = result.tallies
        while later := self._early.pop((index, self.tallies[index][0].games), None):
            for tally, more in zip(self.tallies[index], later, strict=True):
                tally.add(more)
