"""Plays a study's games. A game depends on the seed and its own number, and on nothing else."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from typing import Any

from deckforge.engine.analyst import CardAnalyst
from deckforge.engine.bots import at_random
from deckforge.engine.events import Seat
from deckforge.engine.game import Bot, State
from deckforge.simulation.running.study import Arm, Study
from deckforge.simulation.running.tally import Tally

_GAMES_A_SEED = 10**12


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

    def play(self, number: int, tally: Tally) -> tuple[State[Any], str]:
        """Adds one game to the tally, and gives its last state and its ending."""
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
        return state, outcome.ending


def play_games(runners: list[ArmRunner], numbers: range) -> list[Tally]:
    tallies = [Tally() for _ in runners]
    (first, first_tally), *others = zip(runners, tallies, strict=True)
    for number in numbers:
        _, ending = first.play(number, first_tally)
        for runner, tally in others:
            tally.pairs.note((ending, runner.play(number, tally)[1]), number)
    return tallies


def play_again(study: Study, number: int) -> State[Any]:
    """One game of the study's first arm."""
    return ArmRunner(study, study.arms[0]).play(number, Tally())[0]
