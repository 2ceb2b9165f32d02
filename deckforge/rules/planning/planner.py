"""Chooses a move by playing the likeliest ones out, in games imagined from what the seat has seen."""

from math import sqrt
from random import Random
from statistics import fmean, variance

from deckforge.engine.chance import RandomChance
from deckforge.rules.planning.playout import SHARPNESS, answer, by_policy, play_out, rewards
from deckforge.rules.planning.policy import Policy, drawn, odds_of
from deckforge.rules.planning.recollection import Recollection
from deckforge.rules.running.machine import Machine

MOVES = 2_000
"""Imagined ones, for each real one. They are not counted in seconds, so that a seed repeats."""
_MOST_WORLDS, _FEWEST_WORLDS = 40, 4
_MOST_TRIED = 6
_FARTHEST_END = 100
"""In moves. From further off, so few games cannot tell one move from another."""
_LEAST_ODDS = 0.03
"""Against the policy's favourite. A move with less is not tried."""
_WORTH_OF_A_POINT = 0.04
"""What one point of a policy's score is taken to be worth, in reward, before any game is imagined."""
_DOUBT = 0.15
"""How far off that may be."""


def at_a_glance(policy: Policy, recollection: Recollection, rng: Random) -> int:
    scored = policy.scored(recollection.imagine(rng), recollection.last_card)
    return drawn(odds_of(scored, SHARPNESS), rng)


def plan(policy: Policy, recollection: Recollection, rng: Random) -> int:
    """Gives the move's place among the legal ones."""
    scored = policy.scored(first := recollection.imagine(rng), recollection.last_card)
    odds = odds_of(scored, 1)
    ranked = sorted(range(len(scored)), key=lambda index: -odds[index])
    tried = [index for index in ranked[:_MOST_TRIED] if odds[index] >= _LEAST_ODDS]
    if len(tried) == 1:
        return tried[0]
    if play_out(first.copy(), by_policy(policy, rng), _FARTHEST_END) == _FARTHEST_END:
        return drawn(odds_of(scored, SHARPNESS), rng)
    results: dict[int, list[float]] = {index: [] for index in tried}
    left, worlds = MOVES, 0
    while left > 0 and worlds < _MOST_WORLDS:
        world, seed = recollection.imagine(rng), rng.random()
        worlds += 1
        if _size(world) != _size(first):
            continue
        for index in tried:
            moves, reward = _result(policy, world, index, Random(seed))
            results[index].append(reward)
            left -= moves

    def promise(index: int) -> float:
        """How much better than the favourite: the policy's opinion and the games', each by its certainty."""
        opinion = (scored[index].score - scored[tried[0]].score) * _WORTH_OF_A_POINT
        gains = [own - usual for own, usual in zip(results[index], results[tried[0]], strict=True)]
        if len(gains) < _FEWEST_WORLDS:
            return opinion
        error = sqrt((variance(gains) + 1 / len(gains)) / len(gains))
        trust = _DOUBT**2 / (_DOUBT**2 + error**2)
        return opinion + trust * (fmean(gains) - opinion)

    return max(tried, key=promise)


def _size(machine: Machine) -> int:
    return len(machine.question[2]) + machine.question[3] if machine.question else 0


def _result(policy: Policy, world: Machine, index: int, rng: Random) -> tuple[int, float]:
    """Each move meets the same luck, as far as the games stay alike."""
    assert world.question
    machine = world.copy()
    machine.chance = RandomChance(Random(rng.random()))
    moves = play_out(machine, by_policy(policy, rng), 2 * _FARTHEST_END, answer(machine, index))
    return moves + 1, rewards(machine, policy.lesson.usual_margin)[world.question[1] - 1]
