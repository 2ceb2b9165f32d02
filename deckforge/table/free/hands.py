"""What a player does at a table with no rules. Each deed changes a spread, and gives a line of the log."""

from collections.abc import Sequence
from typing import NamedTuple

from deckforge.engine.game import IllegalMove
from deckforge.names import counted, fold, listing
from deckforge.table.free.spread import ALL_SEATS, DISCARDS, MIDDLE, DiceRoll, Laid, TableSpread, hand_of

_MOST_COUNTERS, _MOST_ON_A_CARD = 12, 4


class SeenCards(NamedTuple):
    """Cards, which the log names only to those who saw them."""

    faces: tuple[int, ...]
    seen_by: int


Phrase = tuple[str | int | SeenCards, ...]
"""A number stands for that seat's name."""


class Hands:
    """The methods are named as the moves are, and take their keys. They raise IllegalMove."""

    def __init__(self, spread: TableSpread, seat: int, players: int, luck: Sequence[int]) -> None:
        """`luck` is a shuffle's order, or the numbers of a roll."""
        self.spread, self.seat, self.bit, self.luck = spread, seat, 1 << seat, luck
        self.seats = [(seat + offset) % players + 1 for offset in range(players)]
        """From the next player round to this one."""

    def shuffle(self, pile: str) -> Phrase:
        cards = self._taken(pile, len(self.luck))
        self.spread.put((cards[index] for index in self.luck), pile)
        return "shuffles ", *self._called(pile)

    def search(self, pile: str) -> Phrase:
        cards = self.spread.cards[pile]
        self.spread.cards[pile] = tuple(card._replace(known_by=card.known_by | self.bit) for card in cards)
        return "looks through ", *self._called(pile)

    def draw(self, pile: str, count: int) -> Phrase:
        self.spread.put(cards := self._taken(pile, count), hand_of(self.seat))
        seen_by = ALL_SEATS if all(card.is_up for card in cards) else self.bit
        return "draws ", SeenCards(tuple(card.face for card in cards), seen_by), " from ", *self._called(pile)

    def deal(self, pile: str, count: int) -> Phrase:
        cards = self._taken(pile, count * len(self.seats))
        for offset, seat in enumerate(self.seats):
            self.spread.put(cards[offset :: len(self.seats)], hand_of(seat))
        if len(cards) < count * len(self.seats):
            return f"deals out the last {counted(len(cards), 'card')} of ", *self._called(pile)
        return f"deals {counted(count, 'card')} to each player from ", *self._called(pile)

    def gather(self, area: str | None) -> Phrase:
        """Cards go under their own piles, face down."""
        spread, count = self.spread, 0
        for each in [area] if area else list(spread.areas):
            strays = [card for card in spread.cards[each] if card.home != each]
            spread.cards[each] = tuple(card for card in spread.cards[each] if card.home == each)
            for home in sorted({card.home for card in strays}):
                spread.put((card for card in strays if card.home == home), home, is_under=True)
            count += len(strays)
        if not count:
            raise IllegalMove("there is no card to return")
        source = (" from ", *self._called(area)) if area else ()
        return (
            f"returns {counted(count, 'card')}",
            *source,
            " to " + ("its pile" if count == 1 else "their piles"),
        )

    def move(self, card: int, to: str, up: bool) -> Phrase:
        source, laid = self.spread.find(card, self.seat)
        self.spread.remove(source, laid)
        self.spread.put([laid._replace(known_by=laid.seen_by)], to, is_up=up)
        area, is_from_hand = self.spread.areas[to], source == hand_of(self.seat)
        named = SeenCards((laid.face,), laid.seen_by | self.spread.cards[to][-1].seen_by)
        origin = () if is_from_hand else (" from ", *self._called(source))
        side = "" if up else ", face down"
        if area.shape == "hand":
            if area.seat == self.seat:
                return "takes ", named, *origin
            return "passes ", named, *origin, " to ", area.seat or 0
        if to == DISCARDS:
            return "discards ", named, *origin, side
        if is_from_hand and area.shape == "row":
            return "plays ", named, *(() if area.seat == self.seat else (" to ", *self._called(to))), side
        return "moves ", named, *origin, " to ", *self._called(to), side

    def return_(self, card: int, under: bool) -> Phrase:
        source, laid = self.spread.find(card, self.seat)
        self.spread.remove(source, laid)
        self.spread.put([laid], laid.home, is_under=under)
        end = "bottom" if under else "top"
        return (
            "returns ",
            SeenCards((laid.face,), laid.seen_by),
            f" to the {end} of ",
            *self._called(laid.home),
        )

    def flip(self, card: int) -> Phrase:
        area, laid = self.spread.find(card, self.seat)
        named = SeenCards((laid.face,), ALL_SEATS)
        if area == hand_of(self.seat):
            return "shows ", named
        self.spread.change(area, laid, laid._replace(is_up=not laid.is_up, known_by=0))
        return "flips ", named, " face down" if laid.is_up else " face up"

    def turn(self, card: int) -> Phrase:
        area, laid = self._in_a_row(card)
        self.spread.change(area, laid, laid._replace(is_turned=not laid.is_turned))
        return "turns ", SeenCards((laid.face,), laid.seen_by), " upright" if laid.is_turned else " sideways"

    def look(self, card: int) -> Phrase:
        area, laid = self.spread.find(card, self.seat)
        self.spread.change(area, laid, laid._replace(known_by=laid.known_by | self.bit))
        return "looks at ", SeenCards((laid.face,), laid.seen_by | self.bit), " in ", *self._called(area)

    def mark(self, card: int, name: str, by: int) -> Phrase:
        area, laid = self._in_a_row(card)
        value = laid.counters.get(name, 0) + by
        counters = {key: each for key, each in {**laid.counters, name: value}.items() if each}
        if len(counters) > _MOST_ON_A_CARD:
            raise IllegalMove(f"a card holds at most {_MOST_ON_A_CARD} kinds of counter")
        self.spread.change(area, laid, laid._replace(counters=counters))
        return f"sets the {name} on ", SeenCards((laid.face,), laid.seen_by), f" to {value}"

    def add_counter(self, name: str, each: bool, start: int) -> Phrase:
        names = {fold(other) for other, _ in self.spread.counters}
        if fold(name) in names:
            raise IllegalMove(f"there is a counter called {name} already")
        if len(names) >= _MOST_COUNTERS:
            raise IllegalMove(f"a table keeps at most {_MOST_COUNTERS} counters")
        owners: Sequence[int | None] = sorted(self.seats) if each else [None]
        self.spread.counters |= {(name, owner): start for owner in owners}
        return (f"adds a counter for {'each player' if each else 'the table'}: {name}, at {start}",)

    def count(self, name: str, of: int | None, by: int) -> Phrase:
        if (name, of) not in self.spread.counters:
            raise IllegalMove(f"there is no counter called {name} there")
        self.spread.counters[name, of] += by
        whose = (of, "'s ") if of else ("the ",)
        change = f"adds {by} to " if by >= 0 else f"takes {-by} from "
        return change, *whose, f"{name}, making {self.spread.counters[name, of]}"

    def remove_counter(self, name: str) -> Phrase:
        kept = {key: value for key, value in self.spread.counters.items() if key[0] != name}
        if kept == self.spread.counters:
            raise IllegalMove(f"there is no counter called {name}")
        self.spread.counters = kept
        return (f"removes the counter {name}",)

    def roll(self, dice: int, sides: int) -> Phrase:
        self.spread.roll = DiceRoll(self.seat, sides, tuple(self.luck))
        total = f", making {sum(self.luck)}" if dice > 1 else ""
        return (f"rolls {dice}d{sides}: {listing(map(str, self.luck))}{total}",)

    def _taken(self, pile: str, count: int) -> list[Laid]:
        if not self.spread.cards[pile]:
            raise IllegalMove("that pile is empty")
        return self.spread.take(pile, count)

    def _in_a_row(self, card: int) -> tuple[str, Laid]:
        area, laid = self.spread.find(card, self.seat)
        if self.spread.areas[area].shape != "row":
            raise IllegalMove("play that card first")
        return area, laid

    def _called(self, key: str) -> Phrase:
        area = self.spread.areas[key]
        if area.seat:
            return area.seat, f"'s {area.name}"
        is_plain = key in (DISCARDS, MIDDLE) or area.name == "deck"
        return (f"the {area.name}" if is_plain else f"the {area.name} pile",)
