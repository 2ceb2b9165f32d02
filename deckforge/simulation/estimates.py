"""Confidence intervals, and the test of whether a difference is more than chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import erfc, fsum, sqrt
from operator import add
from statistics import NormalDist
from typing import NamedTuple, Self

RISK = 0.05
"""Intervals hold the truth 95% of the time."""
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_FEWEST_FOR_A_TEST = 30
_PARTS = 1_000_000


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    chance: float = 1.0
    """For a difference: how often chance alone would give one this large (its p-value)."""

    def as_json(self) -> dict[str, float]:
        return {"value": round(self.value, 6), "low": round(self.low, 6), "high": round(self.high, 6)}


def rate(count: float, games: int, among: int = 1) -> Estimate:
    """Wilson's interval. With `among`, it is widened so that that many such intervals hold together."""
    if not games:
        return Estimate(0, 0, 1)
    z = NormalDist().inv_cdf(1 - RISK / 2 / among)
    middle = (count + z * z / 2) / (games + z * z)
    reach = z * sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return Estimate(count / games, middle - reach if count else 0, middle + reach if count < games else 1)


def mean(counted_values: Iterable[tuple[float, int]]) -> Estimate | None:
    """Of values, each with how many games had it. None for fewer than two games, which give no interval."""
    pairs = list(counted_values)
    if (games := sum(count for _, count in pairs)) < 2:
        return None
    average = fsum(value * count for value, count in pairs) / games
    error = sqrt(fsum((value - average) ** 2 * count for value, count in pairs) / (games - 1) / games)
    reach = _students_t(games - 1) * error
    chance = _beyond(abs(average) / error) if error else float(not average)
    return Estimate(average, average - reach, average + reach, chance if games >= _FEWEST_FOR_A_TEST else 1)


def change(gained: int, lost: int, games: int) -> Estimate:
    """In a rate, between paired games: Agresti and Min's interval, and McNemar's test, corrected."""
    if not games:
        return Estimate(0, -1, 1)
    value, middle = (gained - lost) / games, (gained - lost) / (games + 2)
    reach = _Z * sqrt(gained + lost + 1 - (gained - lost) * middle) / (games + 2)
    chance = _beyond((abs(gained - lost) - 1) / sqrt(gained + lost)) if gained != lost else 1
    return Estimate(value, max(-1, min(value, middle - reach)), min(1, max(value, middle + reach)), chance)


class Sums(NamedTuple):
    """Of pairs of amounts, one pair a game. They are whole millionths, so they add up in any order."""

    tops: int
    bottoms: int
    top_squares: int
    products: int
    bottom_squares: int

    @classmethod
    def of(cls, top: float, bottom: float) -> Self:
        above, below = round(top * _PARTS), round(bottom * _PARTS)
        return cls(above, below, above * above, above * below, below * below)

    def plus(self, more: Self) -> Self:
        return type(self)(*map(add, self, more))


def ratio(sums: Sums | None, among: int = 1) -> Estimate | None:
    """Of the two sums, by the delta method. None with too little to go on. `among` is as for a rate."""
    if sums is None or sums.bottoms < _FEWEST_FOR_A_TEST * _PARTS:
        return None
    value = sums.tops / sums.bottoms
    scatter = sums.top_squares - 2 * value * sums.products + value * value * sums.bottom_squares
    # One more game that went the other way keeps the interval open where all went alike.
    error = sqrt(max(scatter, 0) + _PARTS * _PARTS) / sums.bottoms
    reach = NormalDist().inv_cdf(1 - RISK / 2 / among) * error
    return Estimate(value, value - reach, value + reach, _beyond(abs(value) / error))


def chance_limit(differences: Sequence[Estimate]) -> float:
    """Holm's method: those whose `chance` is below this are real, with a 5% risk that any one is not."""
    for rank, chance in enumerate(sorted(each.chance for each in differences)):
        if chance >= (limit := RISK / (len(differences) - rank)):
            return limit
    return RISK


def _beyond(z: float) -> float:
    return erfc(z / sqrt(2))


def _students_t(freedom: int) -> float:
    """Abramowitz and Stegun 26.7.5, which is within 1% from three degrees of freedom on."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + fsum(term / freedom**power for power, term in enumerate(terms, 1))
