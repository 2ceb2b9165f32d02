"""Follows a game from one seat, and imagines others that would have looked the same from there."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from deckforge.engine.chance import Chance, RandomChance
from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.planning.evidence import Inquiry
from deckforge.rules.planning.guesses import dealt
from deckforge.rules.planning.memory import RememberingWatcher
from deckforge.rules.planning.playout import answer, chosen_card
from deckforge.rules.planning.renumbering import CardNumber, renumbered
from deckforge.rules.running import course
from deckforge.rules.running.machine import Machine
from deckforge.rules.tree.parts import CardField

Luck = Sequence[tuple[int | None, Any]]


class _PastLuck(Chance):
    def __init__(self, luck: Luck, used: int = 0) -> None:
        self.luck, self.used = luck, used

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        self.used += 1
        return [*map(CardNumber, self.luck[self.used - 1][1])]

    def roll(self, sides: int) -> int:
        self.used += 1
        return int(self.luck[self.used - 1][1])


class Recollection:
    """It holds the real game, but `imagine` gives nothing that depends on what the seat has not seen."""

    def __init__(self, opening: Callable[[Chance], Machine], seat: int, luck: Luck, is_dealt: bool) -> None:
        """`is_dealt` is whether the cards lie, at the opening, where the seat did not see them go."""
        self._seat, self._luck = seat, _PastLuck(luck)
        self._machine = machine = opening(self._luck)
        machine.watcher = self._memory = RememberingWatcher(machine, seat, not is_dealt)
        if not machine.question:
            course.advance(machine)
        self.last_card = 0
        self._answers: tuple[int, ...] = ()
        self._before: Machine | None = None
        """As the last move left it, before anything followed."""
        self._unsealed: Machine | None = None
        """At the first of the others' secret choices that are still secret."""
        self._own_since: list[int] = []

    def leads_to(self, answers: Sequence[int], luck: Luck) -> bool:
        """Whether that game is this one, at this move or a later one."""
        had = self._luck.luck[: self._luck.used]
        return tuple(answers[: len(self._answers)]) == self._answers and luck[: len(had)] == had

    def catch_up(self, answers: Sequence[int], luck: Luck) -> None:
        self._luck.luck = luck
        for index in answers[len(self._answers) :]:
            self._follow(index)
        self._answers = tuple(answers)
        for card in self.known_cards():
            self._memory.see(card)

    def _follow(self, index: int) -> None:
        machine, memory = self._machine, self._memory
        assert machine.question
        number, seat, options, _ = machine.question
        if seat == self._seat:
            self._own_since.append(index)
        elif not machine.program.questions[number].is_secret:
            self._infer(seat, index)
        elif self._unsealed is None:
            self._unsealed, self._own_since = machine.copy(), []
        self._before = before = _unwatched(machine)
        before.answer = options[index] if index < len(options) else None
        before.ticks += index < len(options)
        memory.before_move(seat, chosen_card(machine, index))
        told = memory.events
        self.last_card = answer(machine, index)
        if memory.events > told:
            self._unsealed = None
        if machine.question and machine.question[1] == self._seat:
            for offered in range(len(machine.question[2])):
                memory.see(chosen_card(machine, offered))

    def _infer(self, seat: int, index: int) -> None:
        machine, memory, before = self._machine, self._memory, self._before
        if before is None or len(before.luck) < len(machine.luck) or not self._shows(index):
            return
        kinds, guesses = machine.numbering.kinds, memory.guesses.of
        for hand, cards in memory.unseen.items():
            if not (cards and memory.is_hand[hand] and machine.zone_seats[hand] == seat):
                continue
            possible = 0
            for card in cards:
                possible |= guesses[card].possible
            examples = {
                kinds[card]: card
                for card in guesses
                if possible >> kinds[card] & 1 and before.locations[card] == machine.locations[card]
            }
            unknown = [card for card in cards if not memory.knows(card)]
            ruled_out = Inquiry(before, machine, index, hand, unknown).ruled_out(examples.values())
            lacking = sum(1 << kinds[card] for card in ruled_out)
            for card in unknown:
                guesses[card].allowed &= ~lacking

    def _shows(self, index: int) -> bool:
        """Whether the seat will see which move this is."""
        if not (card := chosen_card(self._machine, index)):
            return True
        after = _unwatched(self._machine)
        after.chance = _PastLuck(self._luck.luck, self._luck.used)
        course.answer(after, index)
        return bool(self._memory.sees[after.locations[card]] >> self._seat & 1)

    def known_cards(self) -> list[int]:
        """Those out of sight whose places the seat knows. They keep their numbers in an imagined game."""
        return [int(card) for card in self._memory.guesses.of if self._memory.knows(card)]

    def imagine(self, rng: Random) -> Machine:
        machine = renumbered(self._unsealed or self._machine, self._swaps(rng))
        machine.chance = RandomChance(rng)
        for location in self._memory.unseen:
            if self._memory.is_hand[location]:
                machine.zones[location].sort()
        self._guess_counters(machine, rng)
        if self._unsealed:
            self._guess_secret_choices(machine, rng)
        return machine

    def _swaps(self, rng: Random) -> dict[int, int]:
        """Every order in here comes from what the seat knows, and none from what the cards really are."""
        memory, machine, kinds = self._memory, self._machine, self._machine.numbering.kinds
        guesses, stocks = memory.guesses.of, defaultdict[int, list[int]](list)
        offered = (
            {chosen_card(machine, at) for at in range(len(machine.question[2]))} if machine.question else ()
        )
        for location in sorted(memory.unseen):
            cards = [
                each for each in machine.all_in(location) if not memory.knows(each) and each not in offered
            ]
            if location == BOX:  # It can be large, and is seldom in doubt.
                cards = [card for card in cards if not guesses[card].must_be(kinds[card])]
            if memory.is_hand[location]:
                cards.sort(key=lambda card: (sorted(guesses[card].stock.items()), guesses[card].possible))
            for card in cards:
                stocks[id(guesses[card].stock)].append(card)
        spare = defaultdict[int, list[int]](list)
        for card in sorted(card for cards in stocks.values() for card in cards):
            spare[kinds[card]].append(int(card))
        swaps: dict[int, int] = {}
        for cards in stocks.values():
            stock: Counter[int] = guesses[cards[0]].stock
            if len(stock) == 1:
                drawn = [*stock] * len(cards)
            else:
                drawn = dealt(stock, [guesses[card].possible for card in cards], rng)
            swaps |= {card: spare[kind].pop() for card, kind in zip(cards, drawn, strict=True)}
        return swaps

    def _guess_counters(self, machine: Machine, rng: Random) -> None:
        """Another's secret number is taken to be like one that the seat's own has held."""
        for number, owner in sorted(self._memory.secret_counters):
            counter = machine.program.counters[number]
            if isinstance(counter.holds, CardField):
                values = [*range(1, len(counter.holds.choices) + 1)]
            elif counter.holds == "player":
                values = [*machine.orders[0]]
            elif counter.holds == "number":
                values = self._memory.own_values[number] or [counter.start]
            else:
                continue  # It holds a card, which has been swapped like any other.
            machine.counters[machine.numbering.slot(counter, owner)] = rng.choice(values)

    def _guess_secret_choices(self, machine: Machine, rng: Random) -> None:
        assert machine.question
        number, seat, _, may_stop = machine.question
        places = {machine.locations[chosen_card(machine, at)] for at in range(len(machine.question[2]))}
        if not machine.program.questions[number].is_menu and places <= self._memory.unseen.keys():
            # These options were drawn from the real hand, and even their number could tell of it.
            cards = machine.distinct([card for place in sorted(places) for card in machine.zones[place]])
            machine.question = (number, seat, cards, may_stop)
        own = self._own_since[::-1]
        while (question := machine.question) and (own or question[1] != self._seat):
            is_own = question[1] == self._seat
            course.answer(machine, own.pop() if is_own else rng.randrange(len(question[2]) + question[3]))


def _unwatched(machine: Machine) -> Machine:
    twin = machine.copy()
    twin.watcher, twin.chance = None, RandomChance(Random(0))
    return twin
