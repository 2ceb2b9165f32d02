"""Counts the work of a layout's expressions.

Each expression is small, but one in a loop inside a `repeat` runs millions of times, so a card has a budget.
"""

from contextvars import ContextVar

from deckforge import limits
from deckforge.findings.finding import BadValue


class Budget:
    __slots__ = ("steps", "turns")

    def __init__(self) -> None:
        self.steps = 0
        """On this card."""
        self.turns = 0
        """Of loops, in this expression."""


current: ContextVar[Budget | None] = ContextVar("budget", default=None)
"""That of the expression being worked out."""


def spend(steps: int, turns: int = 0) -> None:
    if budget := current.get():
        budget.steps += steps
        budget.turns += turns
        if budget.turns > limits.LOOP_STEPS:
            raise too_big(f"loops more than {limits.LOOP_STEPS:,} times")
        if budget.steps > limits.STEPS_PER_CARD:
            raise too_big(f"brings one card's work to more than {limits.STEPS_PER_CARD:,} steps")


def too_big(what: str = f"makes more than {limits.TEXT_CHARACTERS:,} characters") -> BadValue:
    return BadValue(f"the expression {what}, which is the limit", "simplify it", "limit")
