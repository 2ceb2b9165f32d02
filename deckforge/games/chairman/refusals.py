"""Why a move is against the rules."""

from collections.abc import Iterable
from typing import Protocol

from deckforge.engine.events import Seat
from deckforge.games.chairman import moves
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.moves import CHAIRMAN, Move, Pick, Propose, Ready, Say, Vote
from deckforge.names import counted, listing

LONGEST_REMARK = 280
_STEPS: dict[str, tuple[tuple[type, ...], str]] = {
    moves.TALK: ((Say, Ready), "to talk"),
    moves.PROPOSE: ((Propose,), "to propose"),
    moves.VOTE: ((Vote,), "to vote"),
    moves.FORCED_VOTE: ((Vote,), "for those who abstained on a tie to pick a side"),
    moves.TIE_BREAK: ((Vote,), "for the Chairman to break the ties"),
    moves.WINNER: ((Pick,), "for the Chairman to pick the winner"),
}


class OpenStep(Protocol):
    """As much of a state as decides what is legal."""

    game: ChairmanGame
    stage: str
    to_move: tuple[Seat, ...]
    sealed: dict[Seat, Move]
    spoken: list[int]

    @property
    def leaders(self) -> tuple[int, ...]: ...

    def ballot(self, seat: Seat) -> tuple[str, ...]: ...


def refusal(state: OpenStep, seat: Seat, move: Move) -> str:
    """Empty if the move is legal. It tells the seat nothing that its view does not."""
    if not state.to_move:
        return "the game is already over"
    kinds, purpose = _STEPS[state.stage]
    if isinstance(move, Say) and state.game.settings.talk == "none":
        return "this game is played without talk"
    if not isinstance(move, kinds):
        return f"it is time {purpose}"
    if seat not in state.to_move:
        who = "the Chairman" if seat == CHAIRMAN else f"seat {seat}"
        return (
            f"{who} has already moved"
            if seat in state.sealed
            else f"it is time {purpose}, and {who} must wait"
        )
    match move:
        case Say():
            return _of_remark(state, int(seat), move)
        case Propose():
            return _of_proposals(state.game, int(seat), move)
        case Vote():
            return _of_votes(state, seat, move)
        case Pick(winner) if winner not in state.leaders:
            return f"the winner must have the highest score: pick {_seats(state.leaders)}"
    return ""


def _of_remark(state: OpenStep, seat: int, move: Say) -> str:
    game = state.game
    if move.to is not None and (move.to == seat or move.to not in game.seats):
        return f"seat {seat} can speak to all, or to {_seats(game.others(seat))}"
    if state.spoken[seat - 1] >= (most := game.settings.max_sentences):
        return f"seat {seat} has said the {counted(most, 'sentence')} that a round allows"
    if not isinstance(move.said, str):
        return "" if game.grammar(seat).allows(move.said) else "that sentence is not in the vocabulary"
    if game.settings.talk != "free":
        return "only sentences from the vocabulary can be said"
    return "" if 0 < len(move.said) <= LONGEST_REMARK else f"a remark has 1 to {LONGEST_REMARK} characters"


def _of_proposals(game: ChairmanGame, seat: int, move: Propose) -> str:
    if len(move.proposals) != moves.PROPOSALS:
        return f"a player makes {moves.PROPOSALS} proposals, not {len(move.proposals)}"
    for number, proposal in enumerate(move.proposals, 1):
        if proposal is None:
            continue
        name, most = f"proposal {seat}.{number}", game.settings.max_points
        if proposal.verb not in moves.VERBS or (proposal.verb == moves.LOOK and proposal.points):
            return f"{name} must give points, take points, or look"
        if proposal.player == seat or proposal.player not in game.seats:
            return f"{name} must name another player: {_seats(game.others(seat))}"
        if proposal.verb != moves.LOOK and proposal.points < 1:
            return f"{name} must be for 1 point or more"
        if most and proposal.points > most:
            return f"{name} is for {counted(proposal.points, 'point')}, and max_points is {most:,}"
    return ""


def _of_votes(state: OpenStep, seat: Seat, move: Vote) -> str:
    ballot, given, is_first = state.ballot(seat), dict(move.votes), state.stage == moves.VOTE
    if missing := [name for name in ballot if name not in given]:
        return f"there is no vote on {listing(missing)}"
    # A vote on a void proposal is harmless, and other programs may record one.
    allowed = moves.motion_names(state.game.players) if is_first else ballot
    if extra := [name for name in given if name not in allowed]:
        return f"this vote is on {listing(ballot)} only, and not on {listing(extra[:5])}"
    options = moves.VOTES if is_first else moves.SIDES
    if wrong := [name for name, vote in given.items() if vote not in options]:
        return f"the vote on {listing(wrong)} must be {listing(options, 'or')}"
    return ""


def _seats(seats: Iterable[int]) -> str:
    return f"seat {listing(map(str, seats), 'or')}"
