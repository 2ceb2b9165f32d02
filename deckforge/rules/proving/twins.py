"""Plays a game beside its twin: the same moves and the same luck, with one clause switched off."""

from collections.abc import Sequence
from typing import Any

from deckforge import limits
from deckforge.engine.chance import Chance
from deckforge.engine.game import Setup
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


class TwinGames:
    """The twin is made only once the clause has happened, from a recent copy of the game."""

    def __init__(self, variants: ProbedVariants, setup: Setup, chance: Chance, clause: int) -> None:
        """Raises WrongChance."""
        self._readings, self._clause, self._chance = variants.readings, clause, _NotedChance(chance)
        self._keeps_score, program = variants.keeps_score, variants.program(setup)
        self.machine = Machine(program)
        self.machine.chance = self._chance
        self.twin: Machine | None = None
        self.difference = ""
        """What is otherwise in the twin, once something is."""
        self.moves: list[tuple[int | None, Luck]] = []
        """Each answer, with the luck that followed it. The first is the setup."""
        self.positions = len(program.numbering.cards) // 10
        course.start(self.machine)
        self.machine.watcher = Watcher(self.machine) if clause in variants.showing else None
        self._copy, self._copied_at = _copy_of(self.machine), 0
        self.answer(None)

    def answer(self, index: int | None) -> None:
        """Raises WrongChance."""
        machine, twin, twins_index = self.machine, self.twin, index
        if twin and index is not None and twin.question != machine.question:
            twins_index = labels_of(twin).index(labels_of(machine)[index])
        self._chance.luck = luck = []
        _go_on(machine, index)
        self.moves.append((index, luck))
        self.positions += 1
        if twin:
            self._play_twin(twin, [(twins_index, luck)])
        elif self._clause in self._readings.happened:
            self.twin = self._copy
            self._play_twin(self.twin, self.moves[self._copied_at :])
        elif self._clause != NO_CLAUSE and len(self.moves) % _MOVES_BETWEEN_COPIES == 1:
            self._copy, self._copied_at = _copy_of(machine), len(self.moves)

    def _play_twin(self, twin: Machine, moves: Sequence[tuple[int | None, Luck]]) -> None:
        self._readings.switched_off = self._clause
        for index, luck in moves:
            twin.chance = _TwinChance(luck)
            _go_on(twin, index)
        self.positions += len(moves)
        has_scores = self._keeps_score or not (twin.question or self.machine.question)
        twins_scores = _scores(twin) if has_scores else ()
        self._readings.switched_off = NO_CLAUSE
        if self.machine.ending != course.ENDLESS:
            scores = _scores(self.machine) if has_scores else ()
            self.difference = difference(self.machine, twin, scores, twins_scores)


def _scores(machine: Machine) -> list[int]:
    if not machine.program.rankings:
        return []
    machine.fuel = limits.STEPS_PER_MOVE
    return [course.scores(machine, seat)[0] for seat in range(1, machine.numbering.players + 1)]


def _go_on(machine: Machine, index: int | None) -> None:
    if index is None:
        course.advance(machine)
    else:
        course.answer(machine, index)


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
