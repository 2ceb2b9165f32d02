"""Where every card is and what every counter holds, with the simple ways in which that changes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from deckforge import limits
from deckforge.engine.chance import Chance
from deckforge.rules.compiling.numbering import BOX, NOWHERE, UNMADE
from deckforge.rules.compiling.program import Program

_WORK_A_STEP = 40


class Onlooker(Protocol):
    """Is told of all that happens, in a game whose views or story are wanted."""

    def note(self, what: str, *particulars: Any) -> None: ...

    def moved(self, card: int, source: int, to: int, actor: int, verb: int, is_whole: bool) -> None: ...

    def performed(self, word: int, event: tuple[int, ...], is_told_by_a_move: bool) -> None: ...

    def refused(self, offer: int, citations: Mapping[int | None, int]) -> None: ...

    def narrowed(self, offer: int, before: Any, after: Any, citation: int) -> None: ...


class OverLimit(Exception):
    """The rules have gone on for too long without a move."""


class Departure(NamedTuple):
    """What a card had on it as it left play. It keeps that while the abilities that it set off run."""

    card: int
    marks: tuple[int, ...]
    effects: tuple[Any, ...]


class Placement:
    """Cards are numbers, and a zone is a list of them from the bottom up."""

    __slots__ = (
        "base",
        "beneath",
        "chance",
        "counters",
        "departed",
        "fuel",
        "holders",
        "is_special",
        "lasting",
        "locations",
        "luck",
        "numbering",
        "orders",
        "owners",
        "pile_kinds",
        "program",
        "ticks",
        "watcher",
        "zone_seats",
        "zones",
    )

    def __init__(self, program: Program) -> None:
        self.program, self.numbering = program, program.numbering
        self.is_special, self.zone_seats = program.is_special, program.numbering.zone_seats
        self.counters = program.numbering.first_values.copy()
        self.watcher: Onlooker | None = None
        self.chance: Chance
        self.luck: tuple[Any, ...] = ()
        """What chance has given: each a location and its order, or else None and a roll."""
        self.ticks, self.fuel = 0, limits.STEPS_PER_MOVE
        """`ticks` goes up with every deed, which is how a step knows that it did something."""
        self.orders: list[tuple[int, ...]]
        """By seat, those still in the game, starting with that one."""
        self.gather_cards()

    def gather_cards(self) -> None:
        zones, locations, seats = self.program.opening
        self.zones, self.locations = [zone.copy() for zone in zones], locations.copy()
        self.holders, self.owners = seats.copy(), seats.copy()
        self.beneath: dict[int, int] = {}
        """In a zone of piles, the card under each."""
        self.pile_kinds: Mapping[int, frozenset[int]] = {}
        """By zone of piles, the kinds of card that have had one there."""
        self.lasting: tuple[Any, ...] = ()
        self.departed: tuple[Departure, ...] = ()

    def give_up(self) -> None:
        raise OverLimit

    def charged(self, group: Any, work: int = 1) -> Any:
        """`work` is that for each member."""
        self.fuel -= 1 + len(group) * work // _WORK_A_STEP
        if self.fuel < 0:
            raise OverLimit
        return group

    # ---------- Cards

    def move(self, card: int, to: int, actor: int = 0, verb: int = 0, is_under: bool = False) -> None:
        source = self.locations[card]
        if self.is_special[source] or self.is_special[to] or is_under:
            if not self._move_with_care(card, source, to, is_under):
                return
        else:
            cards = self.zones[source]
            if cards[-1] == card:
                cards.pop()
            else:
                cards.remove(card)
            self.zones[to].append(card)
        self.locations[card] = to
        self.ticks += 1
        if seat := self.zone_seats[to]:
            self.holders[card] = seat
            if not self.owners[card]:
                self.owners[card] = seat
        if self.watcher:
            self.watcher.moved(card, source, to, actor, verb, False)

    def move_all(self, source: int, to: int, actor: int = 0) -> None:
        cards = self.zones[source]
        if source == to or not cards:
            return
        if self.is_special[source] or self.is_special[to]:
            for card in self.charged(self.all_in(source), _WORK_A_STEP):
                self.move(card, to, actor)
            return
        self.zones[source], seat = [], self.zone_seats[to]
        self.zones[to] += cards
        self.ticks += 1
        self.fuel -= len(cards) // 10
        locations, holders, owners = self.locations, self.holders, self.owners
        for card in cards:
            locations[card] = to
            if seat:
                holders[card] = seat
                owners[card] = owners[card] or seat
        if self.watcher:
            for card in cards:
                self.watcher.moved(card, source, to, actor, 0, True)

    def all_in(self, location: int) -> list[int]:
        """With those under the top of each pile."""
        cards = self.zones[location].copy()
        for card in cards if self.beneath else ():
            if card in self.beneath:
                cards.append(self.beneath[card])
        return cards

    def places_of(self, cards: Sequence[int]) -> tuple[int, ...]:
        return tuple([self.locations[card] for card in cards])

    def _move_with_care(self, card: int, source: int, to: int, is_under: bool) -> bool:
        old, new = self.numbering.zones[source], self.numbering.zones[to]
        if source == NOWHERE or new is None or (source == to and (new.is_in_play or new.has_piles)):
            return False
        self._take_out(card, self.zones[source])
        if new.has_piles:
            self._put_on_its_pile(card, to)
        else:
            self.zones[to].insert(0 if is_under else len(self.zones[to]), card)
        if old and old.is_in_play and not new.is_in_play:
            self._depart(card)
        elif self.departed and new.is_in_play:
            self.forget_departed(card)
        return True

    def _take_out(self, card: int, cards: list[int]) -> None:
        under = self.beneath.pop(card, 0)
        if card not in cards:
            above = next(each for each, below in self.beneath.items() if below == card)
            del self.beneath[above]
            if under:
                self.beneath[above] = under
        elif under:
            cards[cards.index(card)] = under
        else:
            cards.remove(card)

    def _put_on_its_pile(self, card: int, to: int) -> None:
        cards, kinds = self.zones[to], self.numbering.kinds
        # Copies mostly come one after another, so the newest pile is tried first.
        for at in range(len(cards) - 1, -1, -1):
            if kinds[cards[at]] == kinds[card]:
                self.beneath[card], cards[at] = cards[at], card
                return
        cards.append(card)
        self.pile_kinds = {**self.pile_kinds, to: frozenset((*self.pile_kinds.get(to, ()), kinds[card]))}

    def _depart(self, card: int) -> None:
        marks = tuple([self.counters[start + card] for start in self.program.card_counters])
        self.lasting = tuple([each for each in self.lasting if each.card != card or not each.code.body])
        effects = tuple([each for each in self.lasting if each.card == card])
        self.fuel -= (len(marks) + len(self.lasting) + len(self.departed)) // 20
        if any(marks) or effects:
            self.departed += (Departure(card, marks, effects),)

    def forget_departed(self, only: int = 0) -> None:
        """Cards that have left play lose what they had there, but not what they have been given since."""
        counters, gone = self.counters, [each for each in self.departed if only in (0, each.card)]
        self.departed = tuple([each for each in self.departed if only not in (0, each.card)])
        for card, marks, effects in gone:
            for start, mark in zip(self.program.card_counters, marks, strict=True):
                if mark:
                    left = counters[start + card] - mark
                    counters[start + card] = left if start in self.program.bonuses else max(0, left)
            if effects:
                self.lasting = tuple(
                    [each for each in self.lasting if not any(each is old for old in effects)]
                )

    def token(self, kind: int) -> int:
        """0 once they are all in use."""
        kinds, unused = self.numbering.kinds, self.charged(self.zones[UNMADE] + self.zones[BOX])
        if card := next((each for each in unused if kinds[each] == kind), 0):
            self.forget_departed(card)
            self.holders[card] = self.owners[card] = 0
            for start in self.program.card_counters:
                self.counters[start + card] = 0
        return card

    def empty_piles(self, location: int) -> int:
        return len(self.pile_kinds.get(location, ())) - len(self.zones[location])

    def show(self, cards: Any, actor: int, to: int) -> None:
        """`to` is -1 for everyone."""
        if cards:
            self.ticks += 1
            self.fuel -= len(cards) // 10
            if self.watcher:
                self.watcher.note("shown", tuple(cards), actor, to)

    def top_first(self, cards: Any) -> tuple[int, ...]:
        """Those that lie with the first of them."""
        if not cards:
            return ()
        wanted, zone = set(cards), self.charged(self.zones[self.locations[cards[0]]])
        return tuple([card for card in reversed(zone) if card in wanted])

    def arrange(self, order: tuple[int, ...], chooser: int = 0) -> None:
        if order:
            cards, waiting, moved = self.zones[self.locations[order[0]]], list(order), set(order)
            cards[:] = [waiting.pop() if card in moved else card for card in cards]
            if self.watcher:
                self.watcher.note("arranged", order, chooser)

    # ---------- Chance

    def shuffle(self, location: int) -> None:
        if cards := self.zones[location]:
            self.zones[location] = self._shuffled(cards, location)

    def refill(self, location: int, source: int) -> None:
        """What is left stays on top."""
        if self.zones[source] and self.numbering.zones[location]:
            left, self.zones[location] = self.zones[location], []
            self.move_all(source, location)
            self.zones[location] = self._shuffled(self.zones[location], location) + left

    def _shuffled(self, cards: list[int], location: int) -> list[int]:
        order = self.chance.shuffle(cards, location)
        self.luck += ((location, order),)
        self.ticks += 1
        self.fuel -= 1 + len(cards) // 2 + len(self.luck) // 100
        if self.watcher:
            self.watcher.note("shuffled", order, location)
        return order[::-1]

    def _rolled(self, sides: int) -> int:
        number = self.chance.roll(sides)
        self.luck += ((None, number),)
        self.fuel -= 1 + len(self.luck) // 100
        return number

    def roll(self, dice: int, sides: int, actor: int) -> int:
        numbers = [self._rolled(sides) for _ in range(dice)]
        self.ticks += 1
        if self.watcher:
            self.watcher.note("rolled", tuple(numbers), sides, actor)
        return sum(numbers)

    def any_of(self, options: list[int]) -> int:
        return options[self._rolled(len(options)) - 1]

    def at_random(self, cards: Any) -> tuple[int, ...]:
        left = list(self.top_first(cards))
        return tuple(left.pop(self._rolled(len(left)) - 1) for _ in range(len(left)))

    # ---------- Counters and players

    def count(self, slot: int, value: int, counter: int, owner: int) -> None:
        least, most = self.program.bounds[counter]
        if not least <= value <= most:
            value = max(least, min(most, value))
        if value != self.counters[slot]:
            if self.watcher:
                self.watcher.note("counted", counter, owner, self.counters[slot], value)
            self.counters[slot] = value
            self.ticks += 1

    def neighbour(self, seat: int, steps: int) -> int:
        """Among those still in the game."""
        order = self.orders[seat]
        if not seat or not order:
            return 0
        if order[0] != seat and steps > 0:
            steps -= 1  # The seat is out, so the order starts with its neighbour.
        return order[steps % len(order)]
