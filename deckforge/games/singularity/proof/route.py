"""Estimates what is still to be done before some conditions hold. It steers the search and proves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import NO_POINTS, TRACKS, Totals, as_totals, minus, plus
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.requirements import Condition
from deckforge.games.singularity.rules import members

Want = int | Totals
"""One of a set of cards, or a threshold."""


@dataclass
class Route:
    cards: int = 0
    """To be played or unbanned."""
    gain: Totals = NO_POINTS
    """Their points."""
    floor: Totals = NO_POINTS
    """The totals from which those points would meet every threshold on the way."""
    order: list[int] = field(default_factory=list)
    """The cards, each after those that it needs."""
    ready: list[int] = field(default_factory=list)
    """Those that wait for no other card."""

    def arrival(self, totals: Totals) -> tuple[Totals, int]:
        """The totals at its end, and how many points of those must come from other cards."""
        floor = self.floor
        raised = (max(totals[0], floor[0]), max(totals[1], floor[1]), max(totals[2], floor[2]))
        return plus(raised, self.gain), sum(raised) - sum(totals)


class Router:
    def __init__(self, reach: Reach, wants: list[Want], avoid: int = 0) -> None:
        """Routes go round the cards to `avoid` where they can."""
        self.reach, self.wants, self.avoid = reach, wants, avoid
        self.relevant = self._ancestors()
        cards = reach.rules.cards
        self.has_thresholds = any(any(cards[number].floor) for number in members(self.relevant))
        self._routes: dict[tuple[int, int], Route] = {}

    def route(self, board: Board) -> Route:
        key = (board.active & self.relevant, board.banned & self.relevant)
        if (route := self._routes.get(key)) is None:
            route = self._routes[key] = self._plot(*key)
        return route

    def shields(self) -> list[tuple[int, ...]]:
        """For each choice of tracks, the sets of cards that prevent their Catastrophes."""
        rules = self.reach.rules
        lasting = list(members(rules.lasting & self.reach.survivable & ~self.avoid))
        by_track = (sum(1 << n for n in lasting if rules.laws(1 << n).ratios[t] is None) for t in TRACKS)
        sets = [cards for cards in by_track if cards]
        return [chosen for count in (1, 2, 3) for chosen in combinations(sets, count)]

    def by_way_of(self, wants: Sequence[Want]) -> "Router":
        return Router(self.reach, [*wants, *self.wants], self.avoid)

    def _ancestors(self) -> int:
        found, wants = 0, list(self.wants)
        while wants:
            if isinstance(want := wants.pop(), int):
                for number in members(want & ~found):
                    wants += wants_of(self.reach.rules.cards[number].conditions)
                found |= want
        return found

    def _plot(self, active: int, banned: int) -> Route:
        route, cards, depth = Route(), self.reach.rules.cards, self.reach.depth
        # A stack in place of recursion, as a chain may be thousands of cards long.
        stack: list[tuple[int | None, list[Want]]] = [(None, self.wants[::-1])]
        while stack:
            owner, wants = stack[-1]
            if not wants:
                stack.pop()
                if owner is not None:
                    route.gain = plus(route.gain, cards[owner].points)
                    route.order.append(owner)
            elif not isinstance(want := wants.pop(), int):
                route.floor = as_totals(map(max, route.floor, minus(want, route.gain)))
            elif not want & (active | route.cards) and (options := want & self.reach.survivable):
                options = options & ~self.avoid or options
                number = min(members(options & banned or options), key=depth.__getitem__)
                route.cards |= 1 << number
                further = [] if banned >> number & 1 else wants_of(cards[number].conditions)
                if all(each & active for each in further if isinstance(each, int)):
                    route.ready.append(number)
                stack.append((number, further[::-1]))
        return route


def wants_of(conditions: Sequence[Condition]) -> list[Want]:
    """Sets of cards first, so that their points count towards the thresholds."""
    cards: list[Want] = [each.any_of for each in conditions if each.any_of is not None]
    return cards + [each.floor for each in conditions if each.any_of is None]
