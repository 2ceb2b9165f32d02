"""All that a value may be, in any game. Kinds of card are bits, and the lowest is for whatever is no card."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

NOT_A_CARD, ANY_KIND = 1, -1


class ValueRange(NamedTuple):
    """For a group, it is the range of its members."""

    low: float
    high: float
    kinds: int = NOT_A_CARD
    size: float = 0
    """The most members of a group."""

    def __bool__(self) -> bool:
        return self.low <= self.high and self.kinds != 0

    def union(self, other: "ValueRange") -> "ValueRange":
        if not self or not other:
            return self or other
        low, high = min(self.low, other.low), max(self.high, other.high)
        return ValueRange(low, high, self.kinds | other.kinds, max(self.size, other.size))

    def within(self, low: float = -inf, high: float = inf, kinds: int = ANY_KIND) -> "ValueRange":
        return ValueRange(max(self.low, low), min(self.high, high), self.kinds & kinds, self.size) or NO_VALUE

    def as_group(self, size: float) -> "ValueRange":
        return self._replace(size=size) if self and size > 0 else NO_VALUE


NO_VALUE = ValueRange(inf, -inf, 0)
ANY_VALUE = ValueRange(-inf, inf, ANY_KIND, inf)
ANY_NUMBER = ValueRange(-inf, inf)
NOUGHT = ValueRange(0, 0)


def bits_of(kinds: Iterable[int]) -> int:
    return sum(2 << kind for kind in kinds)


def cards_of(kinds: int) -> ValueRange:
    return ValueRange(1, inf, kinds & ~NOT_A_CARD) or NO_VALUE


def times(left: float, right: float) -> float:
    """Nought times infinity is nought."""
    return left * right if left and right else 0


def calculated(operator: str, left: ValueRange, right: ValueRange) -> ValueRange:
    if not left or not right:
        return NO_VALUE
    match operator:
        case "+":
            return ValueRange(left.low + right.low, left.high + right.high)
        case "-":
            return ValueRange(left.low - right.high, left.high - right.low)
        case "max":
            return ValueRange(max(left.low, right.low), max(left.high, right.high))
        case "*":
            corners = [times(one, other) for one in left[:2] for other in right[:2]]
            return ValueRange(min(corners), max(corners))
        case "//" if left.low >= 0 and right.low >= 0:
            return ValueRange(0, left.high if left.high == inf else left.high // max(1, right.low))
        case "%" if right.low >= 0:
            return ValueRange(0, max(0, right.high - 1))
    return ANY_NUMBER


def compared(own: ValueRange, sign: str, other: ValueRange) -> ValueRange:
    """What is left of `own`, given that it stands so to some value of the other."""
    match sign:
        case "==":
            return own.within(other.low, other.high, other.kinds)
        case "!=" if other.low == other.high:
            return own.within(own.low + (own.low == other.low), own.high - (own.high == other.low))
        case "<" | "<=":
            return own.within(high=other.high - (sign == "<"))
        case ">" | ">=":
            return own.within(low=other.low + (sign == ">"))
    return own
