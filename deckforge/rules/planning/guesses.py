"""What one seat can tell about the cards that it cannot see.

Each such card is one of a stock whose kinds are known, as a player knows what their deck holds. A card that
is known is a stock of one. Sets of kinds are bits.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random

_LONGEST_CHAIN = 200


@dataclass(eq=False)
class Guess:
    stock: Counter[int]
    """Shared by all the cards that could be one another."""
    allowed: int

    @property
    def possible(self) -> int:
        return self.allowed & sum(1 << kind for kind in self.stock)

    def may_be(self, kind: int) -> bool:
        return kind in self.stock and bool(self.allowed >> kind & 1)

    def must_be(self, kind: int) -> bool:
        return len(self.stock) == 1 and kind in self.stock


class HiddenGuesses:
    """A card's number only says where a guess lies. What the card really is comes in as `kind`, once seen."""

    def __init__(self) -> None:
        self.of: dict[int, Guess] = {}

    def hide(self, card: int, kind: int) -> None:
        """A card that has been seen goes out of sight."""
        self.of[card] = Guess(Counter([kind]), 1 << kind)

    def mix(self, cards: Iterable[int]) -> None:
        """Any of these may now be any other."""
        guesses = [self.of[card] for card in cards]
        if len(guesses) > 1:
            self._join(guesses)
            allowed = 0
            for guess in guesses:
                allowed |= guess.allowed
            for guess in guesses:
                guess.allowed = allowed

    def uncover(self, card: int, kind: int, among: Collection[int]) -> None:
        """The card is seen, though not which of those `among` it was."""
        fitting = [each for each in among if self.of[each].may_be(kind)]
        if not fitting:  # Some inference was wrong, so all are dropped.
            self.mix([*self.of])
            for guess in self.of.values():
                guess.allowed = -1
            fitting = [card]
        fitting = [each for each in fitting if self.of[each].must_be(kind)][:1] or fitting
        self._join([self.of[each] for each in fitting])
        # Taking the narrowest guess leaves the rest with every kind that they might have.
        taken = min(fitting, key=lambda each: (self.of[each].possible.bit_count(), self.of[each].possible))
        guess = self.of[taken]
        for each in fitting:
            self.of[each].allowed |= guess.allowed
        self.of[taken] = self.of[card]
        del self.of[card]
        guess.stock[kind] -= 1
        if not guess.stock[kind]:
            del guess.stock[kind]

    def _join(self, guesses: list[Guess]) -> None:
        stocks = {id(guess.stock): guess.stock for guess in guesses}
        if len(stocks) > 1:
            joined = Counter[int]()
            for stock in stocks.values():
                joined.update(stock)
            for guess in self.of.values():
                if id(guess.stock) in stocks:
                    guess.allowed, guess.stock = guess.possible, joined


def dealt(stock: Counter[int], allowed: list[int], rng: Random) -> list[int]:
    """A kind from the stock for each place, at random, and one that the place allows if that can be done."""
    kinds = sorted(stock.elements())
    rng.shuffle(kinds)
    whole = sum(1 << kind for kind in stock)
    narrow = [place for place, own in enumerate(allowed) if whole & ~own]
    place_of: dict[int, int] = {}

    def seat(place: int, tried: set[int]) -> bool:
        """It takes a free card, or else one whose place can take another."""
        fitting = [index for index, kind in enumerate(kinds) if allowed[place] >> kind & 1]
        if free := [index for index in fitting if index not in place_of]:
            place_of[rng.choice(free)] = place
            return True
        for index in fitting:
            if index not in tried and len(tried) < _LONGEST_CHAIN:
                tried.add(index)
                if seat(place_of[index], tried):
                    place_of[index] = place
                    return True
        return False

    for place in sorted(narrow, key=lambda place: allowed[place].bit_count()):
        seat(place, set())
    given = {place: kinds[index] for index, place in place_of.items()}
    rest = (kind for index, kind in enumerate(kinds) if index not in place_of)
    return [given[place] if place in given else next(rest) for place in range(len(allowed))]
