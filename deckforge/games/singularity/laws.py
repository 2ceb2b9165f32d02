"""When the game ends, and the parts of the rules that effects can change."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

Totals = tuple[int, int, int]
"""Points, in track order."""
NO_POINTS: Totals = (0, 0, 0)
TRACKS = (0, 1, 2)

# An ending is a small number: 0 while the game goes on, a bit for each track's Catastrophe, or one of these.
ANY_CATASTROPHE = 0b111
SINGULARITY = 8
STAGNATION = 16


def as_totals(points: Iterable[int]) -> Totals:
    first, second, third = points
    return first, second, third


def plus(left: Totals, right: Totals) -> Totals:
    return left[0] + right[0], left[1] + right[1], left[2] + right[2]


def minus(left: Totals, right: Totals) -> Totals:
    return left[0] - right[0], left[1] - right[1], left[2] - right[2]


def highest(totals: Iterable[Totals]) -> Totals:
    """Track by track."""
    return as_totals(max(points) for points in zip(NO_POINTS, *totals, strict=True))


@dataclass(frozen=True, slots=True)
class Laws:
    """The rules as the lasting effects in force have amended them."""

    tracks: tuple[str, ...]
    target: int
    ratios: tuple[Fraction | None, ...] = (Fraction(1),) * 3
    """The share of the other two tracks that causes each Catastrophe; None if it cannot happen."""
    barred: int = 0
    """A bit for each track whose Bans cannot be played."""
    _weights: tuple[tuple[int, int], ...] = field(init=False, compare=False, repr=False)
    """A Catastrophe happens when its track times the first reaches all points times the second."""

    def __post_init__(self) -> None:
        # Whole numbers keep ratios exact, and are many times faster than fractions.
        weights = [(r.numerator + r.denominator, r.numerator) if r else (0, 0) for r in self.ratios]
        object.__setattr__(self, "_weights", tuple(weights))

    def ending(self, totals: Totals) -> int:
        first, second, third = totals
        whole, ending = first + second + third, 0
        # Spelt out for each track, since this runs after every card.
        (own_1, all_1), (own_2, all_2), (own_3, all_3) = self._weights
        if first * own_1 >= whole * all_1 and own_1:
            ending = 1
        if second * own_2 >= whole * all_2 and own_2:
            ending |= 2
        if third * own_3 >= whole * all_3 and own_3:
            ending |= 4
        if ending or first < self.target or second < self.target or third < self.target:
            return ending
        return SINGULARITY

    def margin(self, track: int, totals: Totals) -> int | None:
        """The fewest further points on this track that cause its Catastrophe; None if it cannot happen."""
        own, whole = self._weights[track]
        return -((totals[track] * own - sum(totals) * whole) // (own - whole)) if own else None

    def overshoot(self, totals: Totals, floor: Totals) -> int:
        """About how many points these totals are past the end of the game, if none may go below `floor`."""
        if not self.ending(totals):
            return 0
        margins = (self.margin(track, totals) for track in TRACKS)
        excess = sum(1 - margin for margin in margins if margin is not None and margin <= 0)
        free = [total for total, least in zip(totals, floor, strict=True) if least < self.target]
        return excess + max(0, min(free or totals) - self.target + 1)

    def ratio(self, track: str) -> Fraction | None:
        return self.ratios[self.tracks.index(track)]

    def with_ratio(self, track: str, ratio: Fraction | None) -> Laws:
        pairs = zip(self.tracks, self.ratios, strict=True)
        return replace(self, ratios=tuple(ratio if each == track else old for each, old in pairs))

    def barring(self, track: str) -> Laws:
        return replace(self, barred=self.barred | 1 << self.tracks.index(track))


@dataclass(slots=True)
class Moment:
    """The world just before a card's points, and what the card's one-off effects bring about."""

    totals: Totals
    laws: Laws
    catastrophes: int = 0
    extra_turns: int = 0

    def margin(self, track: str) -> int | None:
        return self.laws.margin(self.laws.tracks.index(track), self.totals)

    def cause_catastrophe(self, track: str) -> None:
        self.catastrophes |= 1 << self.laws.tracks.index(track)
