"""Runs parts of an analysis again, whenever something that they have read grows, until nothing does."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from math import inf

from deckforge.rules.proving.reasoning.ranges import NO_VALUE, ValueRange

_STEPS_BEFORE_UNBOUNDED = 12
Job = Callable[[], object]


class FixedPoint:
    def __init__(self) -> None:
        self._ranges: dict[Hashable, ValueRange] = {}
        self._readers: dict[Hashable, dict[Job, None]] = defaultdict(dict)
        self._growths: Counter[tuple[Hashable, Job]] = Counter()
        self._waiting: dict[Job, None] = {}
        self._running: Job = object

    def add(self, job: Job) -> None:
        self._waiting[job] = None

    def solve(self) -> None:
        while self._waiting:
            self._running = next(iter(self._waiting))
            del self._waiting[self._running]
            self._running()

    def read(self, *key: Hashable) -> ValueRange:
        self._readers[key][self._running] = None
        return self._ranges.get(key, NO_VALUE)

    def allow(self, more: ValueRange, *key: Hashable) -> None:
        """A bound that one job keeps moving is given up, or a loop would be followed for ever."""
        old = self._ranges.get(key, NO_VALUE)
        if not more or (new := old.union(more)) == old:
            return
        if old and new._replace(kinds=0) != old._replace(kinds=0):
            self._growths[key, self._running] += 1
            if self._growths[key, self._running] > _STEPS_BEFORE_UNBOUNDED:
                new = _unbounded(old, new)
        self._ranges[key] = new
        self._waiting |= self._readers[key]


def _unbounded(old: ValueRange, new: ValueRange) -> ValueRange:
    return ValueRange(
        -inf if new.low < old.low else new.low,
        inf if new.high > old.high else new.high,
        new.kinds,
        inf if new.size > old.size else new.size,
    )
