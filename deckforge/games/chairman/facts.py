"""What has happened in a game, as typed facts. Those of a later moment only add to those of an earlier."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from deckforge.engine.events import Fact
from deckforge.games.chairman.moves import ABSTAIN, AGAINST, FOR
from deckforge.games.chairman.round_log import Motion, Remark, RoundLog


@dataclass(slots=True)
class Spoke(Fact):
    remark: Remark


@dataclass(slots=True)
class ProposalsMade(Fact):
    names: list[str]
    """Of those that are not void."""


@dataclass(slots=True)
class SidesNeeded(Fact):
    names: list[str]


@dataclass(slots=True)
class RulingNeeded(Fact):
    names: list[str]


@dataclass(slots=True)
class MotionDecided(Fact):
    motion: Motion


def facts_of(rounds: Iterable[RoundLog]) -> Iterator[Fact]:
    for log in rounds:
        yield from (Spoke(remark.seat, log.round, remark) for remark in log.talk)
        if (motions := log.motions) is None:
            continue
        yield ProposalsMade(None, log.round, [motion.name for motion in motions])
        ties = sorted(m for m in motions if m.votes and m.votes.count(FOR) == m.votes.count(AGAINST))
        if forced := [motion.name for motion in ties if ABSTAIN in motion.votes]:
            yield SidesNeeded(None, log.round, forced)
        level = [motion.name for motion in ties if not motion.lead]
        if level and all(ABSTAIN not in motion.final_votes for motion in ties):
            yield RulingNeeded(None, log.round, level)
        if log.is_closed:
            yield from (MotionDecided(motion.author, log.round, motion) for motion in motions)
