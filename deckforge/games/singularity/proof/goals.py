"""What a search looks for.

`closing` is exact, so a search that runs dry is a proof. `distance` only steers.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy

from deckforge.games.singularity.board import Board
from deckforge.games.singularity.effects.base import Effect, OneOffEffect
from deckforge.games.singularity.laws import SINGULARITY, TRACKS, Laws, Moment, Totals, as_totals, plus
from deckforge.games.singularity.proof.plan import Closing, Finale
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.proof.route import Route, Router, wants_of
from deckforge.games.singularity.requirements import Condition
from deckforge.games.singularity.rules import DealtCard, Move, Rules, members

Step = tuple[Board, Move] | None
"""The board before a play, and the play. None at the opening."""
InStock = Callable[[int], bool]
# Staying alive and meeting thresholds come before what a goal wants afterwards.
_URGENT = 2
STAGE = 10**9  # more than any distance within one


class Goal(ABC):
    card: DealtCard | None = None

    @abstractmethod
    def closing(self, step: Step, board: Board, in_stock: InStock) -> Closing | None:
        """How to finish, if this board, reached by this step, meets the goal."""

    @abstractmethod
    def distance(self, board: Board) -> float:
        """In points, a play counting as those of a typical card."""

    def next_cards(self, board: Board) -> Sequence[int]:
        """Cards that are sure to help, if they can be played."""
        return ()

    def straight_way(self, board: Board) -> Sequence[int]:
        """Cards that may meet the goal if they are simply played in this order."""
        return ()

    def is_open(self, board: Board, in_stock: InStock) -> bool:
        """False only if no further play can meet the goal."""
        return True

    def tactics(self) -> list["Goal"]:
        """The same goal under each way of measuring the distance."""
        return [self]

    def detours(self) -> list["Goal"]:
        """Further tactics, worth trying once those have failed."""
        return []

    def needed(self) -> int:
        """Cards that no plan can do without."""
        return 0


class CardGoal(Goal):
    """A goal for which a card must be brought within reach."""

    card: DealtCard
    masking = 0
    """The cards whose own effects would leave this one's nothing to do."""
    stepwise = False
    """Whether to look no further than the next card, since thresholds far apart may pull different ways."""

    def __init__(self, reach: Reach, card: DealtCard, unmet: Condition | None = None) -> None:
        self.rules, self.card, self.stride = reach.rules, card, reach.stride
        conditions = [condition for condition in card.conditions if condition is not unmet]
        avoid = card.bit | ((unmet and unmet.any_of) or 0)
        self.router = Router(
            reach, wants_of(conditions) + ([] if card.stays else [reach.targets(card)]), avoid
        )

    def tactics(self) -> list[Goal]:
        if not self.router.has_thresholds:
            return [self]
        stepwise = copy(self)
        stepwise.stepwise = True
        return [self, stepwise]

    def detours(self) -> list[Goal]:
        """By way of cards that prevent a Catastrophe, which no count of points would lead to."""
        found: list[Goal] = []
        for shields in self.router.shields():
            found.append(detour := copy(self))
            detour.router = self.router.by_way_of(shields)
        return found

    def approach(self, board: Board) -> tuple[float, Route, Totals, Laws]:
        """The distance to where the card is within reach, and the way, the totals and the laws there."""
        rules, route = self.rules, self.router.route(board)
        steps = route.cards.bit_count()
        next_step = min((self._to_play(rules.cards[each], board) for each in route.ready), default=0)
        totals, shortfall = route.arrival(board.totals)
        laws = rules.laws(board.active | route.cards, board.banned) if steps else board.laws
        if self.stepwise and steps:
            return steps * STAGE + _URGENT * next_step, route, totals, laws
        overshoot = laws.overshoot(totals, plus(route.floor, route.gain))
        distance = steps * self.stride + _URGENT * (shortfall + overshoot + next_step)
        if not (self.card.stays or self.card.is_ban):
            distance += -self.stride * steps if board.bans else self.stride
        return distance, route, totals, laws

    def _to_play(self, card: DealtCard, board: Board) -> int:
        after = self.rules.laws(board.active | card.bit, board.banned) if card.lasting else board.laws
        if not self.stepwise or card.bit & board.banned:
            return _peril(card, board.totals, board.laws, after)
        totals = as_totals(map(max, board.totals, card.floor))
        return sum(totals) - sum(board.totals) + _peril(card, totals, board.laws, after)

    def next_cards(self, board: Board) -> Sequence[int]:
        return self.router.route(board).ready

    def straight_way(self, board: Board) -> Sequence[int]:
        return (*self.router.route(board).order, self.card.number)

    def is_open(self, board: Board, in_stock: InStock) -> bool:
        return in_stock(self.card.number)

    def needed(self) -> int:
        return self.rules.ancestors(self.card.needs & ~self.router.avoid)


