"""A game in progress. It runs unwatched until a view or the story is wanted, and then catches up."""

from collections.abc import Callable, Mapping
from copy import copy
from random import Random
from typing import Any, Self

from deckforge import limits
from deckforge.engine.chance import Chance, RandomChance, WrongChance
from deckforge.engine.events import Event, Seat
from deckforge.engine.game import Game, IllegalMove, MalformedMove, Result, State, Step
from deckforge.names import fold, listing, suggest
from deckforge.rules.running import course, staging
from deckforge.rules.running.luck import RecordedLuck, SameLuck, as_recorded
from deckforge.rules.running.machine import Machine
from deckforge.rules.running.moves import DONE, card_of, labels_of, options_of, why_not
from deckforge.rules.running.story import Narrator
from deckforge.rules.running.view import RulesView, view_of
from deckforge.rules.running.watcher import Watcher

_KEYS = ("seat", "move", "legal")
_EXAMPLE = 'write it like {"seat": 1, "move": "play A Card"}'
Starter = Callable[[Chance, bool], Machine]
"""Gives the game at its first question, watched or not."""


class RulesState(State[str]):
    def __init__(self, game: Game[str], head: Mapping[str, Any], starter: Starter, chance: Chance) -> None:
        """`head` is how its record starts."""
        self.game, self._head, self._starter = game, head, starter
        self.machine = starter(chance, False)
        self._recorded = chance if isinstance(chance, RecordedLuck) else None
        self._answers: list[int] = []
        self._labels: list[str] | None = None

    @property
    def to_move(self) -> tuple[Seat, ...]:  # type: ignore[override]
        return (question[1],) if (question := self.machine.question) else ()

    @property
    def step(self) -> Step:
        return Step("turn", len(self._answers))

    @property
    def watcher(self) -> Watcher:
        if self.machine.watcher is None:
            self.machine = self._played_again(self.machine.luck, True)
        assert isinstance(self.machine.watcher, Watcher)
        return self.machine.watcher

    def legal_moves(self, seat: Seat) -> list[str]:
        if seat not in self.to_move:
            return []
        if self._labels is None:
            self._labels = labels_of(self.machine)
        return self._labels.copy()

    def read_move(self, seat: Seat, entry: Mapping[str, Any]) -> str:
        if not isinstance(move := entry.get("move"), str):
            unknown = next((key for key in entry if key not in _KEYS), None)
            hint = suggest(unknown, _KEYS) if unknown else _EXAMPLE
            raise MalformedMove('a move has a "move", which is a text', hint, unknown or "move")
        return move

    def apply(self, seat: Seat, move: str, rng: Random) -> None:
        self._answer(self._index(seat, move), RandomChance(rng))

    def apply_recorded(self, entry: Mapping[str, Any]) -> None:
        seat = entry.get("seat", self.to_move[0] if self.to_move else 0)
        if type(seat) is not int:
            raise MalformedMove("seat must be a whole number", _EXAMPLE, "seat")
        index = self._index(seat, self.read_move(seat, entry))
        if (legal := entry.get("legal")) is not None:
            self._check_legal(seat, legal)
        chance = copy(self._recorded) or RecordedLuck(self.machine.numbering, {})
        luck, is_watched, made = self.machine.luck, self.machine.watcher is not None, len(self._answers)
        try:
            self._answer(index, chance)
        except WrongChance as lack:
            del self._answers[made:]
            self.machine, self._labels = self._played_again(luck, is_watched), None
            raise IllegalMove(str(lack)) from None
        self._recorded = chance

    def time_out(self, rng: Random) -> None:
        if not self.to_move:
            raise IllegalMove("the game is already over")
        moves = self.legal_moves(self.to_move[0])
        self.apply(self.to_move[0], DONE if DONE in moves else moves[0], rng)

    def play_at_random(self, rng: Random) -> int:
        machine, answers = self.machine, self._answers
        if machine.watcher:
            return super().play_at_random(rng)
        machine.chance, before, self._labels = RandomChance(rng), len(answers), None
        course.play_at_random(machine, answers, rng.random)
        _stop_if_too_long(machine, len(answers))
        return len(answers) - before

    def view(self, seat: Seat) -> RulesView:
        return view_of(self.watcher, seat)

    def result(self) -> Result:
        machine, seats = self.machine, range(1, self.game.players + 1)
        scores = [int(seat in machine.winners) for seat in seats]
        if machine.program.rankings:
            scores = machine.aside(lambda: [course.scores(machine, seat)[0] for seat in seats], scores)
        return Result(
            None if machine.question else machine.ending,
            machine.winners,
            tuple(scores),
            max(1, machine.rounds),
        )

    def observe(self, expected: Mapping[str, Any]) -> dict[str, Any]:
        result = self.result().as_json()
        found = {key: value for key, value in result.items() if key in expected}
        seat = self.to_move[0] if self.to_move else None
        if "asked" in expected:
            found["asked"] = seat
        if "legal" in expected:
            legal, wanted = self.legal_moves(seat or 0), expected["legal"]
            is_same = isinstance(wanted, list) and sorted(fold(str(each)) for each in wanted) == sorted(
                map(fold, legal)
            )
            found["legal"] = wanted if is_same else legal
        rest = {key: expected[key] for key in expected if key not in found}
        return found | staging.observed(self.machine, rest, others=[*result, "asked", "legal"])

    def story(self, seat: Seat | None = None, names: Mapping[Seat, str] | None = None) -> list[Event]:
        return Narrator(self.watcher, seat, names or {}).events()

    def record(self) -> dict[str, Any]:
        moves = [{"seat": seat, "move": move} for seat, move in self.watcher.moves]
        return {**self._head, **as_recorded(self.machine.numbering, self.machine.luck), "moves": moves}

    def copy(self) -> Self:
        twin = copy(self)
        twin.machine, twin._answers = self.machine.copy(), self._answers.copy()
        if isinstance(watcher := self.machine.watcher, Watcher):
            twin.machine.watcher = watcher.copy(twin.machine)
        return twin

    def _index(self, seat: Seat, move: str) -> int:
        if not self.to_move:
            raise IllegalMove("the game is already over")
        if seat not in self.to_move:
            raise IllegalMove(f"seat {self.to_move[0]} is to move, not seat {seat}")
        labels, move = self.legal_moves(seat), str(move)
        if move in labels:
            return labels.index(move)
        if fold(move) not in (folded := [fold(label) for label in labels]):
            raise IllegalMove(why_not(self.watcher, move))
        return folded.index(fold(move))

    def _check_legal(self, seat: int, legal: Any) -> None:
        if not isinstance(legal, list) or not all(isinstance(each, str) for each in legal):
            raise MalformedMove(
                "legal must be a list of moves", 'write it like "legal": ["done", "play A Card"]', "legal"
            )
        own = self.legal_moves(seat)
        if {*legal} == {*own}:
            return
        given, real = {fold(each): each for each in legal}, {fold(each): each for each in own}
        parts = [
            f"{listing(moves)} {'is' if len(moves) == 1 else 'are'} {verdict}"
            for verdict, moves in (
                ("legal too", [f'"{real[each]}"' for each in real if each not in given][:5]),
                ("not legal", [f'"{given[each][:60]}"' for each in given if each not in real][:5]),
            )
            if moves
        ]
        if parts:
            raise IllegalMove(
                f"the record lists other legal moves than the rules give: {', and '.join(parts)}"
            )

    def _answer(self, index: int, chance: Chance) -> None:
        self._answers.append(index)
        self.machine.chance, self._labels = chance, None
        _answer(self.machine, index, len(self._answers))

    def _played_again(self, luck: Any, is_watched: bool) -> Machine:
        machine = self._starter(SameLuck(luck), is_watched)
        for number, index in enumerate(self._answers, 1):
            _answer(machine, index, number)
        return machine


def _answer(machine: Machine, index: int, number: int) -> None:
    if isinstance(machine.watcher, Watcher):
        _note_move(machine.watcher, index)
    course.answer(machine, index)
    _stop_if_too_long(machine, number)


def _note_move(watcher: Watcher, index: int) -> None:
    """Most moves are told by what they do. A choice that only names something is told itself."""
    machine = watcher.machine
    assert machine.question
    seat, label, options = machine.question[1], labels_of(machine)[index], options_of(machine)
    question = machine.program.questions[machine.question[0]]
    watcher.moves.append((seat, label))
    watcher.unasked()
    if question.is_secret:
        # To decline in secret must look the same as to accept.
        watcher.add(
            "chose", (seat, label, options[index][0] if index < len(options) else None, True), 1 << seat
        )
    elif index < len(options):
        offer, card = options[index][0], card_of(*options[index])
        is_told = offer.label == "choose" if card else offer.sort is not None or len(question.offers) > 1
        if is_told:
            watcher.add("chose", (seat, label, offer, False), 1 << seat | watcher.knowing(card))


def _stop_if_too_long(machine: Machine, moves: int) -> None:
    if machine.question and moves >= limits.GAME_MOVES:
        course.stop(machine, course.UNFINISHED)
