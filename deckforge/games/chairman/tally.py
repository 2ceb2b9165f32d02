"""Counts the votes on a round's proposals, and carries out those that pass."""

from collections.abc import Mapping, Sequence

from deckforge.games.chairman.moves import ABSTAIN, AGAINST, FOR, PROPOSALS, Proposal
from deckforge.games.chairman.round_log import Motion

Ballots = Mapping[int, Mapping[str, str]]
"""By seat, then by proposal. A seat that ran out of time is missing."""


def tabled(proposals: Mapping[int, Sequence[Proposal | None]], order: Sequence[int]) -> tuple[Motion, ...]:
    return tuple(
        Motion(f"{seat}.{index + 1}", proposals[seat][index])
        for index in range(PROPOSALS)
        for seat in order
        if seat in proposals and proposals[seat][index]
    )


def with_votes(motion: Motion, ballots: Ballots, seats: Sequence[int]) -> Motion:
    votes = tuple([ballots[seat][motion.name] if seat in ballots else ABSTAIN for seat in seats])
    return Motion(motion.name, motion.proposal, votes, votes)


def with_forced_votes(motion: Motion, ballots: Ballots) -> Motion:
    if not motion.is_tied:
        return motion
    final_votes = (
        vote if vote != ABSTAIN else ballots[seat][motion.name] if seat in ballots else AGAINST
        for seat, vote in enumerate(motion.votes, 1)
    )
    return motion._replace(final_votes=tuple(final_votes))


def with_ruling(motion: Motion, ballot: Mapping[str, str]) -> Motion:
    return motion._replace(ruling=ballot.get(motion.name, AGAINST)) if motion.is_tied else motion


def carry_out(motions: Sequence[Motion], before: Sequence[int]) -> tuple[tuple[Motion, ...], tuple[int, ...]]:
    """The motions with their outcomes, and everyone's points afterwards."""
    points, decided = list(before), []
    for motion in motions:
        passed, paid = motion.lead > 0 or motion.ruling == FOR, None
        if passed and motion.proposal and (transfer := motion.transfer):
            payer, payee = transfer
            paid = min(motion.proposal.points, points[payer - 1])
            points[payer - 1] -= paid
            points[payee - 1] += paid
        decided.append(motion._replace(passed=passed, paid=paid))
    looked = (
        motion._replace(score=points[motion.proposal.player - 1])
        if motion.passed and motion.proposal and motion.paid is None
        else motion
        for motion in decided
    )
    return tuple(looked), tuple(points)
