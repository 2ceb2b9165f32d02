"""An order of plays, and the stock of cards that it draws on."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto

from deckforge.games.singularity.rules import DealtCard, Move, Rules, members


class Finale(Enum):
    """What must follow the last play."""

    NOTHING = auto()
    HOLD = auto()
    """The seat to move has a certain card in hand."""
    TURN_UP = auto()
    """The world turns up a certain card."""
    MOVE_AGAIN = auto()
    """The last player uses their extra turns."""


@dataclass(frozen=True)
class Closing:
    finale: Finale = Finale.NOTHING
    card: int = -1


@dataclass(frozen=True)
class PlayOrder:
    plays: tuple[Move, ...]
    closing: Closing


class Copies:
    """A bit for each copy that can be played, so that what is left of them is one number."""

    def __init__(self, rules: Rules) -> None:
        self.owners: list[int] = []
        self.copies: list[int] = []
        self.named = 0
        """The cards that some card requires."""
        for card in rules.cards:
            count = 1 if card.stays else card.copies
            self.copies.append((1 << count) - 1 << len(self.owners))
            self.owners += [card.number] * count
            for condition in card.conditions:
                self.named |= condition.any_of or 0
        self.full = (1 << len(self.owners)) - 1
        alike: dict[object, int] = {}
        for card in sorted(rules.cards, key=lambda card: (bool(card.source.effects), -sum(card.points))):
            tests = tuple((condition.any_of, condition.floor) for condition in card.conditions)
            nature = (card.source.kind, card.points, card.types, tests, card.source.effects)
            key = card.number if card.bit & self.named else nature
            alike[key] = alike.get(key, 0) | self.copies[card.number]
        self._alike = list(alike.values())

    def but(self, cards: int) -> "Copies":
        stock = copy(self)
        stock.full &= ~sum(self.copies[number] for number in members(cards))
        return stock

    def without(self, left: int, number: int) -> int:
        copies = left & self.copies[number]
        return left ^ (copies & -copies)

    def distinct(self, left: int, special: DealtCard | None) -> Iterator[int]:
        """A card from each set that differs only in name: trying one is as good as trying all."""
        if special and left & self.copies[special.number]:
            left &= ~self.copies[special.number]
            yield special.number
        for alike in self._alike:
            if copies := alike & left:
                yield self.owners[(copies & -copies).bit_length() - 1]
