"""Pursues a goal by the cheapest means first, and remembers what it learns about the deck."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from deckforge.engine.verification import Claim, Effort, Impossible
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.proof import refutation
from deckforge.games.singularity.proof.dead_ends import why_out_of_reach
from deckforge.games.singularity.proof.director import Director, Scene
from deckforge.games.singularity.proof.goals import Goal, Played
from deckforge.games.singularity.proof.plan import Copies, PlayOrder
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.proof.search import Search
from deckforge.games.singularity.proof.staging import stagings
from deckforge.games.singularity.rules import DealtCard, Move, Rules, members
from deckforge.names import counted

Records = Iterator[dict[str, Any]]
_EFFORT_FOR_A_SURVEY = 5_000  # positions for each card
_SHARE_FOR_A_WAY = 3


class BoardClaim(Claim):
    """One that an order of plays can show."""

    twin: Callable[[SingularityGame], SingularityGame] | None = None
    """As for a Scene."""


class Prover:
    def __init__(self, engine: SingularityEngine, *, before_sentences: bool = False) -> None:
        """With `before_sentences`, it speaks only of games in which none has yet changed the board."""
        self.engine, self.rules, self.opening = engine, engine.rules, Board.opening(engine.rules)
        self.meddling = sum(card.bit for card in self.rules.cards if card.source.powers.changes_board)
        self.is_exact = before_sentences or not self.meddling
        """Whether the board follows from the plays alone, which most arguments take for granted."""
        self.reach = Reach(self.rules, with_sentences=not self.is_exact)
        """Hopeful, until `survey` has found the cards that lead nowhere."""
        self.first_reach = self.reach
        self._ways: dict[int, tuple[Move, ...]] = {}
        self._dead: dict[int, Impossible] = {}
        self.surveyed = False

    @cached_property
    def stock(self) -> Copies:
        return Copies(self.rules)

    @cached_property
    def _before_sentences(self) -> "Prover":
        return Prover(self.engine, before_sentences=True)

    def until_played(self, card: DealtCard) -> "Prover":
        """A card's own sentences cannot help to get it played."""
        is_alone = self.meddling == card.bit and not card.source.powers.acts_unplayed
        return self._before_sentences if is_alone else self

    def quickly(self, goal: Callable[[Reach], Goal], effort: Effort, claim: BoardClaim) -> Records:
        """Steers without what `survey` learnt, so a witness does not depend on which claims came before."""
        search = self._quiet_search(goal(self.first_reach), effort)
        return self._staged(search, search.greedy(), claim)

    def thoroughly(self, goal: Goal, effort: Effort, claim: BoardClaim, impossible: Impossible) -> Records:
        """Raises `impossible` if no order of plays meets the goal."""
        limit = effort.limit
        if self.engine.script:
            effort.limit = (effort.spent + limit) // 2  # The rest is for real games.
        search = (
            Search(self.opening, self.stock, goal, effort)
            if self.is_exact
            else self._quiet_search(goal, effort)
        )
        try:
            yield from self._staged(search, search.greedy(), claim)
            yield from self._staged(search, search.thorough(), claim)
        finally:
            effort.limit = limit
        if self.is_exact and search.exhausted and not search.met:
            raise impossible
        if self.engine.script:
            yield from self.improvising(Scene(goal, claim.is_shown_by, claim.twin), effort)

    def improvising(self, scene: Scene, effort: Effort) -> Records:
        card = scene.goal.card
        if card and card.number not in self._ways and (way := self._way_to(card, effort)):
            self._ways[card.number] = way
        return Director(self.engine, scene, effort).improvising(
            self._ways.get(card.number, ()) if card else ()
        )

    def _way_to(self, card: DealtCard, effort: Effort) -> tuple[Move, ...]:
        """Plays that may lead to the card: plain ones, or else those that start with a sentence's help."""
        if way := self._searched(self.opening, card, effort):
            return way
        for number in members(self.meddling & self.first_reach.playable & ~card.bit):
            helper = self.rules.cards[number]
            if not (any(helper.source.powers.gain) or helper.source.powers.moves_target):
                continue
            start = self._searched(self.opening, helper, effort)
            scene = Scene(Played(self.first_reach, helper, and_go_on=True), lambda state: False)
            board = Director(self.engine, scene, effort).board_after(start) if start else None
            if board and (way := self._searched(board, card, effort)):
                return *start, *way
        return ()

    def _searched(self, board: Board, card: DealtCard, effort: Effort) -> tuple[Move, ...]:
        if effort.used_up:
            return ()
        rules = Rules(replace(self.rules.settings, target=board.laws.target), self.rules.cards)
        goal = Played(Reach(rules, with_sentences=True), card, and_go_on=False)
        own = Effort((effort.limit - effort.spent) // _SHARE_FOR_A_WAY)
        search = self._quiet_search(goal, own, board.under(rules))
        plan = next(search.greedy(), None) or next(search.thorough(), None)
        effort.spent += own.spent
        return plan.plays if plan else ()

    def _quiet_search(self, goal: Goal, effort: Effort, board: Board | None = None) -> Search:
        """It does without cards that have sentences where it can, as it does not run them."""
        speaking = self.engine.script.speaking if self.engine.script else 0
        spared = speaking & ~self.stock.named & ~(goal.card.bit if goal.card else 0)
        return Search(board or self.opening, self.stock.but(spared) if spared else self.stock, goal, effort)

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
        if self.surveyed or not self.is_exact:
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

    def _staged(self, search: Search, plans: Iterator[PlayOrder], claim: BoardClaim) -> Records:
        star = search.goal.card.number if search.goal.card else None
        tried: set[PlayOrder] = set()
        for plan in plans:
            if plan not in tried and not (tried and search.effort.used_up):
                tried.add(plan)
                if self.engine.script:
                    scene = Scene(search.goal, claim.is_shown_by, claim.twin)
                    yield from Director(self.engine, scene, search.effort).following(plan.plays)
                yield from stagings(self.engine, plan, star, search.effort)


def no_order_plays(card: DealtCard) -> Impossible:
    needs = "its requirements hold" if card.stays else "it has a target and may be played"
    reason = f"in every order of play, the game ends or the cards run out before {needs}"
    place = card.conditions[0].requirement.place if card.conditions else None
    return Impossible(reason, "ask for less, or add cards that keep the tracks in balance on the way", place)


def _runs_dry(search: Search) -> bool:
    return not any(search.thorough()) and search.exhausted
