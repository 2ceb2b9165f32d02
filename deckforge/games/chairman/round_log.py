"""What happened in a round, and how much of it one seat may know."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from deckforge.engine.events import Seat
from deckforge.games.chairman.moves import ABSTAIN, AGAINST, FOR, GIVE, LOOK, Proposal, author_of
from deckforge.games.chairman.vocabulary import Phrase


class Remark(NamedTuple):
    seat: int
    said: Phrase | str
    to: int | None

    def reaches(self, seat: Seat) -> bool:
        return self.to is None or seat in (self.seat, self.to)


class Motion(NamedTuple):
    """A proposal that is not void, and what has become of it so far."""

    name: str
    proposal: Proposal | None
    """None where it is hidden from the reader."""
    votes: tuple[str, ...] = ()
    """By seat. Empty until all are in."""
    final_votes: tuple[str, ...] = ()
    """The same, with any forced votes in place of abstentions."""
    ruling: str | None = None
    """The Chairman's vote."""
    passed: bool | None = None
    """None until the reveal."""
    paid: int | None = None
    score: int | None = None
    """What a look showed."""

    @property
    def author(self) -> int:
        return author_of(self.name)

    @property
    def lead(self) -> int:
        return self.final_votes.count(FOR) - self.final_votes.count(AGAINST)

    @property
    def is_tied(self) -> bool:
        return bool(self.votes) and self.lead == 0 and self.ruling is None

    @property
    def transfer(self) -> tuple[int, int] | None:
        """Who would pay, and who would be paid."""
        if (proposal := self.proposal) is None or proposal.verb == LOOK:
            return None
        return (self.author, proposal.player) if proposal.verb == GIVE else (proposal.player, self.author)

    def seats_voting(self, vote: str) -> list[int]:
        return [seat for seat, cast in enumerate(self.final_votes, 1) if cast == vote]

    def forces(self, seat: int) -> bool:
        return self.is_tied and self.final_votes[seat - 1] == ABSTAIN

    def seen_by(self, seat: Seat, report: str) -> Motion:
        if seat == self.author:
            return self
        named = self.proposal is not None and self.proposal.player == seat
        if self.passed is not None and (report == "all" or named):
            return self if self.score is None else self._replace(score=None)
        return self._replace(proposal=None, paid=None, score=None)


@dataclass(frozen=True, eq=False)
class RoundLog:
    round: int
    talk: tuple[Remark, ...] = ()
    motions: tuple[Motion, ...] | None = None
    """In the order in which they take effect. None until the proposals are in."""
    is_closed: bool = False

    def seen_by(self, seat: Seat, report: str) -> RoundLog:
        """Views and stories are made from this, and so hold no more."""
        talk = tuple([remark for remark in self.talk if remark.reaches(seat)])
        motions = self.motions and tuple([motion.seen_by(seat, report) for motion in self.motions])
        return RoundLog(self.round, talk, motions, self.is_closed)
