"""For a high threshold: first pick the cards that should be in play when it is met, then steer for those.

Counting points alone leads astray there. One track must stay short of the target, so many a card that adds
to the threshold would have to be banned again.
"""

from math import exp
from random import Random

from deckforge.engine.verification import Effort
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import plus
from deckforge.games.singularity.proof.goals import STAGE, CardGoal, Goal, InStock, Played, Step
from deckforge.games.singularity.proof.plan import Closing
from deckforge.games.singularity.proof.route import Router
from deckforge.games.singularity.rules import DealtCard, members

_TRIES_A_CARD = 40
_MOST_TRIES = 3_000
_WEIGHT_OF_THE_REST = 0.15
_SPOILT = 30
_HEAT = 3.0
"""At first, a set that is this many points worse is still taken one time in three."""


class Aimed(Goal):
    """The same goal, by way of a table on which `cards` count and no others."""

    def __init__(self, goal: CardGoal, hard: DealtCard, cards: int) -> None:
        self.goal, self.card, self.hard, self.cards = goal, goal.card, hard, cards
        self.router = Router(goal.router.reach, [1 << number for number in members(cards)], hard.bit)

    def closing(self, step: Step, board: Board, in_stock: InStock) -> Closing | None:
        return self.goal.closing(step, board, in_stock)

    def distance(self, board: Board) -> float:
        if self.hard.bit & (board.active | board.banned):
            return self.goal.distance(board)
        cards, missing = board.rules.cards, self.router.route(board).cards
        unwanted = (board.active | missing) & ~self.cards
        stuck = sum(not cards[number].types for number in members(unwanted))
        wasted = sum(cards[number].is_ban for number in board.spent)
        return STAGE + 4 * (missing.bit_count() + unwanted.bit_count() + 2 * stuck) + wasted


class Aims:
    def __init__(self, goal: CardGoal, opening: Board, effort: Effort) -> None:
        self.goal, self.opening, self.effort, self.rules = goal, opening, effort, goal.rules
        reach, cards = goal.router.reach, goal.rules.cards
        on_the_way = [cards[number] for number in members(goal.router.route(opening).cards)]
        self.hard = max([goal.card, *on_the_way], key=lambda card: sum(card.floor))
        """The card with the highest threshold."""
        is_own = self.hard is goal.card
        self._near: CardGoal = Played(reach, self.hard, and_go_on=not is_own)
        self._then = goal if is_own else self._near
        """What is wanted once the threshold is met. It only breaks ties, as it may pull the other way."""
        before = reach.before(self.hard)
        self._lineage = {
            number: Router(before, [1 << number]).route(opening).cards
            for number in members(before.survivable & ~goal.router.avoid)
            if cards[number].stays
        }
        self._bannable = sum(1 << n for n in self._lineage if cards[n].types & reach.ban_types)
        self._bans = sum(card.copies for card in cards if card.is_ban and card.bit & reach.playable)
        self._needed = self._near.router.route(opening).cards

    def pick(self, rng: Random) -> Aimed | None:
        """By annealing. None if there is no threshold, or no set was found that meets it."""
        numbers = list(self._lineage)
        if not numbers or not any(self.hard.floor):
            return None
        tries = min(_TRIES_A_CARD * len(numbers), _MOST_TRIES)
        cost, cards = best = self._judged(self._needed)
        for done in range(tries):
            change = sum({1 << rng.choice(numbers) for _ in range(rng.randint(1, 3))})
            new_cost, new_cards = self._judged(cards ^ change)
            if new_cost <= cost or rng.random() < exp((cost - new_cost) / (_HEAT * (1 - done / tries))):
                cost, cards = new_cost, new_cards
                best = min(best, (cost, cards))
        self.effort.spent += 3 * tries
        board = self._board(best[1])
        is_met = not board.ending and all(
            each.holds(board.active, board.totals) for each in self.hard.conditions
        )
        return Aimed(self.goal, self.hard, best[1]) if is_met else None

    def _judged(self, wanted: int) -> tuple[float, int]:
        """With what they need and no Ban can take away again."""
        played = 0
        for number in members(wanted):
            played |= self._lineage.get(number, 0)
        cards = wanted | self.opening.active | played & ~self._bannable
        board, bans = self._board(cards), (played & ~cards).bit_count()
        overshoot = 2 * board.laws.overshoot(board.totals, self.hard.floor)
        length = 0.05 * played.bit_count() + 0.3 * bans + 5 * max(0, bans - self._bans)
        distance = self._near.distance(board) + _WEIGHT_OF_THE_REST * self._then.distance(board)
        spoilt = _SPOILT * (cards & self._then.masking).bit_count()
        return distance + overshoot + length + spoilt, cards

    def _board(self, cards: int) -> Board:
        totals, laws = self.opening.totals, self.rules.laws(cards)
        for number in members(cards & ~self.opening.active):
            totals = plus(totals, self.rules.cards[number].points)
        return Board(self.rules, totals, laws, cards, ending=laws.ending(totals))