class Played(CardGoal):
    def __init__(self, reach: Reach, card: DealtCard, *, and_go_on: bool) -> None:
        super().__init__(reach, card)
        self.and_go_on = and_go_on

    def closing(self, step: Step, board: Board, in_stock: InStock) -> Closing | None:
        played = step and step[1][0] == self.card.number
        return Closing() if played and not (self.and_go_on and board.ending) else None

    def distance(self, board: Board) -> float:
        distance, route, totals, laws = self.approach(board)
        if not self.and_go_on or distance >= STAGE:
            return distance
        after = self.rules.laws(board.active | route.cards | self.card.bit, board.banned)
        return distance + _peril(self.card, totals, laws, after)

    def next_cards(self, board: Board) -> Sequence[int]:
        return (self.card.number, *super().next_cards(board))


class Blocked(CardGoal):
    """The card could be played but for one requirement, which `lenient` rules lack."""

    def __init__(self, reach: Reach, card: DealtCard, unmet: Condition, lenient: Rules) -> None:
        super().__init__(reach, card, unmet)
        self.unmet, self.lenient = unmet, lenient

    def closing(self, step: Step, board: Board, in_stock: InStock) -> Closing | None:
        number = self.card.number
        if board.ending or self.unmet.holds(board.active, board.totals) or not in_stock(number):
            return None
        if self.card.needs & ~(board.active | (self.unmet.any_of or 0)):
            return None
        return Closing(Finale.HOLD, number) if board.under(self.lenient).plays((number,)) else None

    def distance(self, board: Board) -> float:
        distance, route, totals, _ = self.approach(board)
        if distance >= STAGE:
            return distance
        if self.unmet.any_of is not None:
            return distance + self.stride * (self.unmet.any_of & (board.active | route.cards)).bit_count()
        excess = (total - least + 1 for total, least in zip(totals, self.unmet.floor, strict=True) if least)
        return distance + max(0, min(excess, default=0))


