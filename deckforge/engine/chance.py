"""Where a game's luck comes from: a random generator in play, and the record in a replay."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random

from deckforge.names import listing

_MOST_NAMED = 5


class WrongChance(ValueError):
    """A record gives an outcome that the game could not have had. Its text reads on from "but"."""


class Chance(ABC):
    """Cards and piles are numbers."""

    __slots__ = ()

    @abstractmethod
    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        """Their new order, top first. Raises WrongChance."""

    def roll(self, sides: int) -> int:
        """From 1. Raises WrongChance."""
        raise WrongChance("the record has no roll")


class RandomChance(Chance):
    __slots__ = ("_rng",)

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        return shuffled(cards, self._rng)

    def roll(self, sides: int) -> int:
        return self._rng.randrange(sides) + 1


class RecordedChance(Chance):
    """Gives a record's orders one after another, each once it is seen to hold the cards being shuffled."""

    def __init__(self, orders: Iterable[Sequence[int]], name_of: Callable[[int], str]) -> None:
        self._orders, self._name_of = iter(orders), name_of

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        order = list(next(self._orders, ()))
        if sorted(order) != sorted(cards):
            raise WrongChance(difference(order, cards, self._name_of))
        return order


def shuffled(cards: Iterable[int], rng: Random) -> list[int]:
    # Sorting by random keys is as fair as `Random.shuffle`, and faster. Each key is the next `random()`.
    return sorted(cards, key=partial(next, iter(rng.random, None)))


def difference(given: Iterable[int], wanted: Iterable[int], name_of: Callable[[int], str]) -> str:
    """How one pile differs from another, their order aside."""

    def named(cards: Counter[int]) -> str:
        names = [name_of(card) + (f" (×{n})" if n > 1 else "") for card, n in cards.items()]
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        return listing(names[:_MOST_NAMED] + more)

    has, needs = Counter(given), Counter(wanted)
    parts = [f"it lacks {named(needs - has)}"] if needs - has else []
    return ", and ".join(parts + ([f"it has too many of {named(has - needs)}"] if has - needs else []))
