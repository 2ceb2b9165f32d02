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
_MOST_WORLDS, _FEWEST_WORLDS = 30, 4
_FIRST_LOOK = 400
"""Imagined moves, before any real one is given up."""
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
    favourite, *rivals = tried
    gains: dict[int, list[float]] = {index: [] for index in rivals}
    left = MOVES
    for _ in range(_MOST_WORLDS):
        if left <= 0 or not rivals:
            break
        world, seed = recollection.imagine(rng), rng.random()
        if _size(world) != _size(first):
            continue
        results = {index: _result(policy, world, index, Random(seed)) for index in (favourite, *rivals)}
        left -= sum(moves for moves, _ in results.values())
        for index in rivals:
            gains[index].append(results[index][1] - results[favourite][1])
        if left < MOVES - _FIRST_LOOK:
            rivals = [index for index in rivals if _may_be_better(gains[index])]
    promise = {
        index: _promise((scored[index].score - scored[favourite].score) * _WORTH_OF_A_POINT, gains[index])
        for index in rivals
    }
    return max((favourite, *rivals), key=lambda index: promise.get(index, 0))


def _may_be_better(gains: list[float]) -> bool:
    """One that has changed nothing in any game, such as another order of the same plays, is not."""
    return len(gains) < _FEWEST_WORLDS or (any(gains) and fmean(gains) + _error(gains) > 0)


def _error(gains: list[float]) -> float:
    return sqrt((variance(gains) + 1 / len(gains)) / len(gains))


def _promise(opinion: float, gains: list[float]) -> float:
    """A move's lead over the favourite: the policy's opinion and the games', each by its certainty."""
    if len(gains) < _FEWEST_WORLDS:
        return opinion
    trust = _DOUBT**2 / (_DOUBT**2 + _error(gains) ** 2)
    return opinion + trust * (fmean(gains) - opinion)


def _size(machine: Machine) -> int:
    return len(machine.question[2]) + machine.question[3] if machine.question else 0


def _result(policy: Policy, world: Machine, index: int, rng: Random) -> tuple[int, float]:
    """Each move meets the same luck, as far as the games stay alike."""
    assert world.question
    machine = world.copy()
    machine.chance = RandomChance(Random(rng.random()))
    moves = play_out(machine, by_policy(policy, rng), 2 * _FARTHEST_END, answer(machine, index))
    return moves + 1, rewards(machine, policy.lesson.usual_margin)[world.question[1] - 1]
