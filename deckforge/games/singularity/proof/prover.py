"""Pursues a goal by the cheapest means first, and remembers what it learns about the deck."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from deckforge.engine.verification import Effort, Impossible
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.proof import refutation
from deckforge.games.singularity.proof.dead_ends import why_out_of_reach
from deckforge.games.singularity.proof.goals import Goal, Played
from deckforge.games.singularity.proof.plan import Copies, PlayOrder
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.proof.search import Search
from deckforge.games.singularity.proof.staging import stagings
from deckforge.games.singularity.rules import DealtCard
from deckforge.names import counted

Records = Iterator[dict[str, Any]]
_EFFORT_FOR_A_SURVEY = 5_000  # positions for each card


class Prover:
    def __init__(self, engine: SingularityEngine) -> None:
        self.engine, self.rules, self.opening = engine, engine.rules, Board.opening(engine.rules)
        self.reach = Reach(self.rules)
        """Hopeful, until `survey` has found the cards that lead nowhere."""
        self.first_reach = self.reach
        self._dead: dict[int, Impossible] = {}
        self.surveyed = False

    @cached_property
    def stock(self) -> Copies:
        return Copies(self.rules)

    def quickly(self, goal: Callable[[Reach], Goal], effort: Effort) -> Records:
        """Steers without what `survey` learnt, so a witness does not depend on which claims came before."""
        search = Search(self.opening, self.stock, goal(self.first_reach), effort)
        return self._staged(search, search.greedy())

    def thoroughly(self, goal: Goal, effort: Effort, impossible: Impossible) -> Records:
        """Raises `impossible` if no order of plays meets the goal."""
        search = Search(self.opening, self.stock, goal, effort)
        yield from self._staged(search, search.greedy())
        yield from self._staged(search, search.thorough())
        if search.exhausted and not search.met:
            raise impossible

    def check_deal(self) -> None:
        """Raises Impossible if not even one player can be dealt a hand."""
        if (size := len(self.rules.deck)) < (hand := self.rules.settings.hand):
            reason = f"no game can start: a hand is {counted(hand, 'card')}, and the deck has {size}"
            raise Impossible(reason, "add cards, or lower hand under rules:")

    def check_reach(self, card: DealtCard) -> None:
        """Raises Impossible if the card is known to be out of reach."""
        if card.number in self._dead:
            raise self._dead[card.number]
        if not card.bit & self.reach.playable:
            raise why_out_of_reach(self.engine, self.reach, card)

    def survey(self) -> None:
        """Finds the cards that always end the game or can never be played, and all that hangs on them."""
        if self.surveyed:
            return
        self.surveyed = True
        for number in sorted(self.reach.depth, key=self.reach.depth.__getitem__):
            card = self.rules.cards[number]
            if card.bit & self.reach.playable and not any(self._trial(card, and_go_on=True).greedy()):
                self._examine(card)

    def _examine(self, card: DealtCard) -> None:
        reach = self.reach
        if not (refutation.always_ends_game(reach, card) or _runs_dry(self._trial(card, and_go_on=True))):
            return
        impossible = refutation.never_played(reach, card)
        if not impossible and _runs_dry(self._trial(card, and_go_on=False)):
            impossible = no_order_plays(card)
        if impossible:
            self._dead[card.number] = impossible
        self.reach = Reach(self.rules, reach.fatal | card.bit, reach.dead | (card.bit if impossible else 0))

    def _trial(self, card: DealtCard, *, and_go_on: bool) -> Search:
        goal = Played(self.reach, card, and_go_on=and_go_on)
        return Search(self.opening, self.stock, goal, Effort(_EFFORT_FOR_A_SURVEY))

    def _staged(self, search: Search, plans: Iterator[PlayOrder]) -> Records:
        star = search.goal.card.number if search.goal.card else None
        tried: set[PlayOrder] = set()
        for plan in plans:
            if plan not in tried and not (tried and search.effort.used_up):
                tried.add(plan)
                yield from stagings(self.engine, plan, star, search.effort)


def no_order_plays(card: DealtCard) -> Impossible:
    needs = "its requirements hold" if card.stays else "it has a target and may be played"
    reason = f"in every order of play, the game ends or the cards run out before {needs}"
    place = card.conditions[0].requirement.place if card.conditions else None
    return Impossible(reason, "ask for less, or add cards that keep the tracks in balance on the way", place)


def _runs_dry(search: Search) -> bool:
    return not any(search.thorough()) and search.exhausted
