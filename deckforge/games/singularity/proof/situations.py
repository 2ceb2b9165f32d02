"""Bounds the totals and the laws that the world can have at some moment.

Everything here errs on the side of allowing too much, so what it rules out happens in no game.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import TypeVar

from deckforge.games.singularity.laws import NO_POINTS, TRACKS, Laws, Totals, as_totals, highest, plus
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.requirements import Condition
from deckforge.games.singularity.rules import DealtCard, members

T = TypeVar("T")
_MOST_HISTORIES = 16
_MOST_TOTALS = 200_000
_MOST_LAWS = 2_000
_MANY_CARDS = 48  # beyond which it is not worth starting on totals that will prove too many


class TooMany(Exception):
    """There are too many cases to go through, so nothing is known."""


@dataclass(frozen=True)
class Situation:
    reach: Reach
    pool: int
    """The cards that may have been played."""
    played: int = 0
    """Those that must have been."""
    active: int = 0
    """Those that, besides, cannot be banned now."""
    floor: Totals = NO_POINTS
    going_on: bool = False
    """Whether the game is known not to be over."""

    @cached_property
    def may_be_opening(self) -> bool:
        """The end is checked only after a card, so the opening goes on whatever its totals."""
        return not self.played and max(self.floor) <= self.reach.rules.settings.start

    @cached_property
    def box(self) -> tuple[Totals, Totals]:
        """The least and the most points on each track."""
        least, most = highest([self.floor, self._points(self.active)]), self._points(self.pool | self.played)
        if self.going_on and not self.may_be_opening:
            most = self.short_of_singularity(least, most)
        return least, most

    def short_of_singularity(self, least: Totals, most: Totals, gain: Totals = NO_POINTS) -> Totals:
        """Lowers `most`: once two tracks are sure to reach the target, the third must not."""
        target = self.reach.rules.settings.target
        reached = [points >= target for points in plus(least, gain)]
        return as_totals(
            min(most[t], target - 1 - gain[t]) if reached[t - 1] and reached[t - 2] else most[t]
            for t in TRACKS
        )

    def corner(self, track: int) -> Totals:
        """The totals that put this track as far ahead of the others as can be."""
        return as_totals(self.box[each == track][each] for each in TRACKS)

    @cached_property
    def totals(self) -> list[Totals]:
        """Raises TooMany."""
        cards = [card for card in self._cards(self.pool | self.played, but=self.active) if any(card.points)]
        cards.sort(key=lambda card: sum(card.points))
        if len(cards) > _MANY_CARDS and prod(self._points(self.pool)) > _MOST_TOTALS:
            raise TooMany
        found = self._combine(
            self._points(self.active), cards, lambda totals, card: plus(totals, card.points), _MOST_TOTALS
        )
        first, second, third = self.floor
        return [each for each in found if each[0] >= first and each[1] >= second and each[2] >= third]

    @cached_property
    def in_force(self) -> int:
        return self.played if self.reach.rules.keeps_banned_effects else self.active

    def laws(self, but: int = 0) -> list[Laws]:
        """As the cards other than `but` can make them. Raises TooMany."""
        rules = self.reach.rules
        undecided = self._cards((self.pool | self.played) & rules.lasting, but=self.in_force | but)
        start = rules.laws(self.in_force & ~but)
        return self._combine(start, undecided, lambda laws, card: card.amend(laws), _MOST_LAWS)

    def _cards(self, cards: int, but: int) -> list[DealtCard]:
        return [self.reach.rules.cards[number] for number in members(cards & ~but)]

    def _points(self, cards: int) -> Totals:
        start, points = self.reach.rules.settings.start, [card.points for card in self._cards(cards, but=0)]
        return as_totals(start + sum(each[track] for each in points) for track in TRACKS)

    def _combine(
        self, start: T, cards: list[DealtCard], add: Callable[[T, DealtCard], T], most: int
    ) -> list[T]:
        """Every outcome of counting some of the cards. Leaving out one that was played takes a Ban."""
        played = [card for card in cards if card.bit & self.played]
        bans = _ban_copies(self.reach, played)
        bans_used = {start: 0}
        for card in played:
            following = {value: used + 1 for value, used in bans_used.items() if used < bans}
            for value, used in bans_used.items():
                added = add(value, card)
                following[added] = min(used, following.get(added, used))
            if len(bans_used := following) > most:
                raise TooMany
        found = set(bans_used)
        for card in cards:
            if not card.bit & self.played:
                found.update([add(value, card) for value in found])
                if len(found) > most:
                    raise TooMany
        return list(found)


def before_playing(reach: Reach, card: DealtCard, conditions: Sequence[Condition]) -> list[Situation]:
    """One of these holds whenever the card is still to be played, and meets these conditions."""
    reach = reach.before(card)
    floor = highest(condition.floor for condition in conditions)
    situations = []
    for played, active in _histories(reach, conditions):
        lowest = highest([floor, _lasting_floor(reach, played)])
        active |= _fixed(reach, played)
        situations.append(Situation(reach, reach.survivable, played, active, lowest, going_on=True))
    return situations


def while_in_force(reach: Reach, card: DealtCard) -> list[Situation]:
    """One of these holds whenever the card's lasting effects do, even as the game ends."""
    rules, situations = reach.rules, []
    for played, active in _histories(reach.before(card), card.conditions):
        played |= card.bit
        fixed = _fixed(reach, played)
        barred = rules.laws(fixed, played).barred
        fixed |= sum(1 << n for n in members(active) if not rules.cards[n].types & reach.ban_types & ~barred)
        fixed |= 0 if rules.keeps_banned_effects else card.bit
        situations.append(Situation(reach, reach.playable, played, fixed, _lasting_floor(reach, played)))
    return situations


