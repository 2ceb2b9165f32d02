"""Learns a policy's weights by self-play: moves that came before good results become likelier."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from random import Random
from statistics import fmean, pstdev

from deckforge.engine.chance import RandomChance
from deckforge.rules.planning.playout import margins, play_out, rewards
from deckforge.rules.planning.policy import Lesson, Policy, Scored, drawn, odds_of
from deckforge.rules.planning.traits import Trait
from deckforge.rules.running import course
from deckforge.rules.running.engine import RulesGame
from deckforge.rules.running.machine import Machine

MOVES = 300_000
"""Of self-play. It is counted in moves and not in seconds, so that every machine learns the same."""
_FEWEST_MOVES_A_GAME = 150
"""A short game counts as this many, since it has less to teach."""
_GAMES_A_STEP = 12
_LONGEST_GAME = 1_500
_RATE = 1.7
_CAUTION = 20.0
"""A trait that has been tried this often in a step moves half as far as its results suggest."""

Surprises = defaultdict[Scored, float]
"""For each situation: how often it was chosen, less how often it was expected to be."""


def learn(game: RulesGame, moves: int, known: Lesson | None = None) -> Lesson:
    """What is `known` stays as it is, and only traits that are new to it are learnt."""
    lesson = replace(known) if known else Lesson()
    student = _Student(game, Policy(game.program, lesson), known.weights if known else ())
    while (done := max(student.moves, student.games * _FEWEST_MOVES_A_GAME) / moves) < 1:
        student.step(_RATE * min(1, 2 * (1 - done) + 0.2))
        if not student.policy.weights:
            break  # Nobody has had a choice to make.
    policy = student.policy
    learnt = {trait: round(policy.weights[at], 3) for trait, at in policy.numbers.items()}
    return replace(lesson, weights=lesson.weights | learnt)


class _Student:
    def __init__(self, game: RulesGame, policy: Policy, fixed: Collection[Trait]) -> None:
        self._game, self.policy, self._fixed, self._rng = game, policy, fixed, Random(0)
        self.moves = self.games = 0
        self._trials: defaultdict[Scored, float] = defaultdict(float)

    def step(self, rate: float) -> None:
        self._trials.clear()
        played = [self._play() for _ in range(_GAMES_A_STEP)]
        lesson, machines = self.policy.lesson, [machine for machine, _ in played]
        if not self._fixed:
            pace = max(0.1, _GAMES_A_STEP / self.games)
            margin = pstdev(each for machine in machines for each in margins(machine)) or 1
            lesson.usual_margin += pace * (margin - lesson.usual_margin)
            rounds = fmean(max(machine.round, 1) for machine in machines)
            lesson.usual_rounds += pace * (rounds - lesson.usual_rounds)
        results = [rewards(machine, lesson.usual_margin) for machine in machines]
        gains: defaultdict[Scored, float] = defaultdict(float)
        for seat, earned in enumerate(zip(*results, strict=True)):
            usual = fmean(earned)
            for reward, (_, surprises) in zip(earned, played, strict=True):
                for each, surprise in surprises[seat].items():
                    gains[each] += (reward - usual) * surprise
        self._move_weights(gains, rate)

    def _play(self) -> tuple[Machine, list[Surprises]]:
        surprises: list[Surprises] = [defaultdict(float) for _ in range(self._game.players)]
        policy, rng, trials = self.policy, self._rng, self._trials

        def pick(machine: Machine, last_card: int) -> int:
            assert machine.question
            scored = policy.scored(machine, last_card)
            odds = odds_of(scored, 1)
            index, total, own = drawn(odds, rng), sum(odds), surprises[machine.question[1] - 1]
            for each, share in zip(scored, odds, strict=True):
                if (chance := share / total) > 0.002:
                    own[each] -= chance
                    trials[each] += chance * (1 - chance)
            own[scored[index]] += 1
            return index

        machine = self._game.staged(RandomChance(rng))
        course.advance(machine)
        self.moves += play_out(machine, pick, _LONGEST_GAME)
        self.games += 1
        return machine, surprises

    def _move_weights(self, gains: dict[Scored, float], rate: float) -> None:
        policy = self.policy
        gained, tried = [0.0] * len(policy.weights), [_CAUTION] * len(policy.weights)
        for each, gain in gains.items():
            trials = self._trials[each]
            for at, amount in zip(each.traits, each.amounts, strict=True):
                gained[at] += gain * amount
                tried[at] += trials * amount * amount
        for trait, at in policy.numbers.items():
            if trait not in self._fixed:
                policy.weights[at] += rate * gained[at] / tried[at]
        policy.edition += 1
