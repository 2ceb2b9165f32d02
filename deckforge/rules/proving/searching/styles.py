"""A way of playing and of stacking the cards, which is drawn at random and then varied."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import card_of, options_of

_DEPTHS = (2, 4, 8, 16)
_AVOIDED, _INDIFFERENT, _EAGER, _LIKED, _WANTED = -2.0, 0.0, 1.0, 2.0, 5.0
_DONE, _HELD = 0.5, -9.0
PATIENCES = (0, 1, 1, 0.3)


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
    patience: float = 0
    """With any, the wanted card is held until its conditions are met, and then used with this chance."""

    def about(self, wanted: int, rng: Random) -> "PlayingStyle":
        """The same play, for another card. That which it was about may stay as a help."""
        liked = {
            kind: depth for kind, depth in self.liked.items() if kind != self.wanted or rng.random() < 0.4
        }
        habits = {key: value for key, value in self.habits.items() if key[-1] != wanted}
        habits |= {key: _LIKED + 2 for key in habits if key[-1] == self.wanted and habits[key] > 0}
        return replace(self, wanted=wanted, liked=liked, habits=habits).liking([wanted], rng)

    def liking(self, kinds: Iterable[int], rng: Random) -> "PlayingStyle":
        liked = self.liked | dict.fromkeys((kind for kind in kinds if kind >= 0), rng.choice(_DEPTHS))
        return replace(self, liked=liked, habits=self.habits.copy())

    def varied(self, helping: Iterable[int], rng: Random) -> "PlayingStyle":
        """`helping` are kinds of card that might be of use."""
        way, share = rng.random(), rng.choice((0.1, 0.25, 0.5))
        if way < 0.2:
            liked = {
                kind: at for kind, at in self.liked.items() if kind == self.wanted or rng.random() > share
            }
            return replace(self, liked=liked, habits=self.habits.copy())
        if way < 0.27:
            return replace(self, patience=rng.choice(PATIENCES), habits=self.habits.copy())
        if way < 0.65:
            return self.liking(helping, rng)
        habits = {key: value for key, value in self.habits.items() if rng.random() > share}
        return replace(self, habits=habits).liking([self.wanted], rng)

    def order(self, cards: Sequence[int], kinds: Sequence[int], rng: Random) -> list[int]:
        size, liked, random = len(cards), self.liked, rng.random
        return sorted(cards, key=lambda card: random() * min(size, liked.get(kinds[card], size)))

    def choice(self, machine: Machine, is_ready: bool, rng: Random) -> int:
        """The index of an answer to the machine's question."""
        assert machine.question
        question, seat, options, may_decline = machine.question
        kinds, habits, random = machine.numbering.kinds, self.habits, rng.random
        holds = self.patience and not (is_ready and random() < self.patience)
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
            if holds and about == self.wanted and machine.zone_seats[machine.locations[card]]:
                keenness = _HELD
            if (score := keenness + random()) > highest:
                best, highest = index, score
        return best

    def _new_habit(self, about: int | str, rng: Random) -> float:
        if isinstance(about, str):
            return _AVOIDED if rng.random() < self.idleness else rng.choice((_INDIFFERENT, _EAGER, _EAGER))
        if rng.random() < (0.1 if about == self.wanted else 0.25):
            return _AVOIDED - 1
        return _WANTED if about == self.wanted else _LIKED + 2 * rng.random()