def _histories(reach: Reach, conditions: Sequence[Condition]) -> Iterator[tuple[int, int]]:
    """The ways to meet the conditions: the cards that were played for it, and those that count now."""
    cards, branches = reach.rules.cards, 1
    stack = [(0, 0, [(each.any_of, True) for each in conditions if each.any_of is not None])]
    while stack:
        played, active, wants = stack.pop()
        if not wants:
            yield played, active
            continue
        (options, now), wants = wants[-1], wants[:-1]
        options &= reach.survivable
        # To forget a condition only allows more.
        if options & (active if now else played) or branches + options.bit_count() - 1 > _MOST_HISTORIES:
            stack.append((played, active, wants))
            continue
        branches += max(0, options.bit_count() - 1)
        for number in members(options):
            earlier = [(each.any_of, False) for each in cards[number].conditions if each.any_of is not None]
            stack.append((played | 1 << number, active | now << number, wants + earlier))


def _fixed(reach: Reach, cards: int) -> int:
    """Those of the cards that no Ban can hit."""
    rules, fixed = reach.rules, 0
    for number in members(cards):
        card = rules.cards[number]
        barred = 0
        if card.types & reach.ban_types and rules.lasting:
            earlier = rules.ancestors(card.needs)
            events = sum(
                1 << each for each in members(earlier & rules.lasting) if not rules.cards[each].types
            )
            barred = rules.laws(card.bit | events, earlier).barred
        fixed |= 0 if card.types & reach.ban_types & ~barred else card.bit
    return fixed


def _lasting_floor(reach: Reach, played: int) -> Totals:
    """The thresholds that these cards once met, less all that Bans could have taken since."""
    cards = reach.rules.cards
    floor = highest(cards[number].floor for number in members(played))
    if not any(floor):
        return floor
    targets = [
        cards[number] for number in members(reach.playable) if cards[number].stays and cards[number].types
    ]
    bans = _ban_copies(reach, targets)
    losses = [sorted((card.points[track] for card in targets), reverse=True)[:bans] for track in TRACKS]
    return as_totals(floor[track] - sum(losses[track]) for track in TRACKS)


def _ban_copies(reach: Reach, targets: Sequence[DealtCard]) -> int:
    types = {card.types for card in targets}
    bans = (card for card in reach.rules.cards if card.is_ban and card.bit & reach.playable)
    return sum(ban.copies for ban in bans if any(ban.types & each for each in types))
