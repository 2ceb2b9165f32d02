"""A way of playing and of stacking the cards, which is drawn at random and then varied."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import card_of, options_of

_DEPTHS = (2, 4, 8, 16)
_AVOIDED, _INDIFFERENT, _EAGER, _LIKED, _WANTED = -2.0, 0.0, 1.0, 2.0, 5.0
_DONE = 0.5
_MOST_LIKED = 6


@dataclass(frozen=True)
class PlayingStyle:
    wanted: int
    """The kind of card that it is all about."""
    idleness: float
    """The chance that a seat declines what has nothing to do with the liked cards. Idle games are short."""
    liked: dict[int, int] = field(default_factory=dict)
    """By kind, within how many cards of the top a shuffle puts it."""
    habits: dict[Any, float] = field(default_factory=dict)
    """How keen a seat is on each sort of option. One is drawn when it is first needed."""

    def about(self, wanted: int, rng: Random) -> "PlayingStyle":
        """The same play, for another card. That which it was about may stay as a help."""
        liked = {
            kind: depth for kind, depth in self.liked.items() if kind != self.wanted or rng.random() < 0.4
        }
        habits = {key: value for key, value in self.habits.items() if key[-1] != wanted}
        habits |= {key: _LIKED + 2 for key in habits if key[-1] == self.wanted and habits[key] > 0}
        return replace(self, wanted=wanted, liked=liked, habits=habits).liking(wanted, rng)

    def liking(self, kind: int, rng: Random) -> "PlayingStyle":
        liked = self.liked | {kind: rng.choice(_DEPTHS)} if kind >= 0 else self.liked
        return replace(self, liked=liked, habits=self.habits.copy())

    def varied(self, help: int, rng: Random) -> "PlayingStyle":
        """`help` is a kind of card that might be of use."""
        others, way = [kind for kind in self.liked if kind != self.wanted], rng.random()
        if others and (way < 0.15 or len(others) >= _MOST_LIKED):
            dropped = rng.choice(others)
            liked = {kind: depth for kind, depth in self.liked.items() if kind != dropped}
            return replace(self, liked=liked, habits=self.habits.copy())
        if way < 0.5:
            return self.liking(help, rng)
        share = rng.choice((0.1, 0.25))
        habits = {key: value for key, value in self.habits.items() if rng.random() > share}
        return replace(self, habits=habits).liking(self.wanted, rng)

    def order(self, cards: Sequence[int], kinds: Sequence[int], rng: Random) -> list[int]:
        size, liked, random = len(cards), self.liked, rng.random
        return sorted(cards, key=lambda card: random() * min(size, liked.get(kinds[card], size)))

    def choice(self, machine: Machine, rng: Random) -> int:
        """The index of an answer to the machine's question."""
        assert machine.question
        question, seat, options, may_decline = machine.question
        kinds, habits, random = machine.numbering.kinds, self.habits, rng.random
        best, highest = len(options), _DONE if may_decline else float("-inf")
        for index, (offer, value) in enumerate(options_of(machine)):
            card = card_of(offer, value)
            if kinds[card] in self.liked:
                about: int | str = kinds[card]
            elif card and kinds[card] < 0:
                about = "oneself" if card == seat else "another"
            else:
                about = "anything"
            if (keenness := habits.get(key := (seat, question, offer.label, about))) is None:
                keenness = habits[key] = self._new_habit(about, rng)
            if (score := keenness + random()) > highest:
                best, highest = index, score
        return best

    def _new_habit(self, about: int | str, rng: Random) -> float:
        if isinstance(about, str):
            return _AVOIDED if rng.random() < self.idleness else rng.choice((_INDIFFERENT, _EAGER, _EAGER))
        if rng.random() < 0.12:
            return _AVOIDED - 1
        return _WANTED if about == self.wanted else _LIKED + 2 * rng.random()
