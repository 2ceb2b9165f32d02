"""The rates and means of one version of the game, each with its interval."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any, TypeVar

from deckforge.engine.analyst import Analyst, Label, Outcome
from deckforge.engine.game import State
from deckforge.simulation.estimates import Estimate, change, mean, rate, ratio
from deckforge.simulation.running.arms import play_again
from deckforge.simulation.running.study import Arm, Study
from deckforge.simulation.running.tally import Tally

K = TypeVar("K")


@dataclass(frozen=True)
class Standing:
    """Of a seat, or the mean of the seats that one kind of bot holds."""

    wins: Estimate
    score: Estimate | None
    lead: Estimate | None
    """Its score less the mean of the others' in the same game. None if there are no others."""


@dataclass(frozen=True)
class CardFigures:
    played: Estimate
    dead_turns: Estimate | None
    """In the games in which it was held: the turns on which its holder could not play it."""
    ended_game: Estimate


@dataclass(frozen=True)
class Figures:
    study: Study
    arm: Arm
    tally: Tally

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def analyst(self) -> Analyst:
        return self.arm.deck.engine.analyst

    @property
    def players(self) -> int:
        return self.arm.setup.players or 0

    def example(self, wanted: Callable[[Outcome], object]) -> State[Any] | None:
        return self.game(self.tally.outcomes.example(lambda key: wanted(key[0])))

    def game(self, number: int | None) -> State[Any] | None:
        """As it went in the study's first arm."""
        return None if number is None else play_again(self.study, number)

    def counts(self, keys_of: Callable[[Outcome], tuple[K, ...]]) -> Counter[K]:
        counts: Counter[K] = Counter()
        for (outcome, _), games in self.tally.outcomes.games.items():
            counts.update(dict.fromkeys(keys_of(outcome), games))
        return counts

    @cached_property
    def ending_labels(self) -> dict[str, Label]:
        """Of every arm of the study, since a new card can bring a new ending."""
        analysts = (arm.deck.engine.analyst for arm in self.study.arms)
        return {name: label for analyst in analysts for name, label in analyst.endings.items()}

    @cached_property
    def ending_counts(self) -> dict[str, int]:
        return self._named(self.ending_labels, lambda outcome: (outcome.ending,))

    @cached_property
    def catastrophe_counts(self) -> dict[str, int]:
        return self._named(self.analyst.catastrophes, lambda outcome: outcome.catastrophes)

    @property
    def endings(self) -> dict[str, Estimate]:
        return self._rates(self.ending_counts)

    @property
    def catastrophes(self) -> dict[str, Estimate]:
        return self._rates(self.catastrophe_counts)

    @property
    def marks(self) -> dict[str, Estimate]:
        return self._rates(self._named(self.analyst.marks, lambda outcome: outcome.marks))

    @cached_property
    def shares(self) -> dict[str, Estimate]:
        """Each is the mean over the games that gave it a value."""
        values = self.counts(lambda outcome: outcome.shares).items()
        means = {
            name: mean([(v, n) for (key, v), n in values if key == name]) for name in self.analyst.shares
        }
        return {name: replace(e, low=max(e.low, 0), high=min(e.high, 1)) for name, e in means.items() if e}

    @property
    def ended_by(self) -> dict[str, Estimate]:
        """By "player", by each other role that ended a game, and by "nobody"."""
        counts = self.counts(lambda outcome: (_ender(outcome),))
        roles = sorted(counts.keys() - {"player", "nobody"})
        return self._rates({who: counts[who] for who in ("player", *roles, "nobody")})

    @property
    def has_enders(self) -> bool:
        """False in a game that no one move ends."""
        return any(outcome.by is not None for outcome, _ in self.tally.outcomes.games)

    @cached_property
    def lengths(self) -> Counter[int]:
        return self.counts(lambda outcome: (outcome.rounds,))

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * games for rounds, games in self.lengths.items()) / max(self.games, 1)

    @property
    def rounds(self) -> Estimate | None:
        return mean(self.lengths.items())

    @cached_property
    def seats(self) -> dict[int, Standing]:
        return {seat: self._standing([{seat}] * self.players) for seat in range(1, self.players + 1)}

    @cached_property
    def bots(self) -> dict[str, Standing]:
        seatings = [self.study.lineup.seating(self.players, shift) for shift in range(self.players)]
        return {
            bot: self._standing([{n for n, name in enumerate(each, 1) if name == bot} for each in seatings])
            for bot in dict.fromkeys(seatings[0])
        }

    @cached_property
    def cards(self) -> dict[str, CardFigures]:
        """Only of an arm that watches cards."""
        tally, dead = self.tally, defaultdict(list)
        for (card, turns), games in tally.dead.games.items():
            dead[card].append((turns, games))
        return {
            card: CardFigures(
                rate(tally.played.games.get(card, 0), self.games),
                mean(dead[card]),
                rate(tally.ended.games.get(card, 0), self.games),
            )
            for card in self.analyst.cards
        }

    @cached_property
    def changes(self) -> dict[str, Estimate]:
        """In each ending's rate, from the study's first arm to this one."""
        gained, lost = Counter[str](), Counter[str]()
        for (before, after), games in self.tally.pairs.games.items():
            if before != after:
                lost[before] += games
                gained[after] += games
        return {name: change(gained[name], lost[name], self.games) for name in self.ending_labels}

    @property
    def ended_otherwise(self) -> Estimate:
        """How often a game's ending differed from its twin's in the study's first arm."""
        return rate(self.tally.pairs.count(lambda pair: pair[0] != pair[1]), self.games)

    # ---------- Contests

    @cached_property
    def edges(self) -> dict[int, Estimate]:
        """Each seat's chance of winning, less the mean of all the seats'."""
        winners = self.counts(lambda outcome: (outcome.winners,)).items()
        found = {
            seat: mean(((seat in each) - len(each) / self.players, games) for each, games in winners)
            for seat in self.seats
        }
        return {seat: edge for seat, edge in found.items() if edge and self.players > 1}

    @cached_property
    def shifts(self) -> dict[int, Estimate]:
        """From the study's first arm to this one: in each seat's chance of winning, and under 0 in rounds."""
        noted, found = self.tally.shifts.games, {}
        if rounds := mean((shift, games) for (seat, shift), games in noted.items() if not seat):
            found[0] = rounds
        for seat in sorted({seat for seat, _ in noted} - {0}):
            found[seat] = change(noted.get((seat, 1), 0), noted.get((seat, -1), 0), self.games)
        return found

    def share(self, what: str, which: str | int) -> Estimate:
        """Of the games with this among their facts."""
        return rate(self.tally.facts.games.get((what, which), 0), self.games)

    def way_to(self, card: str) -> str:
        """How a seat comes by it: "chosen" or "drawn"."""
        return "chosen" if ("chosen", card) in self.tally.sums else "drawn"

    def effect(self, card: str, among: int = 1) -> Estimate | None:
        """What getting it in place of another card adds to a seat's chance of winning."""
        return ratio(self.tally.sums.get((self.way_to(card), card)), among)

    @cached_property
    def effects(self) -> dict[str, Estimate]:
        return {card: effect for card in self.analyst.cards if (effect := self.effect(card))}

    def _named(
        self, names: Mapping[str, Any], keys_of: Callable[[Outcome], tuple[str, ...]]
    ) -> dict[str, int]:
        counts = self.counts(keys_of)
        return {name: counts[name] for name in names}

    def _rates(self, counts: Mapping[str, int]) -> dict[str, Estimate]:
        return {name: rate(count, self.games) for name, count in counts.items()}

    def _standing(self, seats_by_shift: list[set[int]]) -> Standing:
        wins, scores, leads = 0, [], []
        for (outcome, shift), games in self.tally.outcomes.games.items():
            seats = seats_by_shift[shift]
            own = fmean(outcome.scores[seat - 1] for seat in seats)
            others = [score for seat, score in enumerate(outcome.scores, 1) if seat not in seats]
            wins += games * len(seats.intersection(outcome.winners))
            scores.append((own, games))
            leads += [(own - fmean(others), games)] if others else []
        # Seats in one game are not independent, so the interval counts each game once.
        return Standing(rate(wins / len(seats_by_shift[0]), self.games), mean(scores), mean(leads))


def _ender(outcome: Outcome) -> str:
    return "player" if isinstance(outcome.by, int) else outcome.by or "nobody"
