"""A game as a table plays it: with pauses for reactions, and steps that count only what everyone sees."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Self
from weakref import finalize

from deckforge.engine.chance import Chance
from deckforge.engine.engine import Engine
from deckforge.engine.events import Event, Seat
from deckforge.engine.game import Bot, Game, IllegalMove, Result, Setup, State, Step
from deckforge.engine.records import Record
from deckforge.names import fold
from deckforge.rules.running import course
from deckforge.rules.running.engine import RulesEngine, RulesGame
from deckforge.rules.running.luck import SameLuck
from deckforge.rules.running.moves import DONE
from deckforge.rules.running.state import RulesState
from deckforge.rules.running.watcher import Watcher
from deckforge.rules.table.pauses import PauseMachine, PauseWatcher, ReactionPause
from deckforge.rules.table.story import TableNarrator, Told
from deckforge.rules.table.view import SeatView, seat_view

CHOOSING, REACTING = "turn", "reaction"
_PASSED = "pauses_passed"


class _Follower(RulesState):
    def follow(self, seat: Seat, move: str, chance: Chance) -> None:
        self._answer(self._index(seat, move), chance)


class PausingState(State[str]):
    """The true game runs ahead of the pauses, so its record holds only moves."""

    def __init__(self, game: "PausingGame", true: RulesState, passed: tuple[int, Any] = (0, 0)) -> None:
        """`passed` is from a record: after how many moves, how many pauses are over."""
        self.game, self._true, self._recorded = game, true, passed
        self._follower = _Follower(
            game.rules, {}, partial(_followed, game.rules), SameLuck(true.machine.luck)
        )
        self._moves = self._passed = self._steps = 0
        self._told: dict[tuple[Any, ...], Told] = {}
        self._waiting_for: tuple[Any, ...] = ()
        self._note_step()
        self._pass_recorded()

    @property
    def to_move(self) -> tuple[Seat, ...]:  # type: ignore[override]
        return (pause.seat,) if (pause := self._idle_pause) else self._true.to_move

    @property
    def step(self) -> Step:
        return Step(REACTING if self._pause else CHOOSING, self._steps)

    def legal_moves(self, seat: Seat) -> Sequence[str]:
        if self._idle_pause:
            return [DONE] if seat in self.to_move else []
        return self._true.legal_moves(seat)

    def read_move(self, seat: Seat, entry: Mapping[str, Any]) -> str:
        return self._true.read_move(seat, entry)

    def apply(self, seat: Seat, move: str, rng: Random) -> None:
        if not (pause := self._idle_pause):
            luck = len(self._true.machine.luck)
            self._true.apply(seat, move, rng)
            self._follow(seat, move, luck)
        elif seat != pause.seat:
            raise IllegalMove(f"seat {pause.seat} is to move, not seat {seat}")
        elif fold(move) != DONE:
            raise IllegalMove("you have nothing to react with, so you can only pass")
        else:
            self._pass()

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        while self._idle_pause:
            self._pass()
        luck, asked = len(self._true.machine.luck), self._true.to_move
        self._true.apply_recorded(entry)
        self._follow(asked[0], entry["move"], luck)
        self._pass_recorded()

    def time_out(self, rng: Random) -> None:
        if not self.to_move:
            raise IllegalMove("the game is already over")
        step = self.step
        while self.to_move and self.step == step:
            moves = self.legal_moves(seat := self.to_move[0])
            self.apply(seat, DONE if DONE in moves else moves[0], rng)

    def view(self, seat: Seat) -> SeatView:
        is_asked = seat in self._true.to_move and not self._idle_pause
        return seat_view(
            self._true.watcher if is_asked else self._sight,
            seat,
            self.to_move[0] if self.to_move else None,
            self._true.view(seat) if is_asked else None,
            is_pause=self._pause is not None,
        )

    def result(self) -> Result:
        result = self._true.result()
        if pause := self._pause:
            return replace(result, ending=None, winners=(), rounds=max(1, pause.sight.machine.rounds))
        return result

    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        """Only its latest part."""
        narrator = TableNarrator(self._sight, seat, names or {})
        reader = (seat, *(names or {}).items())
        events, self._told[reader] = narrator.latest(self._told.get(reader, Told()))
        return [*events, narrator.pause_for(pause.seat)] if (pause := self._pause) else events

    def record(self) -> dict[str, Any]:
        record = self._true.record()
        return record | {_PASSED: self._passed} if self._passed else record

    def copy(self) -> Self:
        twin = copy(self)
        twin._true, twin._follower = self._true.copy(), self._follower.copy()
        twin._told = self._told.copy()
        finalize(twin, _release, twin._true, twin._follower)
        return twin

    @property
    def _watcher(self) -> PauseWatcher:
        watcher = self._follower.machine.watcher
        assert isinstance(watcher, PauseWatcher)
        return watcher

    @property
    def _asking_pause(self) -> ReactionPause | None:
        """The one in which the true game has a question."""
        question = self._true.machine.question
        return self._watcher.pause_of(question[1]) if question else None

    @property
    def _idle_pause(self) -> ReactionPause | None:
        """The next in which there is nothing to do but pass."""
        asking = self._asking_pause
        return next((each for each in self._watcher.pauses[self._passed :] if each != asking), None)

    @property
    def _pause(self) -> ReactionPause | None:
        return self._idle_pause or self._asking_pause

    @property
    def _sight(self) -> Watcher:
        return pause.sight if (pause := self._pause) else self._watcher

    def _follow(self, seat: Seat, move: str, luck_before: int) -> None:
        if fold(move) == DONE and self._watcher.pause_of(int(seat)):
            del self._watcher.moves[-1:]  # The story is worded move by move, and must not count this one.
        self._watcher.pauses, self._passed, self._moves = [], 0, self._moves + 1
        self._follower.follow(seat, move, SameLuck(self._true.machine.luck[luck_before:]))
        self._note_step()

    def _pass(self) -> None:
        self._passed += 1
        self._note_step()

    def _pass_recorded(self) -> None:
        moves, passed = self._recorded
        while self._moves == moves and type(passed) is int and self._passed < passed and self._idle_pause:
            self._pass()

    def _note_step(self) -> None:
        """A move that shows nothing, such as declining one reaction of two, leaves the step as it was."""
        pause = self._pause
        waiting_for = (pause.number,) if pause else (self.to_move, self._watcher.progress)
        if waiting_for != self._waiting_for:
            self._waiting_for, self._steps = waiting_for, self._steps + 1


def _release(*states: RulesState) -> None:
    """A machine and its watcher hold each other, so old copies would pile up until a full collection."""
    for state in states:
        state.machine.watcher = None


def _followed(game: RulesGame, chance: Chance, is_watched: bool) -> PauseMachine:
    machine = PauseMachine(game.program)
    machine.chance, machine.watcher = chance, PauseWatcher(machine)
    course.start(machine)
    course.advance(machine)
    return machine


class PausingGame(Game[str]):
    def __init__(self, rules: RulesGame) -> None:
        self.rules, self.variant, self.players = rules, rules.variant, rules.players
        self.usual_bot, self.no_bots = rules.usual_bot, rules.no_bots

    def start(self, rng: Random) -> PausingState:
        return PausingState(self, self.rules.start(rng))

    def start_recorded(self, record: Record) -> PausingState:
        passed = len(record.data["moves"]), record.data.get(_PASSED)
        return PausingState(self, self.rules.start_recorded(record), passed)


class PausingEngine(Engine):
    def __init__(self, engine: RulesEngine) -> None:
        self._engine, self.variants = engine, engine.variants
        self.ruleset, self.fingerprint = engine.ruleset, engine.fingerprint
        self.bots = {name: partial(_at_the_table, bot) for name, bot in engine.bots.items()}

    def prepare(self, game: Game[Any], bots: Collection[str], before_work: Callable[[], object]) -> None:
        assert isinstance(game, PausingGame)
        self._engine.prepare(game.rules, bots, before_work)

    def game(self, setup: Setup) -> PausingGame:
        return PausingGame(self._engine.game(setup))


def _at_the_table(bot: Bot, view: SeatView, rng: Random) -> Any:
    return bot(view.seen, rng) if view.seen.moves else DONE
