"""Estimates what is still to be done before some conditions hold. It steers the search and proves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import NO_POINTS, Totals, as_totals, minus, plus
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.requirements import Condition
from deckforge.games.singularity.rules import members


@dataclass
class Route:
    cards: int = 0
    """To be played or unbanned."""
    gain: Totals = NO_POINTS
    """Their points."""
    floor: Totals = NO_POINTS
    """The totals from which those points would meet every threshold on the way."""
    ready: list[int] = field(default_factory=list)
    """Those that wait for no other card."""

    def arrival(self, totals: Totals) -> tuple[Totals, int]:
        """The totals at its end, and how many points of those must come from other cards."""
        floor = self.floor
        raised = (max(totals[0], floor[0]), max(totals[1], floor[1]), max(totals[2], floor[2]))
        return plus(raised, self.gain), sum(raised) - sum(totals)


class Router:
    def __init__(
        self, reach: Reach, conditions: Sequence[Condition], one_of: int = 0, avoid: int = 0
    ) -> None:
        """Routes also bring out `one_of` these cards, and go round those to `avoid` where they can."""
        self.reach, self.avoid = reach, avoid
        self.wants = _wants(conditions) + ([one_of] if one_of else [])
        self.relevant = self._ancestors()
        self._routes: dict[tuple[int, int], Route] = {}

    def route(self, board: Board) -> Route:
        key = (board.active & self.relevant, board.banned & self.relevant)
        if (route := self._routes.get(key)) is None:
            route = self._routes[key] = self._plot(*key)
        return route

    def _ancestors(self) -> int:
        found, wants = 0, list(self.wants)
        while wants:
            if isinstance(want := wants.pop(), int):
                for number in members(want & ~found):
                    wants += _wants(self.reach.rules.cards[number].conditions)
                found |= want
        return found

    def _plot(self, active: int, banned: int) -> Route:
        route, cards, depth = Route(), self.reach.rules.cards, self.reach.depth
        # A stack in place of recursion, as a chain may be thousands of cards long.
        stack: list[tuple[int | None, list[int | Totals]]] = [(None, self.wants[::-1])]
        while stack:
            owner, wants = stack[-1]
            if not wants:
                stack.pop()
                route.gain = route.gain if owner is None else plus(route.gain, cards[owner].points)
            elif not isinstance(want := wants.pop(), int):
                route.floor = as_totals(map(max, route.floor, minus(want, route.gain)))
            elif not want & (active | route.cards) and (options := want & self.reach.survivable):
                options = options & ~self.avoid or options
                number = min(members(options & banned or options), key=depth.__getitem__)
                route.cards |= 1 << number
                further = [] if banned >> number & 1 else _wants(cards[number].conditions)
                if all(each & active for each in further if isinstance(each, int)):
                    route.ready.append(number)
                stack.append((number, further[::-1]))
        return route


def _wants(conditions: Sequence[Condition]) -> list[int | Totals]:
    """Sets of cards first, so that their points count towards the thresholds."""
    cards: list[int | Totals] = [each.any_of for each in conditions if each.any_of is not None]
    return cards + [each.floor for each in conditions if each.any_of is None]
