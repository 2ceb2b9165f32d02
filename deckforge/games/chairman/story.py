"""Tells a game in plain sentences. A later telling for the same seat only adds to an earlier one."""

from collections.abc import Mapping, Sequence

from deckforge.engine.events import Event, Fact, GameEnded, Seat
from deckforge.games.chairman.facts import MotionDecided, ProposalsMade, RulingNeeded, SidesNeeded, Spoke
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.moves import AGAINST, FOR, GIVE, TAKE, Proposal, motion_names
from deckforge.games.chairman.round_log import Motion
from deckforge.names import counted, listing


def tell(
    game: ChairmanGame,
    facts: Sequence[Fact],
    final_points: Sequence[int],
    reader: Seat | None,
    names: Mapping[Seat, str],
    was_pick_missed: bool = False,
) -> list[Event]:
    """`facts` are as the reader saw them; with no reader, in full."""
    # Sentences and proposals speak of seats by number, so a name carries its number.
    called = {seat: f"{names[seat]} ({seat})" if seat in names else f"Seat {seat}" for seat in game.seats}
    points = dict.fromkeys(game.seats, game.settings.start)
    labels = {
        seat: f"Seat {seat}" if reader is None else "Points" for seat in game.seats if reader in (None, seat)
    }
    events = []
    for fact in facts:
        match fact:
            case Spoke(remark=remark):
                to = f" to {called[remark.to]}" if remark.to else ""
                text = f"{called[remark.seat]}{to}: “{game.wording(remark.said)}”"
            case ProposalsMade(names=[]):
                text = "Nobody made a proposal in time."
            case ProposalsMade():
                void = sorted({*motion_names(game.players)} - {*fact.names})
                text = "The proposals are in." + (f" Void: {listing(void)}." if void else "")
            case SidesNeeded():
                text = f"The vote is tied on {listing(fact.names)}. Those who abstained must pick a side."
            case RulingNeeded():
                chair = (
                    "The Chairman"
                    if isinstance(game.chairman, str)
                    else f"{called[game.chairman]}, as Chairman,"
                )
                text = f"{chair} must decide {listing(fact.names)}."
            case MotionDecided(motion=motion):
                if motion.paid and motion.transfer:
                    points[motion.transfer[0]] -= motion.paid
                    points[motion.transfer[1]] += motion.paid
                text = _reveal(motion, called)
            case GameEnded():
                text = _ending(game, fact, final_points, called, was_pick_missed)
        figures = {label: points[seat] for seat, label in labels.items()}
        events.append(Event(text, fact.seat, fact.round, None, figures, fact=fact))
    return events


def in_words(proposal: Proposal, player: str) -> str:
    amount = counted(proposal.points, "point")
    if proposal.verb == GIVE:
        return f"give {amount} to {player}"
    return f"take {amount} from {player}" if proposal.verb == TAKE else f"look at {player}"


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


def _ending(
    game: ChairmanGame,
    result: GameEnded,
    points: Sequence[int],
    called: Mapping[int, str],
    was_pick_missed: bool,
) -> str:
    winner, best = called[result.winners[0]], max(points)
    reason = (
        f"The goal of {game.settings.goal} is reached"
        if result.ending == "goal"
        else "That was the last round"
    )
    how = ", picked by the Chairman from among equals" if points.count(best) > 1 else ""
    if was_pick_missed:
        how = ", as the first among equals when the Chairman's time ran out"
    return f"{reason}. {winner} wins with {counted(best, 'point')}{how}."