class Matters(CardGoal):
    """The game parts from one under `plain` rules, in which the card lacks this effect."""

    def __init__(self, reach: Reach, card: DealtCard, effect: Effect, plain: Rules) -> None:
        super().__init__(reach, card)
        self.effect, self.plain = effect, plain
        self.alone = (self.rules.laws(card.bit), plain.laws(card.bit))
        if effect.lasting:
            for number in members(self.rules.lasting & ~card.bit):
                both = card.bit | 1 << number
                self.masking |= (self.rules.laws(both) == plain.laws(both)) << number
        self.barred = self.alone[0].barred ^ self.alone[1].barred
        self.bans = [each for each in self.rules.cards if each.is_ban and each.types & self.barred]
        self.to_target = Router(reach, [reach.targets(self.bans[0])]) if self.bans else None

    def closing(self, step: Step, board: Board, in_stock: InStock) -> Closing | None:
        if not step or not (
            step[1][0] == self.card.number or self._in_force(board) or self._in_force(step[0])
        ):
            return None
        other = step[0].under(self.plain).after(step[1])
        if (board.ending, board.totals) != (other.ending, other.totals):
            return Closing()
        if board.extra_turns != other.extra_turns:
            return Closing(Finale.MOVE_AGAIN)
        if not board.ending and board.laws.barred != other.laws.barred:
            # A player cannot try a barred Ban, so only the world's turn can show the difference.
            for ban in self.bans:
                if in_stock(ban.number) and other.plays((ban.number,)) and not board.plays((ban.number,)):
                    return Closing(Finale.TURN_UP, ban.number)
        return None

    def distance(self, board: Board) -> float:
        card, in_force, totals, distance = self.card, board.active | self.card.bit, board.totals, 0.0
        if not card.bit & (board.active | board.banned):
            distance, route, totals, laws = self.approach(board)
            if distance >= STAGE:
                return distance
            in_force |= route.cards
            peril = _peril(card, totals, laws, self.rules.laws(in_force, board.banned))
            if isinstance(self.effect, OneOffEffect):
                shortfall = self.effect.shortfall(Moment(totals, laws))
                return distance + (shortfall if shortfall > 0 else peril)
            distance += self.stride + _URGENT * peril
            totals = plus(totals, card.points)
        elif not self._in_force(board):
            distance += self.stride
        in_force |= board.banned if self.rules.keeps_banned_effects else 0
        distance += _URGENT * self.stride * (in_force & self.masking).bit_count()
        if self.to_target:
            return distance + self.stride * self.to_target.route(board).cards.bit_count()
        in_force &= ~self.masking
        return distance + _to_disagreement(self.rules.laws(in_force), self.plain.laws(in_force), totals)

    def next_cards(self, board: Board) -> Sequence[int]:
        if self.card.bit & (board.active | board.banned):
            return self.to_target.route(board).ready if self.to_target else ()
        return (self.card.number, *super().next_cards(board))

    def is_open(self, board: Board, in_stock: InStock) -> bool:
        return self.effect.lasting or in_stock(self.card.number)

    def _in_force(self, board: Board) -> bool:
        counting = board.active | board.banned if self.rules.keeps_banned_effects else board.active
        return self.effect.lasting and bool(counting & self.card.bit)


class Ends(Goal):
    """`ending` is the Singularity, or one track's Catastrophe."""

    def __init__(self, reach: Reach, ending: int) -> None:
        self.ending, self.target = ending, reach.rules.settings.target

    def closing(self, step: Step, board: Board, in_stock: InStock) -> Closing | None:
        return Closing() if board.ending & self.ending else None

    def distance(self, board: Board) -> float:
        if self.ending == SINGULARITY:
            return sum(max(0, self.target - total) for total in board.totals)
        margin = board.laws.margin(self.ending.bit_length() - 1, board.totals)
        return _URGENT * sum(board.totals) if margin is None else margin


def _peril(card: DealtCard, totals: Totals, laws: Laws, laws_after: Laws) -> int:
    """About how many points are missing for the game to outlast this card."""
    peril = laws_after.overshoot(plus(totals, card.points), plus(card.floor, card.points))
    if card.one_offs and card.moment(totals, laws).catastrophes:
        peril += 1 - min(effect.shortfall(Moment(totals, laws)) for effect in card.one_offs)
    return peril


def _to_disagreement(first: Laws, second: Laws, totals: Totals) -> int:
    """How far the totals are from a Catastrophe under just one of two sets of laws."""
    gaps = []
    for track in TRACKS:
        if first.ratios[track] is not second.ratios[track] and first.ratios[track] != second.ratios[track]:
            margins = [each for laws in (first, second) if (each := laws.margin(track, totals)) is not None]
            gaps.append(max(0, min(margins), 1 - max(margins) if len(margins) > 1 else 0))
    return min(gaps, default=0)
