"""Turns a ruleset's claims into verdicts. A ruleset only proposes games; the ordinary replay judges them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from deckforge.deck.model import Card
from deckforge.engine.engine import Engine
from deckforge.engine.game import State
from deckforge.engine.replay import ReplayError, replay
from deckforge.engine.scenarios import ScenarioResult
from deckforge.findings.finding import Place
from deckforge.names import counted

DEFAULT_EFFORT = 200_000
"""Positions that the search may look at for one claim."""
_SHARE_FOR_OPTIONAL = 20


class Verdict(StrEnum):
    PROVED = "proved"
    MANUAL = "manual"
    IMPOSSIBLE = "impossible"
    NOT_FOUND = "not_found"

    @property
    def fails(self) -> bool:
        return self in (Verdict.IMPOSSIBLE, Verdict.NOT_FOUND)


class Impossible(Exception):
    """No game shows the claim. Raise it only with an argument that holds for every game."""

    def __init__(self, reason: str, hint: str, place: Place | None = None) -> None:
        super().__init__(reason)
        self.reason, self.hint, self.place = reason, hint, place


@dataclass
class Effort:
    limit: int
    spent: int = 0

    @property
    def used_up(self) -> bool:
        return self.spent >= self.limit


class Claim(ABC):
    """Something that one game can show."""

    key: str
    """Tells it from the subject's other claims, and names its file: "played", "effect-1"."""
    statement: str
    """Reads on from "a game in which"."""
    place: Place | None
    optional = False
    """Whether its subject is sound even if no game shows it."""

    @abstractmethod
    def candidates(self, effort: Effort) -> Iterator[dict[str, Any]]:
        """Records that may show it, best first, until the effort is used up. Raises Impossible."""

    @abstractmethod
    def is_shown_by(self, state: State[Any]) -> bool:
        """Whether this replayed game shows it."""


@dataclass(frozen=True)
class Subject:
    """A card or an ending. Its first claim is the one that the others build on."""

    name: str
    id: str
    claims: Sequence[Claim]
    card: Card | None = None
    manual_field: str | None = None
    """The field of a rule that the engine cannot run. Unless it is given, that is any `text`."""

    @property
    def manual(self) -> str:
        usual = "text" if self.card and self.card.fields.get("text") else ""
        return usual if self.manual_field is None else self.manual_field


@dataclass(frozen=True)
class Witness:
    key: str
    statement: str
    record: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Judgement:
    subject: Subject
    verdict: Verdict
    reason: str
    witnesses: tuple[Witness, ...]
    hint: str = ""
    place: Place | None = None
    """Of what is at fault."""


@dataclass(frozen=True)
class Verification:
    cards: tuple[Judgement, ...]
    endings: tuple[Judgement, ...]
    scenarios: tuple[ScenarioResult, ...] = ()

    @property
    def fails(self) -> bool:
        verdicts = (judgement.verdict.fails for judgement in (*self.cards, *self.endings))
        return any(verdicts) or any(each.fault for each in self.scenarios)


def verify(
    engine: Engine,
    subjects: Sequence[Subject],
    *,
    only: Collection[str] | None = None,
    effort: int = DEFAULT_EFFORT,
    progress: Callable[[str, int, int], None] | None = None,
) -> Verification:
    """Judges every subject, or else `only` the cards with these ids."""
    wanted = [subject for subject in subjects if only is None or (subject.card and subject.id in only)]
    judgements: list[Judgement] = []
    for subject in wanted:
        judgements.append(_judge(engine, subject, effort))
        if progress:
            progress("Verifying", len(judgements), len(wanted))
    return Verification(
        tuple(judgement for judgement in judgements if judgement.subject.card),
        tuple(judgement for judgement in judgements if not judgement.subject.card),
    )


@dataclass(frozen=True)
class _Failure:
    verdict: Verdict
    reason: str
    hint: str
    place: Place | None


def _judge(engine: Engine, subject: Subject, effort: int) -> Judgement:
    witnesses: list[Witness] = []
    failures: list[_Failure] = []
    remarks: list[str] = []
    for claim in subject.claims:
        outcome = _attempt(engine, claim, effort // _SHARE_FOR_OPTIONAL if claim.optional else effort)
        if isinstance(outcome, Witness):
            witnesses.append(outcome)
        elif claim.optional:
            remarks.append(outcome.reason)
        else:
            failures.append(outcome)
            if not witnesses:
                break
    failure = min(failures, key=lambda each: each.verdict is not Verdict.IMPOSSIBLE, default=None)
    if subject.card and subject.manual:
        # The author's rule may change anything, so nothing that the engine found is the last word.
        reason = "it has a rule in free text, which the engine cannot run"
        reason += f"; without that rule, {failure.reason}" if failure else ""
        hint, place = "try this rule at a table", subject.card.place_of(subject.manual)
        return Judgement(subject, Verdict.MANUAL, reason, tuple(witnesses), hint, place)
    if failure:
        found = tuple(witnesses)
        return Judgement(subject, failure.verdict, failure.reason, found, failure.hint, failure.place)
    reason = "; ".join([f"shown by {counted(len(witnesses), 'game')}", *remarks])
    return Judgement(subject, Verdict.PROVED, reason, tuple(witnesses))


def _attempt(engine: Engine, claim: Claim, limit: int) -> Witness | _Failure:
    effort = Effort(max(1, limit))
    try:
        for record in claim.candidates(effort):
            try:
                state = replay(engine, record)
            except ReplayError:
                continue
            if claim.is_shown_by(state):
                return Witness(claim.key, claim.statement, {"shows": claim.statement} | state.record())
    except Impossible as proof:
        return _Failure(Verdict.IMPOSSIBLE, proof.reason, proof.hint, proof.place or claim.place)
    reason = f"no game was found in which {claim.statement}, after {counted(effort.spent, 'position')}"
    hint = f"make it easier to reach, or search longer: deckforge verify --effort {limit * 10}"
    if not effort.used_up:
        hint = "no deal that was tried lets the game go that way: add cards to the deck"
    return _Failure(Verdict.NOT_FOUND, reason, hint, claim.place)
