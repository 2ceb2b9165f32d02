"""Notes which cards each seat takes, and which of them luck alone picked out.

A shuffle is a randomised trial: nothing about a seat or its position bears on which card comes next.
So the link between drawing a card and winning is the card's doing, once each draw is weighed by its own odds.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from deckforge.rules.running.machine import Machine
from deckforge.rules.running.watcher import Watcher

DRAWN, CHOSEN = "drawn", "chosen"


class Lots(Watcher):
    """It keeps no story and does not follow who knows what, so it is much quicker than other watchers."""

    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self._numbering = machine.numbering
        self.taken: set[int] = set()
        self.won: set[tuple[int, int]] = set()
        """Each seat and kind that a lot brought together."""
        self._surprises = defaultdict[tuple[str, int], defaultdict[int, float]](lambda: defaultdict(float))
        self._weights = defaultdict[str, defaultdict[int, float]](lambda: defaultdict(float))
        self._unseen: dict[int, tuple[list[int], Counter[int]]] = {}
        """By location, the shuffled cards that nobody has looked at, from the bottom up, and their kinds."""

    def cast(self, how: str, seat: int, kind: int, among: Mapping[int, int]) -> None:
        """The seat got this kind, evenly at random from so many cards of each."""
        surprises, weights, total = self._surprises[how, seat], self._weights[how], sum(among.values())
        for each, copies in among.items():
            if 0 < (chance := copies / total) < 1:
                surprises[each] -= chance
                weights[each] += chance * (1 - chance)
        if among[kind] < total:
            surprises[kind] += 1
            self.won.add((seat, kind))

    def samples(self, result: Callable[[int], float]) -> dict[tuple[str, int], tuple[float, float]]:
        """`result` is a seat's win or loss, less what is usual."""
        lifts = defaultdict[tuple[str, int], float](float)
        for (how, seat), surprises in self._surprises.items():
            own = result(seat)
            for kind, surprise in surprises.items():
                lifts[how, kind] += surprise * own
        return {(how, kind): (lift, self._weights[how][kind]) for (how, kind), lift in lifts.items()}

    def note(self, what: str, *particulars: Any) -> None:
        if what == "shuffled":
            order, location = particulars
            if getattr(self._numbering.zones[location], "seen_by", "") == "nobody":
                self._unseen[location] = (order[::-1], Counter(self._numbering.kinds[card] for card in order))
        elif what in ("shown", "arranged"):
            for card in particulars[0]:
                self._set_aside(card, self.machine.locations[card])
        elif what == "deal":
            self._unseen.clear()

    def moved(self, card: int, source: int, to: int, actor: int, verb: int, is_whole: bool) -> None:
        numbering = self._numbering
        old, new, seat = numbering.zones[source], numbering.zones[to], numbering.zone_seats[to]
        if (
            seat
            and new
            and new.seen_by != "nobody"
            and not (old and old.is_personal and old.seen_by != "nobody")
        ):
            self.taken.add(numbering.kinds[card])
        if source in self._unseen:
            cards, kinds = self._unseen[source]
            if seat and cards and cards[-1] == card and not is_whole:
                self.cast(DRAWN, seat, numbering.kinds[card], kinds)
            self._set_aside(card, source)

    def _set_aside(self, card: int, location: int) -> None:
        if location in self._unseen and card in self._unseen[location][0]:
            cards, kinds = self._unseen[location]
            cards.remove(card)
            kinds[self._numbering.kinds[card]] -= 1

    def performed(self, word: int, event: tuple[int, ...], is_told_by_a_move: bool) -> None:
        pass

    def refused(self, offer: int, citations: Any) -> None:
        pass

    def narrowed(self, offer: int, before: Any, after: Any, citation: int) -> None:
        pass
