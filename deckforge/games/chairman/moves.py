"""What a seat can do, step by step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, overload

from deckforge.games.chairman.vocabulary import Phrase

CHAIRMAN = "chairman"
"""The seat of the computer as Chairman, and what a record calls any Chairman."""
TALK, PROPOSE, VOTE = "talk", "propose", "vote"
FORCED_VOTE, TIE_BREAK, WINNER, OVER = "forced_vote", "tie_break", "winner", "over"
GIVE, TAKE, LOOK = VERBS = ("give", "take", "look")
FOR, AGAINST, ABSTAIN = VOTES = ("for", "against", "abstain")
SIDES = (FOR, AGAINST)
PROPOSALS = 3
"""Of each seat in each round."""


class Proposal(NamedTuple):
    verb: str
    player: int
    points: int = 0
    """0 in a look."""


@dataclass(frozen=True, slots=True)
class Say:
    said: Phrase | str
    """Text only where talk is free."""
    to: int | None = None
    """None for all."""


@dataclass(frozen=True, slots=True)
class Ready:
    """Nothing more to say, until something new is heard. The talk ends when all are ready."""


@dataclass(frozen=True, slots=True)
class Propose:
    proposals: tuple[Proposal | None, ...]


@dataclass(frozen=True, slots=True)
class Vote:
    votes: tuple[tuple[str, str], ...]
    """Each a proposal's name, such as "2.3", and the vote on it."""


@dataclass(frozen=True, slots=True)
class Pick:
    winner: int


Move = Say | Ready | Propose | Vote | Pick
READY = Ready()


@cache
def motion_names(players: int) -> tuple[str, ...]:
    return tuple(f"{seat}.{number}" for seat in range(1, players + 1) for number in range(1, PROPOSALS + 1))


def author_of(name: str) -> int:
    return int(name[0])


class Combinations(Sequence[Move]):
    """Every way to make `length` choices among `options`. There are too many to hold in a list."""

    def __init__(self, options: int, length: int, build: Callable[[list[int]], Move]) -> None:
        self._options, self._length, self._build = options, length, build

    def __len__(self) -> int:
        return int(self._options**self._length)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[each] for each in chosen]
        return self._build([chosen // self._options**place % self._options for place in range(self._length)])


def every_vote(names: Sequence[str], options: Sequence[str]) -> Combinations:
    def build(choices: list[int]) -> Vote:
        return Vote(tuple((name, options[choice]) for name, choice in zip(names, choices, strict=True)))

    return Combinations(len(options), len(names), build)


def every_propose(others: Sequence[int], most_points: int) -> Combinations:
    def proposal(choice: int) -> Proposal:
        rest, player = divmod(choice, len(others))
        if rest == 2 * most_points:
            return Proposal(LOOK, others[player])
        return Proposal(VERBS[rest % 2], others[player], rest // 2 + 1)

    options = len(others) * (2 * most_points + 1)
    return Combinations(options, PROPOSALS, lambda choices: Propose(tuple(map(proposal, choices))))
