"""Scores a question's moves at a glance, by weights that were learnt in self-play."""

from dataclasses import dataclass, field
from math import exp
from random import Random

from deckforge.rules.compiling.program import Program
from deckforge.rules.planning.situations import Observer, Situation
from deckforge.rules.planning.traits import Trait, Traits
from deckforge.rules.running.machine import Machine

_MOST_REMEMBERED = 30_000


@dataclass
class Lesson:
    """All that self-play has taught about one game."""

    weights: dict[Trait, float] = field(default_factory=lambda: {("done",): -1.0})
    usual_rounds: float = 20
    usual_margin: float = 10
    """How far apart the scores tend to be."""


class Scored:
    """A situation, with its traits and the sum of their weights."""

    __slots__ = ("amounts", "edition", "score", "traits")

    def __init__(self, traits: tuple[int, ...], amounts: tuple[float, ...]) -> None:
        self.traits, self.amounts, self.score, self.edition = traits, amounts, 0.0, -1


class Policy:
    def __init__(self, program: Program, lesson: Lesson) -> None:
        self.program, self.lesson, self.observer = program, lesson, Observer(program)
        self.numbers: dict[Trait, int] = {}
        self.weights: list[float] = []
        """Of the traits that have been met, by their numbers."""
        self.edition = 0
        """Whoever changes the weights adds one to this."""
        self._traits = Traits(program)
        self._scored: dict[Situation, Scored] = {}

    def scored(self, machine: Machine, last_card: int) -> list[Scored]:
        known, edition, weights, found = self._scored, self.edition, self.weights, []
        for situation in self.observer.situations(machine, last_card, self.lesson.usual_rounds):
            each = known.get(situation) or self._met(situation)
            if each.edition != edition:
                each.score = sum([weights[at] * amount for at, amount in zip(each.traits, each.amounts)])  # noqa: B905
                each.edition = edition
            found.append(each)
        return found

    def _met(self, situation: Situation) -> Scored:
        if len(self._scored) >= _MOST_REMEMBERED:
            self._scored.clear()
        numbers, amounts = [], []
        for trait, amount in self._traits.of(situation):
            if amount:
                if (number := self.numbers.setdefault(trait, len(self.numbers))) == len(self.weights):
                    self.weights.append(self.lesson.weights.get(trait, 0.0))
                numbers.append(number)
                amounts.append(amount)
        self._scored[situation] = scored = Scored(tuple(numbers), tuple(amounts))
        return scored


def odds_of(scored: list[Scored], sharpness: float) -> list[float]:
    """In proportion to each move's chance. The likeliest has 1."""
    best = max([each.score for each in scored])
    return [exp((each.score - best) * sharpness) for each in scored]


def drawn(odds: list[float], rng: Random) -> int:
    left = rng.random() * sum(odds)
    for index, share in enumerate(odds):
        left -= share
        if left < 0:
            return index
    return odds.index(max(odds))
