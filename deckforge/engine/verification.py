"""Turns a ruleset's claims into verdicts. A ruleset only proposes games; the ordinary replay judges them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from typing import Any

from deckforge.deck.model import Card
from deckforge.engine.engine import Engine
from deckforge.engine.game import State
from deckforge.engine.proof_memory import ProofMemory
from deckforge.engine.replay import ReplayError, replay
from deckforge.engine.scenarios import ScenarioResult
from deckforge.findings.finding import Place
from deckforge.names import counted

DEFAULT_EFFORT = 200_000
"""Positions that the search may look at for one claim."""
_SHARE_FOR_OPTIONAL = 20
_SHARE_FOR_QUICK = 10
_FULL_SEARCHES_IN_VAIN = 5
"""After so many, a deck's other general searches get only a quick share of the usual effort."""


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

    def __init__(self, reason: str, hint: str, place: Place | None = None, is_warning: bool = False) -> None:
        """It is only a warning if a rule that the engine cannot run might change it."""
        super().__init__(reason)
        self.reason, self.hint, self.place, self.is_warning = reason, hint, place, is_warning


@dataclass
class Effort:
    limit: int
    spent: int = 0
    wants_short: bool = True
    """Whether anyone will read the game, so that it is worth making shorter."""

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
    is_general = False
    """Whether a search that knows nothing of the game looks for it. That is slow, so what it finds is
    remembered. It may miss a sound card, so in lint `not_found` is only a warning."""

    @abstractmethod
    def candidates(self, effort: Effort) -> Iterator[dict[str, Any]]:
        """Records that may show it, best first, until the effort is used up. Raises Impossible."""

    @abstractmethod
    def is_shown_by(self, state: State[Any]) -> bool:
        """Whether this replayed game shows it."""

    def recalled(self, record: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        """Candidates made from a game that once showed it. It comes from a file, and may hold anything."""
        if "position" not in record:
            yield dict(record)

    def evidence(self, state: State[Any]) -> str:
        """For a game that shows it, a sentence on what would be otherwise without the rule."""
        return ""


@dataclass(frozen=True)
class Subject:
    """A card or an ending. Its first claim is the one that the others build on."""

    name: str
    id: str
    claims: Sequence[Claim]
    card: Card | None = None
    manual_field: str | None = None
    """The field of a rule that the engine cannot run. Unless it is given, that is any `text`."""

    def key_of(self, claim: Claim) -> str:
        return f"{'card' if self.card else 'ending'} {self.id} {claim.key}"

    @property
    def manual(self) -> str:
        usual = "text" if self.card and self.card.fields.get("text") else ""
        return usual if self.manual_field is None else self.manual_field


@dataclass(frozen=True)
class Witness:
    key: str
    statement: str
    record: dict[str, Any]
    evidence: str = ""


@dataclass(frozen=True, eq=False)
class Judgement:
    subject: Subject
    verdict: Verdict
    reason: str
    witnesses: tuple[Witness, ...]
    hint: str = ""
    place: Place | None = None
    """Of what is at fault."""
    is_warning: bool = False
    """Whether lint and build pass in spite of its failure."""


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
    memory: ProofMemory | None = None,
    allowance: int | None = None,
) -> Verification:
    """Judges every subject, or else `only` the cards with these ids.

    An `allowance` is for a quick look for faults: the general searches get that many positions between
    them, and a subject that is left undecided is left out.
    """
    wanted = [subject for subject in subjects if only is None or (subject.card and subject.id in only)]
    judge, judgements = _Judge(engine, effort, memory or ProofMemory(), allowance), list[Judgement]()
    for done, subject in enumerate(wanted, 1):
        if judgement := judge.judgement(subject):
            judgements.append(judgement)
        if progress:
            progress("Verifying", done, len(wanted))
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
    is_warning: bool


