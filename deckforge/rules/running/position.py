"""Where every card is and what every counter holds, with the simple ways in which that changes."""

from typing import Any, Protocol

from deckforge import limits
from deckforge.engine.chance import Chance
from deckforge.rules.compiling.numbering import BOX, NOWHERE, UNMADE
from deckforge.rules.compiling.program import Program


class Onlooker(Protocol):
    """Is told of all that happens, in a game whose views or story are wanted."""

    def note(self, what: str, *particulars: Any) -> None: ...

    def moved(self, card: int, source: int, to: int, actor: int, verb: int, is_whole: bool) -> None: ...

    def performed(self, word: int, event: tuple[int, ...]) -> None: ...

    def narrowed(self, offer: int, before: Any, after: Any, citation: int) -> None: ...


class OverLimit(Exception):
    """The rules have gone on for too long without a move."""


class Position:
    """Cards are numbers, and a zone is a list of them from the bottom up."""

    __slots__ = (
        "base",
        "beneath",
        "chance",
        "counters",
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
        self.pile_kinds: frozenset[tuple[int, int]] = frozenset()
        self.lasting: tuple[Any, ...] = ()

    def give_up(self) -> None:
        raise OverLimit

    def charged(self, group: Any) -> Any:
        self.fuel -= 1 + len(group) // 10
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
            for card in self.all_in(source):
                self.move(card, to, actor)
            return
        self.zones[source], seat = [], self.zone_seats[to]
        self.zones[to] += cards
        self.ticks += 1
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

    def _move_with_care(self, card: int, source: int, to: int, is_under: bool) -> bool:
        old, new, kinds = self.numbering.zones[source], self.numbering.zones[to], self.numbering.kinds
        if source == NOWHERE or new is None or (source == to and (new.is_in_play or new.has_piles)):
            return False
        cards = self.zones[source]
        if card not in cards:
            above = next(each for each, under in self.beneath.items() if under == card)
            self.beneath.pop(above)
            self.beneath |= {above: self.beneath.pop(card)} if card in self.beneath else {}
        elif card in self.beneath:
            cards[cards.index(card)] = self.beneath.pop(card)
        else:
            cards.remove(card)
        cards = self.zones[to]
        top = (
            next((at for at, each in enumerate(cards) if kinds[each] == kinds[card]), None)
            if new.has_piles
            else None
        )
        if top is not None:
            self.beneath[card], cards[top] = cards[top], card
        else:
            cards.insert(0 if is_under else len(cards), card)
            self.pile_kinds |= {(to, kinds[card])} if new.has_piles else set()
        if old and old.is_in_play and not new.is_in_play:
            self._make_new(card)
        return True

    def _make_new(self, card: int) -> None:
        """A card that leaves play forgets what happened to it there."""
        for start in self.program.card_counters:
            self.counters[start + card] = 0
        self.lasting = tuple(each for each in self.lasting if each.card != card)

    def token(self, kind: int) -> int:
        """0 once they are all in use."""
        kinds = self.numbering.kinds
        card = next((each for place in (UNMADE, BOX) for each in self.zones[place] if kinds[each] == kind), 0)
        self.holders[card] = self.owners[card] = 0
        return card

    def empty_piles(self, location: int) -> int:
        return sum(place == location for place, _ in self.pile_kinds) - len(self.zones[location])

    def show(self, cards: Any, actor: int, to: int) -> None:
        """`to` is -1 for everyone."""
        if cards:
            self.ticks += 1
            if self.watcher:
                self.watcher.note("shown", tuple(cards), actor, to)

    def top_first(self, cards: Any) -> tuple[int, ...]:
        """Those that lie with the first of them."""
        return (
            tuple(card for card in reversed(self.zones[self.locations[cards[0]]]) if card in cards)
            if cards
            else ()
        )

    def arrange(self, order: tuple[int, ...], chooser: int = 0) -> None:
        if order:
            cards, waiting = self.zones[self.locations[order[0]]], list(order)
            cards[:] = [waiting.pop() if card in order else card for card in cards]
            if self.watcher:
                self.watcher.note("arranged", order, chooser)

    # ---------- Chance

    def shuffle(self, location: int) -> None:
        if cards := self.zones[location]:
            self.zones[location] = self._shuffled(cards, location)

    def refill(self, location: int, source: int) -> None:
        """What is left stays on top."""
        if self.zones[source]:
            left, self.zones[location] = self.zones[location], []
            self.move_all(source, location)
            self.zones[location] = self._shuffled(self.zones[location], location) + left

    def _shuffled(self, cards: list[int], location: int) -> list[int]:
        order = self.chance.shuffle(cards, location)
        self.luck += ((location, order),)
        self.ticks += 1
        self.fuel -= len(cards) // 10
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
        value = least if value < least else most if value > most else value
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
        return order[(steps - (order[0] != seat and steps > 0)) % len(order)]
