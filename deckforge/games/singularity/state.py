"""A game in progress, as players, records and screens deal with it. `course.py` has its turns."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, Self

from deckforge.engine.chance import Chance, RandomChance, RecordedChance, WrongChance, difference, shuffled
from deckforge.engine.events import Event, Fact, GameEnded, Seat
from deckforge.engine.game import IllegalMove, Step
from deckforge.engine.screen import Screen
from deckforge.games.singularity import notation
from deckforge.games.singularity.board import blank
from deckforge.games.singularity.course import GameInPlay
from deckforge.games.singularity.deeds import SentenceDeed
from deckforge.games.singularity.facts import facts_of, grouped
from deckforge.games.singularity.forecast import forecast
from deckforge.games.singularity.history import Turn, turns_of
from deckforge.games.singularity.refusals import refusal, ruled_out, unanswered
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW, Move, SentenceAnswer
from deckforge.games.singularity.screen import screen_of
from deckforge.games.singularity.story import tell
from deckforge.games.singularity.variants import SingularityResult, ending_name
from deckforge.games.singularity.view import Forecast, SingularityView


class SingularityState(GameInPlay):
    __slots__ = ()

    @classmethod
    def imagined(cls, view: SingularityView, unseen: list[int], rng: Random) -> SingularityState:
        """A game that this view could be of, with the cards that it does not show dealt at random."""
        state = cls(view.game, view.game.rules.deck)
        if view.pause:
            machine = view.pause.machine.guessed(int(view.seat), rng)
            state.pause = view.pause._replace(machine=machine)
            state.deck, state.hands = machine.deck(), machine.hands()
        else:
            state.hands, state.deck = view.dealing(shuffled(unseen, rng))
        state.board, state.seated, state.to_move = view.board, view.seated, (int(view.to_move[0]),)
        state.rounds, state.last_busy_round, state.memory = view.rounds, view.last_busy_round, view.memory
        state.extra_turns, state._sizes = view.extra_turns, view.hand_sizes
        return state

    @property
    def step(self) -> Step:
        return Step("turn", len(self.turns()))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return self.view(seat).moves

    def read_move(self, seat: Seat, entry: Mapping[str, Any]) -> Move:
        return notation.read_move({**entry, "seat": seat}, self.game)[1]

    def time_out(self, rng: Random) -> None:
        # Only a redraw leaves the world as it is. A question that can be declined has that answer last.
        move = self.pause.query.replies[-1].move if self.pause else REDRAW
        self.apply(self.to_move[0] if self.to_move else 0, move, rng)

    def apply(self, seat: Seat, move: Move, rng: Random) -> None:
        if seat not in self.to_move or move not in self._plays:
            self._check(seat, move)
        mover = self.to_move[0]
        if self.memory:
            self._make(mover, move, chance := RandomChance(rng), chance)
            return
        # What `_make` does, spelt out, as this runs at every move.
        if move[0] >= 0:
            self.hands[mover - 1].remove(move[0])
            stage = self._play(mover, move)
        else:
            stage = self._reshuffle(mover, move, RandomChance(rng))
        if stage:
            self._go_on(stage)

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        seat, move, order = notation.read_move(entry, self.game)
        self._check(seat, move)
        if move in (REDRAW, LEAVE) and sorted(order) != sorted(held := self.deck + self.hands[seat - 1]):
            wrong = difference(order, held, self.game.rules.name_of)
            raise IllegalMove(f"the new deck must hold the old one and seat {seat}'s hand, but {wrong}")
        chance = RecordedChance([order], self.game.rules.name_of)
        if not self.memory:
            self._make(seat, move, chance, chance)
            return
        trial = self.copy()  # A sentence may find the record's luck wanting when the move is half made.
        try:
            trial._make(seat, move, chance, self._script.luck_in(entry, self.game.rules, self.game.players))
        except WrongChance as lack:
            raise IllegalMove(f"a sentence calls on chance in this move, but {lack}") from None
        for name in GameInPlay.__slots__:
            setattr(self, name, getattr(trial, name))

    def _make(self, seat: int, move: Move, for_move: Chance, for_sentences: Chance) -> None:
        self._chance = for_sentences
        if isinstance(move, SentenceAnswer):
            self._go_on(self._answer(seat, move))
        elif move[0] < 0:
            self._go_on(self._reshuffle(seat, move, for_move))
        else:
            self.hands[seat - 1].remove(move[0])
            self._go_on(self._play(seat, move))
        self._chance = None

    def view(self, seat: Seat) -> SingularityView:
        hands, board, to_move = self.hands, self.board, self.to_move
        if seat in to_move:
            hand = tuple(hands[to_move[0] - 1])
            self._plays = plays = tuple(board.plays(hand))
            sizes = self._sizes
        else:
            hand, plays = tuple(hands[int(seat) - 1]) if seat in self.game.seats else (), ()
            sizes = tuple(map(len, hands))
        view = blank(_ViewWithSentences if self.memory else _WholeSingularityView)
        view.game, view.seat, view.board = self.game, seat, board
        view.plays, view.hand, view.sizes = plays, hand, sizes
        view.deck_size, view.seated, view.to_move = len(self.deck), self.seated, to_move
        view.rounds, view.last_busy_round = self.rounds, self.last_busy_round
        view.extra_turns = self.extra_turns
        if self.memory:
            self._add_sentences(view)
        return view

    def _add_sentences(self, view: SingularityView) -> None:
        assert self.memory
        pause, is_to_move = self.pause, view.seat in self.to_move
        view.memory, view.forbidden, view.pause, view.query = self.memory, {}, None, None
        if pause and is_to_move:
            machine = pause.machine if self.memory.is_rough else pause.machine.guessed(self.to_move[0], None)
            view.pause = pause._replace(machine=machine)
            view.query, view.plays = pause.query, tuple(reply.move for reply in pause.query.replies)
        elif pause:
            view.query = pause.query._replace(replies=())
        elif is_to_move and (forbidden := self.forbidden(view.seat, view.hand)):
            view.forbidden, view.plays = (
                forbidden,
                tuple(play for play in view.plays if play not in forbidden),
            )
        if is_to_move:
            self._plays = view.plays

    def result(self) -> SingularityResult:
        game, ending, seated = self.game, self.ending, self.seated
        variant, rules = game.variant_rules, game.rules
        winners = tuple([seat for seat in seated if variant.wins(seat, ending, self.by)])
        scores = tuple([variant.score(ending, seat in seated, seat in winners) for seat in game.seats])
        catastrophes, points = tuple(rules.tracks_in(ending)), rules.by_track(self.board.totals)
        return SingularityResult(
            ending_name(ending), winners, scores, self.rounds, catastrophes, self.by, points
        )

    def turns(self) -> list[Turn]:
        return turns_of(self.history)

    def facts(self, seat: Seat | None = None) -> list[Fact]:
        facts = list(facts_of(self.turns(), self.game.opening))
        if self.memory:
            facts = grouped(
                fact.as_seen_by(seat) if seat and isinstance(fact, SentenceDeed) else fact for fact in facts
            )
        if ending := ending_name(self.ending):
            facts.append(GameEnded(None, self.rounds, ending, self.result().winners))
        return facts

    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        return tell(self.game, self.facts(seat), self.result(), names or {}, self.is_endless)

    def record(self) -> dict[str, Any]:
        return notation.write_record(self.game, self.opening_deck, self.turns())

    def copy(self) -> Self:
        twin = blank(type(self))
        for name in GameInPlay.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.deck, twin.hands = self.deck.copy(), [hand.copy() for hand in self.hands]
        return twin

    def _check(self, seat: Seat, move: Move) -> None:
        cards = self.game.rules.cards
        if not self.to_move:
            raise IllegalMove("the game is already over")
        if seat not in self.to_move:
            gone = (
                f"seat {seat} has left, and " if seat in self.game.seats and seat not in self.seated else ""
            )
            if self.pause:
                raise IllegalMove(unanswered(self.game.rules, self.pause.query._replace(replies=())))
            raise IllegalMove(f"{gone}it is seat {self.to_move[0]}'s turn, not seat {seat}'s")
        if self.pause:
            if all(reply.move != move for reply in self.pause.query.replies):
                raise IllegalMove(unanswered(self.game.rules, self.pause.query))
            return
        if isinstance(move, SentenceAnswer):
            raise IllegalMove(f'no sentence is asking for a choice, so "{move.label[:80]}" answers nothing')
        if move == LEAVE and len(self.seated) == 1:
            raise IllegalMove("the last player cannot leave")
        if move in (REDRAW, LEAVE):
            return
        if not (0 <= move[0] < len(cards) and NO_TARGET <= move[1] < len(cards)):
            raise IllegalMove(f"{move} is not a move in this game")
        if move[0] not in self.hands[int(seat) - 1]:
            raise IllegalMove(f"{cards[move[0]].name} is not in seat {seat}'s hand")
        if move not in self.board.plays(move[:1]):
            raise IllegalMove(refusal(self.board, move))
        if sentence := self.forbidden(seat, move[:1]).get(move):
            raise IllegalMove(f"{cards[move[0]].name} {ruled_out(sentence)}")


class _WholeSingularityView(SingularityView):
    __slots__ = ()

    def screen(self) -> Screen[Move]:
        return screen_of(self)

    def imagine(self, rng: Random) -> SingularityState:
        return SingularityState.imagined(self, self.unseen, rng)


class _ViewWithSentences(_WholeSingularityView):
    __slots__ = ("forbidden", "memory", "pause", "query")

    def forecast(self, move: Move) -> Forecast:
        return forecast(self, move)