@dataclass
class _Judge:
    engine: Engine
    effort: int
    memory: ProofMemory
    allowance: int | None
    in_vain: int = 0

    def judgement(self, subject: Subject) -> Judgement | None:
        witnesses: list[Witness] = []
        failures: list[_Failure] = []
        remarks: list[str] = []
        is_undecided = False
        for claim in subject.claims:
            outcome = self._attempt(subject, claim)
            if outcome is None:
                is_undecided = True
            elif isinstance(outcome, Witness):
                witnesses.append(outcome)
            elif claim.optional:
                remarks.append(outcome.reason)
            else:
                failures.append(outcome)
                if not witnesses:
                    break
        if is_undecided and not failures:
            return None
        return _judgement(subject, tuple(witnesses), failures, remarks)

    def _attempt(self, subject: Subject, claim: Claim) -> Witness | _Failure | None:
        limit = max(1, self.effort // _SHARE_FOR_OPTIONAL if claim.optional else self.effort)
        try:
            if claim.is_general:
                return self._general_attempt(subject.key_of(claim), claim, limit)
            effort = Effort(limit)
            return self._first_witness(claim, claim.candidates(effort)) or _not_found(claim, effort)
        except Impossible as proof:
            place = proof.place or claim.place
            return _Failure(Verdict.IMPOSSIBLE, proof.reason, proof.hint, place, proof.is_warning)

    def _general_attempt(self, key: str, claim: Claim, limit: int) -> Witness | _Failure | None:
        memory, allowance = self.memory, self.allowance
        quick = max(1, limit // _SHARE_FOR_QUICK)
        if self.effort == DEFAULT_EFFORT and self.in_vain >= _FULL_SEARCHES_IN_VAIN:
            limit = quick
        if (in_vain := memory.searched_in_vain.get(key, 0)) >= limit:
            self.in_vain += 1
            return _not_found(claim, Effort(in_vain, in_vain))
        if allowance is not None:
            return None if key in memory.sure else self._quick_look(claim, quick, allowance)
        effort = Effort(limit)
        remembered = claim.recalled(memory.games[key]) if key in memory.games else ()
        if witness := self._first_witness(claim, chain(remembered, claim.candidates(effort))):
            memory.note_game(key, witness.record)
        elif effort.used_up:
            memory.searched_in_vain[key] = limit
            self.in_vain += 1
        return witness or _not_found(claim, Effort(limit, min(limit, effort.spent)))

    def _quick_look(self, claim: Claim, limit: int, allowance: int) -> _Failure | None:
        """Only a failure is of use, so what the search finds is not replayed."""
        effort = Effort(min(limit, allowance), wants_short=False)
        found = next(claim.candidates(effort), None)
        self.allowance = max(0, allowance - effort.spent)
        if found or effort.limit < limit:
            return None
        failure = _not_found(claim, Effort(limit, min(limit, effort.spent)))
        return replace(failure, hint="this was a quick look; for a full search, run deckforge verify")

    def _first_witness(self, claim: Claim, records: Iterable[dict[str, Any]]) -> Witness | None:
        for record in records:
            try:
                state = replay(self.engine, record)
            except ReplayError:
                continue
            if claim.is_shown_by(state):
                evidence = claim.evidence(state)
                head = {"shows": claim.statement} | ({"evidence": evidence} if evidence else {})
                return Witness(claim.key, claim.statement, head | state.record(), evidence)
        return None


def _judgement(
    subject: Subject, witnesses: tuple[Witness, ...], failures: list[_Failure], remarks: list[str]
) -> Judgement:
    failure = min(
        failures, key=lambda each: (each.is_warning, each.verdict is not Verdict.IMPOSSIBLE), default=None
    )
    if subject.card and subject.manual:
        # The author's rule may change anything, so nothing that the engine found is the last word.
        reason = "it has a rule in free text, which the engine cannot run"
        reason += f"; without that rule, {failure.reason}" if failure else ""
        hint, place = "try this rule at a table", subject.card.place_of(subject.manual)
        return Judgement(subject, Verdict.MANUAL, reason, witnesses, hint, place)
    if failure:
        return Judgement(
            subject,
            failure.verdict,
            failure.reason,
            witnesses,
            failure.hint,
            failure.place,
            failure.is_warning,
        )
    reason = "; ".join([f"shown by {counted(len(witnesses), 'game')}", *remarks])
    return Judgement(subject, Verdict.PROVED, reason, witnesses)


def _not_found(claim: Claim, effort: Effort) -> _Failure:
    reason = f"no game was found in which {claim.statement}, after {counted(effort.spent, 'position')}"
    hint = f"make it easier to reach, or search longer: deckforge verify --effort {effort.limit * 10}"
    if not effort.used_up:
        hint = "no deal that was tried lets the game go that way: add cards to the deck"
    return _Failure(Verdict.NOT_FOUND, reason, hint, claim.place, claim.is_general)
