"""Plays a study's games. A game depends on the seed and its own number, and on nothing else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from deckforge.engine.analyst import CardAnalyst, ContestAnalyst, GameNotes, Outcome, Trial
from deckforge.engine.bots import at_random
from deckforge.engine.events import Seat
from deckforge.engine.game import Bot, State
from deckforge.simulation.estimates import Sums
from deckforge.simulation.running.study import Arm, Study
from deckforge.simulation.running.tally import Tally

_GAMES_A_SEED = 10**12
PlayedGame = tuple[Outcome, Callable[[], State[Any]]]
"""How it went, and what gives its last state."""


class ArmRunner:
    """Plays the games of one arm of a study."""

    def __init__(self, study: Study, arm: Arm) -> None:
        engine, game, lineup = arm.deck.engine, arm.game(), study.lineup
        self._analyst = analyst = engine.analyst
        self._watcher = analyst if arm.watches_cards and isinstance(analyst, CardAnalyst) else None
        self._start = game.start if arm is study.arms[0] else self._analyst.dealer(game, study.arms[0].game())
        self._first_seed, self._rng = study.seed * _GAMES_A_SEED, Random()
        self._seatings: list[Mapping[Seat, Bot]] = [
            # A role that is no player's goes to the game's usual bot.
            defaultdict(
                lambda: engine.bots[game.usual_bot],
                enumerate((engine.bots[name] for name in lineup.seating(game.players, shift)), 1),
            )
            for shift in range(game.players if lineup.rotates else 1)
        ]
        self._is_all_random = all(
            bot is at_random for bot in (engine.bots[game.usual_bot], *self._seatings[0].values())
        )

    def play(self, number: int, tally: Tally) -> PlayedGame:
        """Adds one game to the tally."""
        rng, shift = self._rng, number % len(self._seatings)
        rng.seed(self._first_seed + number)
        bots, state, watcher, decisions = self._seatings[shift], self._start(rng), self._watcher, 0
        dead_turns: dict[str, int] = {}
        if self._is_all_random and not watcher:
            decisions = state.play_at_random(rng)
        while state.to_move:
            seat = state.to_move[0]
            view = state.view(seat)
            if watcher:
                for card, playable in watcher.hand(view):
                    dead_turns[card] = dead_turns.get(card, 0) + (not playable)
            state.apply(seat, bots[seat](view, rng), rng)
            decisions += type(seat) is int
        outcome = self._analyst.outcome(state)
        tally.games += 1
        tally.decisions += decisions
        tally.outcomes.note((outcome, shift), number)
        if watcher:
            played = watcher.played(state)
            for card in dict.fromkeys(played):
                tally.played.note(card, number)
            for held in dead_turns.items():
                tally.dead.note(held, number)
            if played and outcome.by is not None:
                tally.ended.note(played[-1], number)
                if decisions == 1 and isinstance(outcome.by, int):
                    tally.ended_at_once.note(played[-1], number)
        return outcome, lambda: state


class ContestRunner:
    """Plays the games of one arm, where the analyst has a referee of its own."""

    def __init__(self, study: Study, arm: Arm, analyst: ContestAnalyst) -> None:
        game, lineup = arm.game(), study.lineup
        self._referee = analyst.referee(game, study.usual_game(), lineup.bots)
        self._trial = arm.trial._replace(counts_cards=arm.watches_cards)
        self._first_seed, self._rng = study.seed * _GAMES_A_SEED, Random()
        self._start, self._analyst = game.start, analyst
        self._is_plain = {*lineup.bots} == {"random"} and self._trial == Trial()
        shifts = range(game.players if lineup.rotates else 1)
        self._seatings = [lineup.seating(game.players, shift) for shift in shifts]

    def play(self, number: int, tally: Tally) -> PlayedGame:
        rng, shift = self._rng, number % len(self._seatings)
        rng.seed(self._first_seed + number)
        if self._is_plain:
            decisions = (state := self._start(rng)).play_at_random(rng)
            notes = GameNotes(self._analyst.outcome(state), decisions, lambda: state)
        else:
            notes = self._referee(self._seatings[shift], rng, self._trial)
        tally.games += 1
        tally.decisions += notes.decisions
        tally.outcomes.note((notes.outcome, shift), number)
        for fact in notes.facts:
            tally.facts.note(fact, number)
        for key, sample in notes.samples.items():
            tally.sample(key, Sums.of(*sample))
        return notes.outcome, notes.state


Runner = ArmRunner | ContestRunner


def runner_for(study: Study, arm: Arm) -> Runner:
    analyst = arm.deck.engine.analyst
    return (
        ContestRunner(study, arm, analyst) if isinstance(analyst, ContestAnalyst) else ArmRunner(study, arm)
    )


def play_games(runners: list[Runner], numbers: range) -> list[Tally]:
    tallies = [Tally() for _ in runners]
    (first, first_tally), *others = zip(runners, tallies, strict=True)
    for number in numbers:
        before, _ = first.play(number, first_tally)
        for runner, tally in others:
            after, _ = runner.play(number, tally)
            tally.pairs.note((before.ending, after.ending), number)
            if isinstance(runner, ContestRunner):
                tally.shifts.note((0, after.rounds - before.rounds), number)
                for seat in (
                    range(1, len(after.scores) + 1) if len(after.scores) == len(before.scores) else ()
                ):
                    tally.shifts.note((seat, (seat in after.winners) - (seat in before.winners)), number)
    return tallies


def play_again(study: Study, number: int) -> State[Any]:
    """One game of the study's first arm."""
    return runner_for(study, study.arms[0]).play(number, Tally())[1]()
