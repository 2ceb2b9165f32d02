"""A game in progress: the deck, the hands, whose turn it is, and the world's turn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from deckforge.engine.chance import Chance, RandomChance, RecordedChance, WrongChance, shuffled
from deckforge.engine.events import Event, Fact, GameEnded, Seat
from deckforge.engine.game import IllegalMove, State, Step
from deckforge.engine.screen import Screen
from deckforge.games.singularity import notation
from deckforge.games.singularity.board import blank
from deckforge.games.singularity.facts import facts_of
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.history import History, Turn, turns_of
from deckforge.games.singularity.laws import STAGNATION
from deckforge.games.singularity.refusals import refusal
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW, Move
from deckforge.games.singularity.screen import screen_of
from deckforge.games.singularity.story import tell
from deckforge.games.singularity.variants import WORLD, SingularityResult, ending_name
from deckforge.games.singularity.view import SingularityView


class SingularityState(State[Move]):
    """The seat to move has already drawn its card."""

    game: SingularityGame
    __slots__ = (
        "_plays",
        "_sizes",
        "board",
        "by",
        "deck",
        "deck_ran_out",
        "ending",
        "extra_turns",
        "game",
        "hands",
        "history",
        "last_busy_round",
        "opening_deck",
        "rounds",
        "seated",
        "to_move",
    )

    def __init__(self, game: SingularityGame, deck: Sequence[int]) -> None:
        """`deck` is the whole deck before the deal, top first."""
        size, dealt = game.rules.settings.hand, game.rules.settings.hand * game.players
        self.game, self.board = game, game.opening
        self.opening_deck = deck = list(deck)
        self.hands = [deck[first : first + size] for first in range(0, dealt, size)]
        self._sizes = (size,) * game.players
        """Of the hands, as the last turn left them. Most turns draw one and play one, and so change none."""
        self.deck = deck[: dealt - 1 : -1]
        """Top last."""
        self.seated = game.seats
        """The seats that have not left."""
        self.rounds, self.last_busy_round, self.extra_turns, self.ending = 1, 0, 0, 0
        self.by: Seat | None = None
        self.history: History = None
        self.to_move: tuple[int, ...] = (1,)
        self._plays: tuple[Move, ...] = ()
        """Known to be legal now, so not checked twice."""
        self.deck_ran_out = not self.deck
        """Whether a player has found no card to draw."""
        if self.deck:
            self.hands[0].append(self.deck.pop())

    @classmethod
    def imagined(cls, view: SingularityView, unseen: list[int]) -> SingularityState:
        """A game that this view could be of, if the cards that it does not show lay in this order."""
        state = cls(view.game, view.game.rules.deck)
        state.deck = unseen.copy()
        state.hands = [
            list(view.hand) if seat == view.seat else [state.deck.pop() for _ in range(size)]
            for seat, size in enumerate(view.hand_sizes, 1)
        ]
        state.board, state.seated, state.to_move = view.board, view.seated, (int(view.to_move[0]),)
        state.rounds, state.last_busy_round = view.rounds, view.last_busy_round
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
        # Of a seat's moves, only a redraw leaves the world as it is.
        self.apply(self.to_move[0] if self.to_move else 0, REDRAW, rng)

    def apply(self, seat: Seat, move: Move, rng: Random) -> None:
        if seat not in self.to_move or move not in self._plays:
            self._check(seat, move)
        mover = self.to_move[0]
        if move[0] >= 0:
            self._play(mover, move)
        else:
            self._reshuffle(mover, move, RandomChance(rng))

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        seat, move, order = notation.read_move(entry, self.game)
        self._check(seat, move)
        if move[0] >= 0:
            self._play(seat, move)
            return
        try:
            self._reshuffle(seat, move, RecordedChance([order], self.game.rules.name_of))
        except WrongChance as difference:
            reason = f"the new deck must hold the old one and seat {seat}'s hand, but {difference}"
            raise IllegalMove(reason) from None

    def view(self, seat: Seat) -> SingularityView:
        hands, board, to_move = self.hands, self.board, self.to_move
        if seat in to_move:
            hand = tuple(hands[to_move[0] - 1])
            self._plays = plays = tuple(board.plays(hand))
            sizes = self._sizes
        else:
            hand, plays = tuple(hands[int(seat) - 1]) if seat in self.game.seats else (), ()
            sizes = tuple(map(len, hands))
        view = blank(_WholeSingularityView)
        view.game, view.seat, view.board = self.game, seat, board
        view.plays, view.hand, view.sizes = plays, hand, sizes
        view.deck_size, view.seated, view.to_move = len(self.deck), self.seated, to_move
        view.rounds, view.last_busy_round = self.rounds, self.last_busy_round
        view.extra_turns = self.extra_turns
        return view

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
        if ending := ending_name(self.ending):
            facts.append(GameEnded(None, self.rounds, ending, self.result().winners))
        return facts

    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        # Every seat hears the same story, as it names no card until that card is face up.
        return tell(self.game, self.facts(), self.result(), names or {})

    def record(self) -> dict[str, Any]:
        moves = [(turn.seat, turn.move, turn.order) for turn in self.turns() if turn.seat != WORLD]
        return notation.write_record(self.game, self.opening_deck, moves)

    def copy(self) -> SingularityState:
        twin = blank(SingularityState)
        for name in SingularityState.__slots__:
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
            raise IllegalMove(f"{gone}it is seat {self.to_move[0]}'s turn, not seat {seat}'s")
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

    def _play(self, seat: int, play: Move) -> None:
        self.hands[seat - 1].remove(play[0])
        self.board = board = self.board.after(play)
        self.history = (self.history, seat, play, board, self.rounds, None)
        self.last_busy_round = self.rounds
        if board.ending:
            self._end(board.ending, seat)
        else:
            self.extra_turns += board.extra_turns
            self._pass_turn(seat)

    def _reshuffle(self, seat: int, move: Move, chance: Chance) -> None:
        order = chance.shuffle(self.deck + self.hands[seat - 1])
        kept = 0 if move == LEAVE else self.game.rules.settings.hand
        self.hands[seat - 1], self.deck = order[:kept], order[kept:][::-1]
        self.history = (self.history, seat, move, self.board, self.rounds, order)
        if move == LEAVE:
            self.seated = tuple(each for each in self.seated if each != seat)
            self.extra_turns = 0
        self._pass_turn(seat)

    def _pass_turn(self, seat: int) -> None:
        self._plays, seated = (), self.seated
        if len(self.hands[seat - 1]) != self._sizes[seat - 1]:
            self._sizes = tuple(map(len, self.hands))
        if self.extra_turns:
            self.extra_turns -= 1
        elif seat < seated[-1]:
            seat += 1
            while seat not in seated:
                seat += 1
        else:
            self._move_world()
            if self.ending:
                return
            if self.rounds - self.last_busy_round >= self.game.rules.settings.idle_rounds:
                self._end(STAGNATION, None)
                return
            self.rounds += 1
            seat = seated[0]
        self.to_move = (seat,)
        if self.deck:
            self.hands[seat - 1].append(self.deck.pop())
        else:
            self.deck_ran_out = True

    def _move_world(self) -> None:
        turns = 1
        while turns and self.deck:
            turns -= 1
            number = self.deck.pop()
            if (play := self.board.worlds_play(number)) is None:
                self.deck.insert(0, number)
                self.history = (self.history, WORLD, (number, NO_TARGET), None, self.rounds, None)
                continue
            self.board = board = self.board.after(play)
            self.history = (self.history, WORLD, play, board, self.rounds, None)
            self.last_busy_round = self.rounds
            if board.ending:
                self._end(board.ending, WORLD)
                return
            turns += board.extra_turns

    def _end(self, ending: int, by: Seat | None) -> None:
        self.ending, self.by, self.to_move = ending, by, ()


class _WholeSingularityView(SingularityView):
    __slots__ = ()

    def screen(self) -> Screen[Move]:
        return screen_of(self)

    def imagine(self, rng: Random) -> SingularityState:
        return SingularityState.imagined(self, shuffled(self.unseen, rng))
