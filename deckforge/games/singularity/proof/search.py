"""Looks for an order of plays that meets a goal: first one greedy line, then ever wider beams."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from deckforge.engine.verification import Effort
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.proof.aims import Aims
from deckforge.games.singularity.proof.goals import CardGoal, Goal, Step
from deckforge.games.singularity.proof.plan import Closing, Copies, PlayOrder
from deckforge.games.singularity.rules import NO_TARGET, Move

_Path = tuple[Any, Move] | None
_Node = tuple[Board, int, _Path]
"""A board, what is left of the stock, and the plays that led there, newest outermost."""

_ENOUGH_OPTIONS = 32  # for the greedy line, once one of them is an improvement
_GREEDY_PATIENCE = 4  # plays without getting nearer
_BEAM_PATIENCE = 12
_WIDENING = 4
_AIMS_A_ROUND = 3


class Search:
    def __init__(self, opening: Board, stock: Copies, goal: Goal, effort: Effort) -> None:
        self.opening, self.stock, self.goal, self.effort = opening, stock, goal, effort
        self.met = False
        """Whether any order of plays has met the goal."""
        self.exhausted = False
        """Whether every order of plays has been tried."""
        self._nearest: dict[Goal, float] = defaultdict(float)

    def greedy(self) -> Iterator[PlayOrder]:
        if closing := self._closing(None, self.opening, self.stock.full):
            yield PlayOrder((), closing)
        # Most goals need no search, and a long chain would make one slow.
        if plan := self._follow(tuple((card, NO_TARGET) for card in self.goal.straight_way(self.opening))):
            self.effort.spent += len(plan.plays)
            yield plan
        for tactic in self.goal.tactics():
            yield from self._line(tactic)

    def thorough(self) -> Iterator[PlayOrder]:
        width, detours = _WIDENING, self.goal.detours()
        for detour in detours:
            yield from self._line(detour)
        while True:
            for tactic in (*self.goal.tactics(), *detours):
                if self.exhausted or self.effort.used_up:
                    return
                yield from self._beam(tactic, width)
            yield from self._aimed(width)
            width *= _WIDENING
            detours = sorted(detours, key=self._nearest.__getitem__)[: len(detours) // 2 or 1]

    def _aimed(self, width: int) -> Iterator[PlayOrder]:
        if not isinstance(self.goal, CardGoal) or self.exhausted:
            return
        aims, rng = Aims(self.goal, self.opening, self.effort), Random(width)
        for _ in range(_AIMS_A_ROUND):
            if not self.effort.used_up and (aimed := aims.pick(rng)):
                yield from self._beam(aimed, width)

    def _line(self, tactic: Goal) -> Iterator[PlayOrder]:
        node: _Node | None = (self.opening, self.stock.full, None)
        seen: set[tuple[int, int]] = set()
        nearest, stalled = float("inf"), 0
        while node and stalled <= _GREEDY_PATIENCE and not self.effort.used_up:
            board, best, distance = node[0], None, float("inf")
            seen.add((board.active, board.banned))
            here = tactic.distance(board)
            nearest, stalled = (here, 0) if here < nearest else (nearest, stalled + 1)
            sure = [card for card in tactic.next_cards(board) if node[1] & self.stock.copies[card]]
            for cards in (sure, self.stock.distinct(node[1], self.goal.card)):
                for count, (child, closing) in enumerate(self._children(node, cards)):
                    if closing:
                        yield from self._plans(child[2], closing)
                    if not self._is_open(child) or (child[0].active, child[0].banned) in seen:
                        continue
                    if (there := tactic.distance(child[0])) < distance:
                        best, distance = child, there
                    if distance < here and (cards is sure or count >= _ENOUGH_OPTIONS):
                        break
                if distance < here:
                    break
            node = best

    def _beam(self, tactic: Goal, width: int) -> Iterator[PlayOrder]:
        """A beam that never overflows is a full breadth-first search."""
        layer: list[_Node] = [(self.opening, self.stock.full, None)]
        seen: set[tuple[int, int, int]] = set()
        jitter = Random(width).random  # Seeded, and keeps a beam from filling with near twins.
        nearest, stalled, overflowed = float("inf"), 0, False
        while layer and not (overflowed and stalled > _BEAM_PATIENCE):
            following: list[_Node] = []
            for node in layer:
                if self.effort.used_up:
                    return
                for child, closing in self._children(node, self.stock.distinct(node[1], self.goal.card)):
                    if closing:
                        yield from self._plans(child[2], closing)
                    if (
                        self._is_open(child)
                        and (key := (child[0].active, child[0].banned, child[1])) not in seen
                    ):
                        seen.add(key)
                        following.append(child)
            if len(following) > width:
                overflowed = True
                ranks = [tactic.distance(node[0]) + len(node[0].bans) + 2 * jitter() for node in following]
                order = sorted(range(len(following)), key=ranks.__getitem__)[:width]
                following = [following[index] for index in order]
                here = tactic.distance(following[0][0])
                nearest, stalled = (here, 0) if here < nearest else (nearest, stalled + 1)
            layer = following
        self.exhausted, self._nearest[tactic] = not overflowed, nearest

    def _children(
        self, node: _Node, cards: Iterator[int] | Sequence[int]
    ) -> Iterator[tuple[_Node, Closing | None]]:
        board, left, path = node
        for play in board.plays(cards):
            self.effort.spent += 1
            after, rest = board.after(play), self.stock.without(left, play[0])
            yield (after, rest, (path, play)), self._closing((board, play), after, rest)

    def _is_open(self, node: _Node) -> bool:
        return not node[0].ending and self.goal.is_open(node[0], lambda card: self._has(node[1], card))

    def _has(self, left: int, card: int) -> bool:
        return bool(left & self.stock.copies[card])

    def _closing(self, step: Step, board: Board, left: int) -> Closing | None:
        closing = self.goal.closing(step, board, lambda card: self._has(left, card))
        self.met |= closing is not None
        return closing

    def _plans(self, path: _Path, closing: Closing) -> Iterator[PlayOrder]:
        """The shortened plan; then, in case that one cannot be staged, the plan as found."""
        plays: list[Move] = []
        while path:
            path, play = path
            plays.append(play)
        found = plan = PlayOrder(tuple(plays[::-1]), closing)
        needed = self.goal.needed()
        for index in reversed(range(len(plays))):
            if index < len(plan.plays) and not needed >> plan.plays[index][0] & 1:
                plan = self._follow(plan.plays[:index] + plan.plays[index + 1 :]) or plan
        yield plan
        if plan != found:
            yield found

    def _follow(self, plays: tuple[Move, ...]) -> PlayOrder | None:
        board, left = self.opening, self.stock.full
        for count, play in enumerate(plays, 1):
            if board.ending or play not in board.plays(play[:1]):
                break
            step, board, left = (board, play), board.after(play), self.stock.without(left, play[0])
            if closing := self._closing(step, board, left):
                return PlayOrder(plays[:count], closing)
        return None
