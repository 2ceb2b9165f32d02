"""Plays a game beside its twin: the same moves and the same luck, with one clause switched off."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from deckforge.engine.chance import Chance
from deckforge.engine.game import Setup
from deckforge.rules.compiling.program import Program
from deckforge.rules.proving.differences import difference
from deckforge.rules.proving.readings import NO_CLAUSE
from deckforge.rules.proving.variants import ProbedVariants
from deckforge.rules.running import course
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import labels_of
from deckforge.rules.running.watcher import Watcher

Luck = list[tuple[int | None, Any]]
"""Each a pile and its new order, or else None and a roll."""
_MOVES_BETWEEN_COPIES = 12
_STEPS_A_POSITION = 100


class Checkpoint(NamedTuple):
    """A game before its clause has happened."""

    machine: Machine
    moves: int
    nearest: dict[int, int]


class TwinGames:
    """The twin is made only once the clause has happened, from a recent copy of the game."""

    def __init__(
        self,
        variants: ProbedVariants,
        setup: Setup,
        chance: Chance,
        clause: int,
        earlier: Sequence[Checkpoint] = (),
    ) -> None:
        """It goes on from the last of any checkpoints, or else from the setup. Raises WrongChance."""
        self._readings, self._clause, self._chance = variants.readings, clause, _NotedChance(chance)
        self._keeps_score = variants.keeps_score
        self.twin: Machine | None = None
        self.difference = ""
        """What is otherwise in the twin, once something is."""
        self.moves: list[tuple[int | None, Luck]] = []
        """Since it started, each answer with the luck that followed it. The setup has None."""
        self.checkpoints = list(earlier) or [_opening(variants.program(setup), clause in variants.showing)]
        machine, self._first, nearest = self.checkpoints[-1]
        self.machine, self._readings.nearest = _copy_of(machine), nearest.copy()
        self.machine.chance = self._chance
        self.positions = 0 if self._first else len(machine.numbering.cards) // 20
        if not self._first:
            self.answer(None)

    def answer(self, index: int | None) -> None:
        """Raises WrongChance."""
        machine, twin, twins_index = self.machine, self.twin, index
        if twin and twin.question and index is not None and twin.question != machine.question:
            twins_index = labels_of(twin).index(labels_of(machine)[index])
        luck: Luck = []
        self._chance.luck = luck
        self.positions += _go_on(machine, index)
        self.moves.append((index, luck))
        if twin:
            # One that was stopped at a limit shows nothing more.
            self._play_twin(twin, [(twins_index, luck)] if twin.question else [])
        elif self._clause in self._readings.happened:
            self.twin = _copy_of(self.checkpoints[-1].machine)
            self._play_twin(self.twin, self.moves[self.checkpoints[-1].moves - self._first :])
        elif (made := self._first + len(self.moves)) % _MOVES_BETWEEN_COPIES == 1:
            self.checkpoints.append(Checkpoint(_copy_of(machine), made, self._readings.nearest.copy()))

    def _play_twin(self, twin: Machine, moves: Sequence[tuple[int | None, Luck]]) -> None:
        self._readings.switched_off = self._clause
        for index, luck in moves:
            twin.chance = _TwinChance(luck)
            self.positions += _go_on(twin, index)
        has_scores = self._keeps_score or not (twin.question or self.machine.question)
        twins_scores = _scores(twin) if has_scores else ()
        self._readings.switched_off = NO_CLAUSE
        if not any(each.ending in (course.ENDLESS, course.UNFINISHED) for each in (self.machine, twin)):
            scores = _scores(self.machine) if has_scores else ()
            self.difference = difference(self.machine, twin, scores, twins_scores)


def _opening(program: Program, is_watched: bool) -> Checkpoint:
    course.start(machine := Machine(program))
    machine.watcher = Watcher(machine) if is_watched else None
    return Checkpoint(machine, 0, {})


def _scores(machine: Machine) -> list[int]:
    seats = range(1, machine.numbering.players + 1) if machine.program.rankings else ()
    return [machine.aside(partial(course.scores, machine, seat), [0])[0] for seat in seats]


def _go_on(machine: Machine, index: int | None) -> int:
    """Gives how many positions that counts as: more than one if the rules did a great deal."""
    before = machine.steps_left
    if index is None:
        course.advance(machine)
    else:
        course.answer(machine, index)
    if not machine.question:
        machine.refuel()  # A game's last steps are not otherwise counted.
    return 1 + (before - machine.steps_left) // _STEPS_A_POSITION


def _copy_of(machine: Machine) -> Machine:
    copy = machine.copy()
    if isinstance(machine.watcher, Watcher):
        copy.watcher = machine.watcher.copy(copy)
    return copy


class _NotedChance(Chance):
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.luck: Luck = []

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        self.luck.append((pile, order := self._chance.shuffle(cards, pile)))
        return order

    def roll(self, sides: int) -> int:
        self.luck.append((None, number := self._chance.roll(sides)))
        return number


class _TwinChance(Chance):
    """What the game had for the same pile in the same move, as far as that fits."""

    def __init__(self, luck: Luck) -> None:
        self._luck = luck.copy()

    def shuffle(self, cards: Sequence[int], pile: int = 0) -> list[int]:
        places = {card: place for place, card in enumerate(self._next(pile) or ())}
        return sorted(cards, key=lambda card: places.get(card, len(places)))

    def roll(self, sides: int) -> int:
        return min(sides, self._next(None) or 1)

    def _next(self, pile: int | None) -> Any:
        at = next((at for at, each in enumerate(self._luck) if each[0] == pile), None)
        return None if at is None else self._luck.pop(at)[1]
