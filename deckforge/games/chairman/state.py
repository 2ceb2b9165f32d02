"""A game in progress: the points, the open step, and the moves that are sealed until it closes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any

from deckforge.engine.events import Event, Fact, GameEnded, Seat
from deckforge.engine.game import IllegalMove, Result, State, Step
from deckforge.engine.screen import Screen
from deckforge.games.chairman import notation, tally
from deckforge.games.chairman.facts import facts_of
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.moves import (
    CHAIRMAN,
    FORCED_VOTE,
    OVER,
    PROPOSE,
    TALK,
    TIE_BREAK,
    VOTE,
    WINNER,
    Move,
    Pick,
    Propose,
    Ready,
    Say,
    Vote,
)
from deckforge.games.chairman.refusals import refusal
from deckforge.games.chairman.round_log import Motion, Remark, RoundLog
from deckforge.games.chairman.screen import screen_of
from deckforge.games.chairman.story import tell
from deckforge.games.chairman.view import ChairmanView

GOAL, ROUND_LIMIT = "goal", "round_limit"
_TIMEOUT = (CHAIRMAN, None)
_CHAIRMANS_STEPS = (TIE_BREAK, WINNER)


@dataclass(frozen=True)
class ChairmanResult(Result):
    """Its `scores` are the final points, and 0 until the game is over."""

    points: tuple[int, ...]

    def as_json(self) -> dict[str, Any]:
        fields = super().as_json()
        return {key: fields[key] for key in ("ending", "points", "winners", "rounds")}


class ChairmanState(State[Move]):
    game: ChairmanGame

    def __init__(self, game: ChairmanGame) -> None:
        self.game, self.points = game, (game.settings.start,) * game.players
        self.past: tuple[RoundLog, ...] = ()
        self.winner: int | None = None
        self._was_pick_missed = False
        self.log: list[tuple[Seat, Move | None]] = []
        """The record's moves. None is a timeout."""
        self._seen: dict[Seat, tuple[RoundLog, ...]] = {}
        self._begin_round(1)

    @property
    def step(self) -> Step:
        return Step(self.stage, self.round)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._order if self.points[seat - 1] == max(self.points))

    def ballot(self, seat: Seat) -> tuple[str, ...]:
        """The proposals on which the seat votes in this step."""
        motions = self.motions or ()
        if self.stage == FORCED_VOTE and seat in self.game.seats:
            return tuple(sorted([motion.name for motion in motions if motion.forces(int(seat))]))
        if self.stage == TIE_BREAK and seat == self.game.chairman:
            return tuple(sorted([motion.name for motion in motions if motion.is_tied]))
        if self.stage == VOTE and seat in self.game.seats:
            return tuple(sorted([motion.name for motion in motions]))
        return ()

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        return self.view(seat).moves

    def read_move(self, seat: Seat, entry: Mapping[str, Any]) -> Move:
        return notation.read_choice(entry, seat, self.game)

    def apply(self, seat: Seat, move: Move, rng: Random | None = None) -> None:
        if reason := refusal(self, seat, move):
            raise IllegalMove(reason)
        if isinstance(move, Say | Ready):
            self._talk(int(seat), move)
            return
        if self.stage == PROPOSE and not self.sealed and self._talk_ran_dry:
            self.log.pop()
        self.log.append((CHAIRMAN if self.stage in _CHAIRMANS_STEPS else seat, move))
        self.sealed[seat] = move
        self.to_move = tuple([other for other in self.to_move if other != seat])
        if not self.to_move:
            self._close_step()

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        seat, move = notation.read_entry(entry, self.game)
        if move is None:
            self.time_out()
        elif isinstance(move, Propose) and self.stage == TALK:
            trial = self.copy()
            trial._end_talk()
            trial.apply(seat, move)
            vars(self).update(vars(trial))
        else:
            is_ruling = seat == CHAIRMAN and self.stage in _CHAIRMANS_STEPS
            self.apply(self.game.chairman if is_ruling else seat, move)

    def time_out(self, rng: Random | None = None) -> None:
        if not self.to_move:
            raise IllegalMove("the game is already over")
        self.log.append(_TIMEOUT)
        self._was_pick_missed = self.stage == WINNER
        self._close_step()

    def view(self, seat: Seat) -> ChairmanView:
        playing = seat in self.game.seats
        past, now = self._logs_for(seat)
        return _WholeChairmanView(
            self.game,
            seat,
            self.stage,
            self.round,
            self.points[int(seat) - 1] if playing else None,
            past,
            now,
            may_move=seat in self.to_move,
            is_ready=seat in self._ready,
            sealed=self.sealed.get(seat),
            ballot=self.ballot(seat),
            leaders=self.leaders if self.stage == WINNER and seat == self.game.chairman else (),
            was_pick_missed=self._was_pick_missed,
        )

    def result(self) -> ChairmanResult:
        if self.winner is None:
            return ChairmanResult(None, (), (0,) * self.game.players, self.round, self.points)
        ending = GOAL if max(self.points) >= self.game.settings.goal else ROUND_LIMIT
        return ChairmanResult(ending, (self.winner,), self.points, self.round, self.points)

    def facts(self, seat: Seat | None = None) -> list[Fact]:
        past, now = (self.past, self._now()) if seat is None else self._logs_for(seat)
        facts, result = list(facts_of([*past, now] if now else past)), self.result()
        return (
            [*facts, GameEnded(None, self.round, result.ending, result.winners)] if result.ending else facts
        )

    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        return tell(self.game, self.facts(seat), self.points, seat, names or {}, self._was_pick_missed)

    def record(self) -> dict[str, Any]:
        return notation.write_record(self.game, self.log)

    def copy(self) -> ChairmanState:
        twin = copy(self)
        twin.log, twin.sealed, twin._seen = self.log.copy(), self.sealed.copy(), self._seen.copy()
        twin._ready, twin.spoken = self._ready.copy(), self.spoken.copy()
        return twin

    def _now(self) -> RoundLog | None:
        return None if self.stage in (WINNER, OVER) else RoundLog(self.round, self.talk, self.motions)

    def _logs_for(self, seat: Seat) -> tuple[tuple[RoundLog, ...], RoundLog | None]:
        past, now, report = self._seen.get(seat, ()), self._now(), self.game.settings.report
        if unseen := self.past[len(past) :]:
            past = self._seen[seat] = (*past, *(round_log.seen_by(seat, report) for round_log in unseen))
        return past, now and now.seen_by(seat, report)

    def _begin_round(self, number: int) -> None:
        self.round, self._order = number, self.game.order_in(number)
        self.talk: tuple[Remark, ...] = ()
        self.motions: tuple[Motion, ...] | None = None
        self.spoken = [0] * self.game.players
        self._talk_ran_dry = False
        self._open(PROPOSE if self.game.settings.talk == "none" else TALK, self._order)

    def _open(self, stage: str, seats: Sequence[Seat]) -> None:
        self.stage, self.to_move = stage, tuple(seats)
        self.sealed: dict[Seat, Move] = {}
        self._ready: set[Seat] = set()

    def _talk(self, seat: int, move: Say | Ready) -> None:
        """Anyone may speak at any time. `to_move` starts with whoever has the floor, for taking turns."""
        if isinstance(move, Say):
            self.log.append((seat, move))
            self.talk += (remark := Remark(seat, move.said, move.to),)
            self.spoken[seat - 1] += 1
            self._ready = {other for other in self._ready if not remark.reaches(other)}
        else:
            self._ready.add(seat)
        if len(self._ready) == self.game.players:
            self._end_talk()
        else:
            self.to_move = tuple(sorted(self.game.order_in(seat), key=self._ready.__contains__))

    def _end_talk(self) -> None:
        # A record has no "ready". A timeout stands in for it, until a proposal shows that the talk is over.
        self.time_out()
        self._talk_ran_dry = True

    def _close_step(self) -> None:
        sealed, motions = self.sealed, self.motions or ()
        ballots = {seat: dict(move.votes) for seat, move in sealed.items() if isinstance(move, Vote)}
        by_number = {seat: ballot for seat, ballot in ballots.items() if isinstance(seat, int)}
        if self.stage == TALK:
            self._open(PROPOSE, self._order)
        elif self.stage == PROPOSE:
            proposals = {int(s): move.proposals for s, move in sealed.items() if isinstance(move, Propose)}
            self._move_on(tally.tabled(proposals, self._order))
        elif self.stage == VOTE:
            self._move_on([tally.with_votes(motion, by_number, self.game.seats) for motion in motions])
        elif self.stage == FORCED_VOTE:
            self._move_on([tally.with_forced_votes(motion, by_number) for motion in motions])
        elif self.stage == TIE_BREAK:
            rulings = ballots.get(self.game.chairman, {})
            self._move_on([tally.with_ruling(motion, rulings) for motion in motions])
        else:
            pick = sealed.get(self.game.chairman)
            self._end(pick.winner if isinstance(pick, Pick) else self.leaders[0])

    def _move_on(self, motions: Sequence[Motion]) -> None:
        self.motions = tuple(motions)
        ties = [motion for motion in motions if motion.is_tied]
        if motions and not motions[0].votes:
            self._open(VOTE, self._order)
        elif forced := [seat for seat in self._order if any(motion.forces(seat) for motion in ties)]:
            self._open(FORCED_VOTE, forced)
        elif ties:
            self._open(TIE_BREAK, [self.game.chairman])
        else:
            self._close_round(motions)

    def _close_round(self, motions: Sequence[Motion]) -> None:
        decided, self.points = tally.carry_out(motions, self.points)
        self.past += (RoundLog(self.round, self.talk, decided, is_closed=True),)
        if max(self.points) < self.game.settings.goal and self.round < self.game.settings.round_limit:
            self._begin_round(self.round + 1)
        elif len(self.leaders) > 1:
            self._open(WINNER, [self.game.chairman])
        else:
            self._end(self.leaders[0])

    def _end(self, winner: int) -> None:
        self.winner = winner
        self._open(OVER, ())


class _WholeChairmanView(ChairmanView):
    __slots__ = ()

    def screen(self) -> Screen[Move]:
        return screen_of(self)
