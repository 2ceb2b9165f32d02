"""Counts a template's steps and characters, and stops it at its limits."""

import math
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from deckforge.findings.finding import BadValue

_CHARACTERS_PER_STEP = 20
_SEQUENCES, _COLLECTIONS = (str, list, tuple), (list, tuple, dict, range)


class Supplied(dict[str, Any]):
    """A value that deckforge supplies. To pass it around copies nothing, so it counts as one."""

    def __repr__(self) -> str:
        return "{…}"


@dataclass(frozen=True, slots=True)
class Limits:
    steps: int
    characters: int
    """Of one value, and of all that is written."""
    number: int
    hint: str
    subject: str = "this"
    takes: str = "takes"
    """What a refusal says that the subject does with too many steps."""
    turns: float = math.inf
    """Of loops."""
    nodes_per_step: int = 1
    steps_per_key: int = 0
    """Of a mapping that is searched for a key in another spelling."""
    shallow: tuple[type, ...] = ()
    """To read one of these costs its length, whatever it holds."""

    def refusal(self, what: str) -> BadValue:
        return BadValue(f"{self.subject} {what}, which is the limit", self.hint, "limit")

    def allow(self, size: int) -> None:
        if size > self.characters:
            raise self.refusal(f"makes more than {self.characters:,} characters")


@dataclass(slots=True)
class Meter:
    limits: Limits
    steps: int = 0
    turns: int = 0
    written: int = 0

    def reset(self) -> None:
        self.steps = self.turns = self.written = 0

    def run(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """The functions below charge this meter meanwhile, since one compiled template serves many."""
        outer = _running.set(self)
        try:
            return work(*arguments)
        finally:
            _running.reset(outer)


_running: ContextVar[Meter] = ContextVar("meter")


def running_limits() -> Limits:
    return _running.get().limits


def spend(steps: int, turns: int = 0) -> None:
    meter = _running.get()
    limits = meter.limits
    if steps > 0:  # A template can call this through `map`, and must get no refund.
        meter.steps += steps
        meter.turns += turns
        if meter.turns > limits.turns:
            raise limits.refusal(f"loops more than {limits.turns:,} times")
        if meter.steps > limits.steps:
            raise limits.refusal(f"{limits.takes} more than {limits.steps:,} steps")


def write(value: Any) -> Any:
    meter = _running.get()
    meter.written += len(value) if isinstance(value, str) else bool(value)
    meter.limits.allow(meter.written)
    return value


def read(value: Any) -> Any:
    """The same value, once going through it is paid for."""
    size(value, _running.get().limits.shallow)
    return value


def weigh(value: Any) -> Any:
    """A value that has been made, once it is paid for and within the limits. An iterator becomes a list."""
    limits = _running.get().limits
    if isinstance(value, int):
        if abs(value) > limits.number:
            raise limits.refusal("makes a number of more than 30 digits")
    elif isinstance(value, _SEQUENCES) or type(value) is dict:  # Any other mapping is only passed on.
        limits.allow(size(value))
    elif isinstance(value, Iterator):
        return weigh(list(value))
    return value


def size(value: Any, shallow: tuple[type, ...] = ()) -> int:
    """Roughly the length of a value's text. To find it is paid for, so that no value is too large for it."""
    if isinstance(value, str):
        if len(value) >= _CHARACTERS_PER_STEP:
            spend(len(value) // _CHARACTERS_PER_STEP)
        return len(value)
    total = 1
    if isinstance(value, _COLLECTIONS) and not isinstance(value, Supplied):
        spend(len(value))
        if not isinstance(value, (range, shallow)):
            if isinstance(value, dict):
                size(list(value))
                value = value.values()
            for item in value:
                total += size(item, shallow)
    return total
