"""Tells a game in plain sentences. A later telling for the same seat only adds to an earlier one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from deckforge.engine.events import Event, Seat
from deckforge.games.chairman.moves import ABSTAIN, AGAINST, FOR, GIVE, TAKE, Proposal, motion_names
from deckforge.games.chairman.round_log import Motion, RoundLog
from deckforge.names import counted, listing

if TYPE_CHECKING:
    from deckforge.games.chairman.engine import ChairmanGame
    from deckforge.games.chairman.state import ChairmanResult


def tell(
    game: ChairmanGame,
    rounds: Sequence[RoundLog],
    result: ChairmanResult | None,
    reader: Seat | None,
    names: Mapping[Seat, str],
) -> list[Event]:
    """`rounds` are as the reader saw them; with no reader, in full."""
    # Sentences and proposals speak of seats by number, so a name carries its number.
    called = {seat: f"{names[seat]} ({seat})" if seat in names else f"Seat {seat}" for seat in game.seats}
    points = dict.fromkeys(game.seats, game.settings.start)
    labels = {
        seat: f"Seat {seat}" if reader is None else "Points" for seat in game.seats if reader in (None, seat)
    }
    events: list[Event] = []

    def add(text: str, seat: Seat | None, round_number: int) -> None:
        events.append(
            Event(text, seat, round_number, None, {label: points[s] for s, label in labels.items()})
        )

    for minutes in rounds:
        for remark in minutes.talk:
            to = f" to {called[remark.to]}" if remark.to else ""
            add(f"{called[remark.seat]}{to}: “{game.wording(remark.said)}”", remark.seat, minutes.round)
        for text in _before_the_reveal(game, minutes, called):
            add(text, None, minutes.round)
        for motion in minutes.motions or () if minutes.is_closed else ():
            if motion.paid and motion.transfer:
                points[motion.transfer[0]] -= motion.paid
                points[motion.transfer[1]] += motion.paid
            add(_reveal(motion, called), motion.author, minutes.round)
    if result:
        add(_ending(game, result, called), None, result.rounds)
    return events


def in_words(proposal: Proposal, player: str) -> str:
    amount = counted(proposal.points, "point")
    if proposal.verb == GIVE:
        return f"give {amount} to {player}"
    return f"take {amount} from {player}" if proposal.verb == TAKE else f"look at {player}"


def _before_the_reveal(game: ChairmanGame, minutes: RoundLog, called: Mapping[int, str]) -> Iterator[str]:
    if (motions := minutes.motions) is None:
        return
    void = sorted({*motion_names(game.players)} - {motion.name for motion in motions})
    if not motions:
        yield "Nobody made a proposal in time."
    else:
        yield "The proposals are in." + (f" Void: {listing(void)}." if void else "")
    ties = [m for m in sorted(motions) if m.votes and m.votes.count(FOR) == m.votes.count(AGAINST)]
    if forced := [motion.name for motion in ties if ABSTAIN in motion.votes]:
        yield f"The vote is tied on {listing(forced)}. Those who abstained must pick a side."
    level = [motion.name for motion in ties if not motion.lead]
    if level and all(ABSTAIN not in motion.final_votes for motion in ties):
        chair = "The Chairman" if isinstance(game.chairman, str) else f"{called[game.chairman]}, as Chairman,"
        yield f"{chair} must decide {listing(level)}."


def _reveal(motion: Motion, called: Mapping[int, str]) -> str:
    proposal, sides = motion.proposal, (motion.seats_voting(FOR), motion.seats_voting(AGAINST))
    wish = f"to {in_words(proposal, called[proposal.player])}" if proposal else "something unseen"
    verdict = f"{'Passed' if motion.passed else 'Failed'} {len(sides[0])}–{len(sides[1])}"
    verdict += " by the Chairman's vote" if motion.ruling else ""
    voters = "; ".join(
        f"{side}: {', '.join(map(str, s))}" for side, s in zip((FOR, AGAINST), sides, strict=True) if s
    )
    text = f"{motion.name}  {called[motion.author]} proposed {wish}. {verdict} ({voters})."
    if proposal and motion.paid is not None and motion.paid < proposal.points:
        return f"{text} {f'Only {motion.paid}' if motion.paid else 'Nothing'} can be paid."
    if proposal and motion.score is not None:
        return f"{text} {called[proposal.player]} holds {counted(motion.score, 'point')}."
    return text


def _ending(game: ChairmanGame, result: ChairmanResult, called: Mapping[int, str]) -> str:
    winner, best = called[result.winners[0]], max(result.points)
    reason = (
        f"The goal of {game.settings.goal} is reached"
        if result.ending == "goal"
        else "That was the last round"
    )
    how = ", picked by the Chairman from among equals" if result.points.count(best) > 1 else ""
    return f"{reason}. {winner} wins with {counted(best, 'point')}{how}."
