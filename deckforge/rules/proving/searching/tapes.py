"""The choices and the luck of a game, as something to edit and to play again."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from deckforge.engine.chance import Chance
from deckforge.rules.proving.searching.styles import PlayingStyle
from deckforge.rules.proving.twins import Luck
from deckforge.rules.running.machine import Machine


class TapeEntry(NamedTuple):
    asked: tuple[int, int] | None
    """The question and the seat. None for the setup, and where only the luck is kept."""
    option: Any
    """None for "done"."""
    luck: Luck


Tape = Sequence[TapeEntry]


class TapePlayer(Chance):
    """Follows a tape as far as the game lets it, and a style elsewhere.

    Each question and each pile has its own queue, so that an edit does not put all the rest out of step.
    """

    def __init__(self, tape: Tape, style: PlayingStyle, kinds: Sequence[int], rng: Random) -> None:
        self._style, self._kinds, self._rng = style, kinds, rng
        self._queues: dict[Any, deque[Any]] = defaultdict(deque)
        for entry in tape:
            if entry.asked:
                self._queues[entry.asked].append(entry.option)
            for pile, outcome in entry.luck:
                self._queues[pile].append(outcome)

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        order = self._style.order(cards, self._kinds, self._rng)
        if not (queue := self._queues.get(pile)):
            return order
        places = {card: place for place, card in enumerate(queue.popleft())}
        places = {card: place for place, card in enumerate(order)} | places
        return sorted(order, key=places.__getitem__)

    def roll(self, sides: int) -> int:
        queue = self._queues.get(None)
        number = queue.popleft() if queue else 0
        return number if 1 <= number <= sides else self._rng.randint(1, sides)

    def choice(self, machine: Machine, is_ready: bool) -> int:
        """`is_ready` is whether the wanted card's conditions are met."""
        assert machine.question
        question, seat, options, may_decline = machine.question
        queue = self._queues.get((question, seat))
        while queue:
            option = queue.popleft()
            if option is None and may_decline:
                return len(options)
            if option in options:
                return options.index(option)
            if not may_decline:
                break
        return self._style.choice(machine, is_ready, self._rng)


def with_other_luck(tape: Tape, is_useful: Callable[[int], bool], rng: Random) -> Tape:
    """A card near the top of a shuffle changes places with another, or one roll is made again."""
    lucky = [at for at, entry in enumerate(tape) if entry.luck]
    if not lucky:
        return tape
    entry = tape[at := lucky[-_up_to(len(lucky), rng)]]
    luck = entry.luck.copy()
    pile, outcome = luck[index := rng.randrange(len(luck))]
    if pile is None:
        luck[index] = (None, 0)
    else:
        order = list(outcome)
        useful = [at for at, card in enumerate(order) if is_useful(card)] if rng.random() < 0.75 else []
        one, other = _up_to(len(order), rng) - 1, rng.choice(useful or range(len(order)))
        order[one], order[other] = order[other], order[one]
        luck[index] = (pile, order)
    return [*tape[:at], entry._replace(luck=luck), *tape[at + 1 :]]


def with_fewer_moves(tape: Tape, rng: Random) -> Tape:
    """Without a stretch of it, or without what is done in one, or without some of one seat's answers."""
    if len(tape) < 2:
        return tape
    size = max(1, int((len(tape) - 1) * rng.random() ** 2))
    start, way = rng.randint(1, len(tape) - size), rng.random()
    before, stretch, after = tape[:start], tape[start : start + size], tape[start + size :]
    if way < 0.35:
        return [*before, *after]
    asked = rng.choice(stretch).asked or (0, 0)

    def is_dropped(entry: TapeEntry) -> bool:
        if entry.option is None or entry.asked is None:
            return False
        return entry.asked == asked if way < 0.7 else entry.asked[1] == asked[1]

    return [*before, *(each._replace(asked=None) if is_dropped(each) else each for each in stretch), *after]


def cut_short(tape: Tape, rng: Random) -> Tape:
    return tape[: len(tape) + 1 - _up_to(len(tape) + 1, rng)]


def _up_to(most: int, rng: Random) -> int:
    """From 1, and small more often than large."""
    return int((most + 1) ** rng.random())
