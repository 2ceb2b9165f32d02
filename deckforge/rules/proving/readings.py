"""What the probes of a game call, and what they have reported."""

from bisect import insort
from collections.abc import Collection, Sequence
from math import inf
from typing import Any

from deckforge.rules.proving.clauses import MarkedGame
from deckforge.rules.running.machine import Machine

NO_CLAUSE = NO_KIND = -2
"""Not -1, which is the kind of a player."""
NOT_IN_PLAY = -3
"""As what is switched off, it leaves every clause on, and has nothing noted."""


class ProbeReadings:
    """One serves all the games of a variant, so it is set before each of them is run."""

    def __init__(self, marked: MarkedGame) -> None:
        index = {field: number for number, field in enumerate(marked.tree.fields)}
        self._keywords = {
            (index[field], kind): (clause, field.values[kind])
            for (field, kind), clause in marked.keywords.items()
        }
        self.start()

    def start(self, gauges: Collection[int] = (), kind: int = NO_KIND) -> None:
        """For a new game, in which these gauges are read and this kind of card is followed."""
        self.switched_off = NO_CLAUSE
        self.happened: set[int] = set()
        self.nearest: dict[int, int] = {}
        """The least that each gauge has shown."""
        self.changes = 0
        """How often one has shown less than before."""
        self._gauges, self._kind = gauges, kind

    def helpers(self) -> dict[str, Any]:
        own = (self.is_on, self.keyword_lost, self.is_gauged, self.is_followed, self.gauge)
        return {each.__name__: each for each in (*own, cards_in_piles, cards_to_empty)}

    def is_on(self, _: Machine, clause: int) -> bool:
        if self.switched_off == NO_CLAUSE:
            self.happened.add(clause)
        return clause != self.switched_off

    def keyword_lost(self, machine: Machine, field: int, kind: int) -> int:
        clause, level = self._keywords.get((field, kind), (0, 0))
        return 0 if not level or self.is_on(machine, clause) else level

    def is_gauged(self, _: Machine, gauge: int) -> bool:
        return gauge in self._gauges and self.switched_off == NO_CLAUSE

    def is_followed(self, _: Machine, kind: int) -> bool:
        return kind == self._kind and self.switched_off == NO_CLAUSE

    def gauge(self, _: Machine, gauge: int, distance: int) -> bool:
        if gauge not in self.nearest or distance < self.nearest[gauge]:
            self.nearest[gauge] = distance
            self.changes += 1
        return True


def cards_in_piles(machine: Machine, tops: Sequence[int]) -> int:
    return sum(_pile_size(machine, top, inf) for top in tops)


def cards_to_empty(machine: Machine, tops: Sequence[int], piles: int) -> int:
    """The fewest that must go for that many more piles to be empty."""
    sizes: list[int] = []
    for top in tops if piles else ():
        insort(sizes, _pile_size(machine, top, sizes[piles - 1] if len(sizes) >= piles else inf))
    return sum(sizes[:piles])


def _pile_size(machine: Machine, top: int, most: float) -> int:
    size, beneath = 1, machine.beneath
    while size < most and top in beneath:
        size, top = size + 1, beneath[top]
    return size
