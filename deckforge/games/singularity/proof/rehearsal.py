"""A real game, sentences and all, in which each card is picked just before it is drawn.

Picking one swaps it with the top card, here and in the opening deck, so its record replays as any does.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from random import Random
from typing import NamedTuple, Self

from deckforge.engine.chance import RandomChance
from deckforge.engine.events import Seat
from deckforge.games.singularity.course import Stage
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.proof.twin import outward
from deckforge.games.singularity.rules import REDRAW, Move
from deckforge.games.singularity.state import SingularityState
from deckforge.games.singularity.variants import WORLD

_MOST_ANSWERS = 30
_MOST_WORLD_TURNS = 10


class Cue(NamedTuple):
    """One turn."""

    play: Move
    """Its card is the one drawn. The world picks its own target, or puts the card under."""
    seed: int = 0
    """For the luck and the choices that follow."""


class Rehearsal(SingularityState):
    __slots__ = ("_is_cued", "_used", "due")

    def __init__(self, game: SingularityGame, deck: Sequence[int]) -> None:
        self.due: Seat | None = None
        """Who is about to draw, or to turn up a card."""
        self._is_cued, self._used = False, 0
        super().__init__(game, deck)

    def copy(self) -> Self:
        twin = super().copy()
        twin.due, twin._is_cued, twin._used = self.due, False, self._used
        return twin

    def untouched(self) -> list[int]:
        """The cards at the top of the deck that still lie as they were dealt, top first."""
        opening, deck = self.opening_deck, self.deck[::-1]
        self._used = max(self._used, len(opening) - len(deck))
        while deck[: len(opening) - self._used] != opening[self._used :]:
            self._used += 1
        return opening[self._used :]

    def draw(self, number: int, rng: Random) -> None:
        if number in (untouched := self.untouched()):
            depth, top, opening = untouched.index(number), self._used, self.opening_deck.copy()
            opening[top], opening[top + depth] = number, opening[top]
            self.opening_deck, self.deck[-1], self.deck[-1 - depth] = opening, number, self.deck[-1]
        assert self.due
        stage = ("_turn_up" if self.due == WORLD else "_draw", self.due)
        self.due, self._is_cued, self._chance = None, True, RandomChance(rng)
        self._go_on(stage)

    def _draw(self, seat: int) -> Stage:
        return super()._draw(seat) if self._takes_cue(seat) else None

    def _turn_up(self, world: Seat) -> Stage:
        return super()._turn_up(world) if self._takes_cue(world) else None

    def _takes_cue(self, seat: Seat) -> bool:
        was_cued, self._is_cued = self._is_cued, False
        if not was_cued:
            self.due, self.to_move = seat, ()
        return was_cued


class Take:
    """A rehearsal, beside its twin if it has one, until it shows what is wanted."""

    def __init__(
        self,
        game: SingularityGame,
        twin: SingularityGame | None,
        deck: list[int],
        shows: Callable[[SingularityState], bool],
    ) -> None:
        self.real, self.twin, self._shows = Rehearsal(game, deck), twin and Rehearsal(twin, deck), shows
        self.cues: tuple[Cue, ...] = ()
        self.is_shown = False

    def after(self, cue: Cue) -> Take | None:
        """None if a player cannot make that play."""
        take = copy(self)
        take.real, take.twin, take.cues = self.real.copy(), self.twin and self.twin.copy(), (*self.cues, cue)
        return take if take._follow(cue) else None

    def _follow(self, cue: Cue) -> bool:
        real, rng = self.real, Random(cue.seed)
        games = [(real, Random(cue.seed)), *([(self.twin, Random(cue.seed))] if self.twin else [])]
        for game, luck in games:
            game.draw(cue.play[0], luck)
        for _ in range(_MOST_ANSWERS):
            if self._look() or not real.to_move:
                return True
            seat, move = real.to_move[0], cue.play
            if real.pause:
                move = rng.choice(real.pause.query.replies).move
            elif move != REDRAW and move not in real.legal_moves(seat):
                return False
            for game, luck in games:
                game.apply(seat, move, luck)
        return False

    def _look(self) -> bool:
        real, twin = self.real, self.twin
        if twin:
            self.is_shown = real.due != twin.due or real.deck != twin.deck or outward(real) != outward(twin)
        else:
            self.is_shown = self._shows(real)
        return self.is_shown

    @property
    def ends_needlessly(self) -> bool:
        """Whether the game is over, though its end is not what is shown."""
        return bool(self.real.ending and self.twin and self.twin.ending == self.real.ending)

    def finished(self) -> SingularityState:
        """With the questions answered, and the world's turn taken as quietly as it can be."""
        real, rng = self.real.copy(), Random(0)
        for _ in range(_MOST_ANSWERS + _MOST_WORLD_TURNS):
            if real.pause:
                real.apply(real.to_move[0], real.pause.query.replies[0].move, rng)
            elif real.due:
                real.draw(quiet_card(real, ()), rng)
        return real


def quiet_card(game: Rehearsal, kept: Sequence[int]) -> int:
    """One that the world cannot play, or else one that does little."""
    cards, board = game.game.rules.cards, game.board
    spare = [number for number in dict.fromkeys(game.untouched()) if number not in kept]

    def noise(number: int) -> tuple[bool, bool, int]:
        play = board.worlds_play(number)
        return (
            bool(play and board.after(play).ending),
            bool(cards[number].source.effects),
            sum(cards[number].points),
        )

    unplayable = (number for number in spare[::-1] if not board.plays((number,)))
    number = next(unplayable, None)
    return min(spare, key=noise, default=-1) if number is None else number
