"""Plays one game between bots on a bare machine, and notes what a trial asks for."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from deckforge import limits
from deckforge.engine.analyst import GameNotes, Outcome, Trial
from deckforge.engine.chance import RandomChance
from deckforge.engine.game import State
from deckforge.engine.records import Record
from deckforge.rules.measuring.lots import CHOSEN, Lots
from deckforge.rules.measuring.uses import PLAY, TAKE, CardUse, CardUses
from deckforge.rules.planning.planner import plan
from deckforge.rules.planning.playout import SHARPNESS, answer, play_out
from deckforge.rules.planning.policy import Policy, drawn, odds_of
from deckforge.rules.planning.recollection import Luck, Recollection
from deckforge.rules.running import course
from deckforge.rules.running.engine import RulesGame
from deckforge.rules.running.luck import SameLuck, as_recorded
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import labels_of
from deckforge.rules.running.state import RulesState

_LEFT_TO_LUCK = 0.06
"""The share of choices among cards on offer that a trial makes at random."""
ClauseCounter = Callable[[Sequence[int], Luck], Collection[int]]


@dataclass
class _Fork:
    """A game as it stood when a seat first chose to use a doubted card."""

    machine: Machine
    last_card: int
    moves: int
    streams: tuple[Any, Any]


class RulesReferee:
    def __init__(self, game: RulesGame, policy: Policy | None, clauses_in: ClauseCounter) -> None:
        self.game, self.policy, self.clauses_in = game, policy, clauses_in
        self.uses = CardUses(game.program)
        self.names = [card.name for card in game.program.numbering.tree.cards]

    def __call__(self, bots: Sequence[str], rng: Random, trial: Trial) -> GameNotes:
        return _Match(self, bots, rng, trial).play()


class _Match:
    def __init__(self, referee: RulesReferee, bots: Sequence[str], rng: Random, trial: Trial) -> None:
        self._referee, self._bots, self._rng, self._trial = referee, ("", *bots), rng, trial
        # Luck has its own stream, so that twin games keep their shuffles when their moves differ.
        self._luck = rng if {*bots} == {"random"} else Random(rng.random())
        self._machine = referee.game.staged(RandomChance(self._luck))
        self._lots = Lots(self._machine) if trial.counts_cards or trial.draws_lots else None
        self._machine.watcher = self._lots
        self._answers: list[int] = []
        self._recollections: dict[int, Recollection] = {}
        self._played: set[int] = set()
        self._doubted = {referee.names.index(name) for name in trial.doubted}
        self._forks: dict[tuple[int, int], _Fork | None] = {}
        """By seat and doubted kind, for those that the seat could have used."""

    def play(self) -> GameNotes:
        machine, last_card, is_plain = self._machine, 0, self._trial == Trial()
        course.advance(machine)
        while machine.question:
            if len(self._answers) >= limits.GAME_MOVES:
                course.stop(machine, course.UNFINISHED)
                break
            index = self._choice(machine, last_card) if is_plain else self._noted_choice(last_card)
            self._answers.append(index)
            last_card = answer(machine, index)
        machine.watcher = None
        state = partial(_played_again, self._referee.game, self._answers, machine.luck)
        ended = RulesState(self._referee.game, {}, lambda *_: machine, machine.chance)
        return GameNotes(outcome_of(ended), len(self._answers), state, self._facts(), self._samples())

    def _choice(self, machine: Machine, last_card: int) -> int:
        assert machine.question
        _, seat, options, may_stop = machine.question
        bot, policy = self._bots[seat], self._referee.policy
        if bot == "random" or policy is None:
            return int(self._rng.random() * (len(options) + may_stop))
        if len(options) + may_stop == 1:
            return 0
        if bot == "planner":
            if seat not in self._recollections:
                self._recollections[seat] = Recollection(self._referee.game.staged, seat, machine.luck, False)
            self._recollections[seat].catch_up(self._answers, machine.luck)
            return plan(policy, self._recollections[seat], self._rng)
        return drawn(odds_of(policy.scored(machine, last_card), SHARPNESS), self._rng)

    def _noted_choice(self, last_card: int) -> int:
        machine = self._machine
        assert machine.question
        seat, index = machine.question[1], self._choice(machine, last_card)
        uses = self._referee.uses.of(machine)
        if self._lots and self._trial.draws_lots:
            market = {at: use.kind for at, use in enumerate(uses) if use and use.how == TAKE}
            if len(market) > 1 and self._rng.random() < _LEFT_TO_LUCK:
                index = self._rng.choice([*market])
                self._lots.cast(CHOSEN, seat, market[index], Counter(market.values()))
        for at, use in enumerate(uses) if self._doubted else ():
            if not use or use.kind not in self._doubted or not _others(uses, use.kind):
                continue
            if self._forks.setdefault((seat, use.kind), None) is None and at == index:
                streams = (self._rng.getstate(), self._luck.getstate())
                self._forks[seat, use.kind] = _Fork(machine.copy(), last_card, len(self._answers), streams)
        if (made := uses[index]) and made.how == PLAY:
            self._played.add(made.kind)
        return index

    def _facts(self) -> list[tuple[str, str | int]]:
        names, machine = self._referee.names, self._machine
        facts: set[tuple[str, str | int]] = set()
        if self._lots and self._trial.counts_cards:
            facts |= {("taken", names[kind]) for kind in self._lots.taken}
            facts |= {("played", names[kind]) for kind in self._played}
            facts |= {("clause", each) for each in self._referee.clauses_in(self._answers, machine.luck)}
        for seat, kind in self._lots.won if self._lots and self._trial.draws_lots else ():
            facts.add(("won with" if seat in machine.winners else "lost with", names[kind]))
        return [*facts]

    def _samples(self) -> dict[tuple[str, str], tuple[float, float]]:
        names, machine, found = self._referee.names, self._machine, {}
        if self._lots and self._trial.draws_lots:
            lots = self._lots.samples(partial(_edge, machine))
            found = {(how, names[kind]): sample for (how, kind), sample in lots.items()}
        for (seat, kind), fork in self._forks.items():
            lift, weight = found.get(("used", names[kind]), (0, 0))
            twin = self._with_card_unused(fork, seat, kind) if fork else machine
            found["used", names[kind]] = (lift + _edge(machine, seat) - _edge(twin, seat), weight + 1)
        return found

    def _with_card_unused(self, fork: _Fork, seat: int, kind: int) -> Machine:
        self._rng.setstate(fork.streams[0])
        self._luck.setstate(fork.streams[1])
        referee, rng = self._referee, self._rng

        def pick(machine: Machine, last_card: int) -> int:
            assert machine.question
            uses = referee.uses.of(machine) if machine.question[1] == seat else []
            if len(others := _others(uses, kind)) in (0, len(uses)):
                return self._choice(machine, last_card)
            if self._bots[seat] == "random" or referee.policy is None:
                return rng.choice(others)
            scored = referee.policy.scored(machine, last_card)
            return others[drawn(odds_of([scored[at] for at in others], SHARPNESS), rng)]

        fork.machine.watcher = None
        play_out(fork.machine, pick, limits.GAME_MOVES - fork.moves, fork.last_card)
        return fork.machine


def _edge(machine: Machine, seat: int) -> float:
    """Its win or loss, less the mean of all the seats'. So between two players, a tie is half a win."""
    if max(machine.numbering.teams) == 1:  # They all win or lose together, so that would always be nothing.
        return (seat in machine.winners) - 0.5
    return (seat in machine.winners) - len(machine.winners) / machine.numbering.players


def _others(uses: Sequence[CardUse | None], kind: int) -> list[int]:
    return [index for index, use in enumerate(uses) if not use or use.kind != kind]


def outcome_of(state: State[Any]) -> Outcome:
    result = state.result()
    return Outcome(str(result.ending), result.rounds, result.winners, result.scores)


def _played_again(game: RulesGame, answers: Sequence[int], luck: Luck) -> State[Any]:
    """By the ordinary replay."""
    state = game.start_recorded(Record(as_recorded(game.program.numbering, luck)))
    course.advance(machine := game.staged(SameLuck(luck)))
    for index in answers:
        state.apply_recorded({"move": labels_of(machine)[index]})
        course.answer(machine, index)
    return state
