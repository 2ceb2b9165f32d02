"""What one seat may know: its own points, the talk that reached it, and what has been revealed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckforge.engine.events import Seat
from deckforge.engine.game import View
from deckforge.games.chairman import moves
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.moves import READY, Move, Pick, every_propose, every_vote
from deckforge.games.chairman.notation import write_move, write_proposal
from deckforge.games.chairman.round_log import Motion, RoundLog


@dataclass(slots=True)
class ChairmanView(View[Move]):
    """It does not show who else has moved, which would tell the quick from the slow.

    `state.py` completes the class, as its screen is built on it.
    """

    game: ChairmanGame
    seat: Seat
    stage: str
    round: int
    points: int | None
    """None for the computer as Chairman."""
    past: tuple[RoundLog, ...]
    now: RoundLog | None
    """None once the last round has closed."""
    may_move: bool
    is_ready: bool
    sealed: Move | None
    """Its own move in this step."""
    ballot: tuple[str, ...]
    leaders: tuple[int, ...]
    """Those among whom it must pick the winner."""
    was_pick_missed: bool = False
    """Whether the Chairman let the time for that run out."""

    @property
    def sentences_left(self) -> int:
        if self.stage != moves.TALK or self.now is None or self.points is None:
            return 0
        return self.game.settings.max_sentences - sum(remark.seat == self.seat for remark in self.now.talk)

    @property
    def vote_options(self) -> tuple[str, ...]:
        return moves.VOTES if self.stage == moves.VOTE else moves.SIDES

    @property
    def moves(self) -> Sequence[Move]:
        """Less the sentences, which the grammar gives, and amounts above all the points in the game."""
        if not self.may_move:
            return ()
        if self.stage == moves.TALK:
            return (READY,)
        if self.stage == moves.PROPOSE:
            return every_propose(self.game.others(int(self.seat)), self.game.most_points)
        if self.stage == moves.WINNER:
            return tuple(map(Pick, self.leaders))
        return every_vote(self.ballot, self.vote_options)

    def as_json(self) -> dict[str, Any]:
        game, settings = self.game, self.game.settings
        speaks = isinstance(self.seat, int) and settings.talk == "vocabulary"
        return {
            "seat": self.seat,
            "players": game.players,
            "chairman": game.chairman,
            "rules": {name: getattr(settings, name) for name in _SHOWN_SETTINGS},
            "most_points": game.most_points,
            "round": self.round,
            "first_seat": game.order_in(self.round)[0],
            "step": self.stage,
            "points": self.points,
            "may_move": self.may_move,
            "ready": self.is_ready,
            "sentences_left": self.sentences_left,
            "sealed": self.sealed and write_move(self.sealed),
            "ballot": list(self.ballot),
            "leaders": list(self.leaders),
            "grammar": game.grammar(int(self.seat)).as_json() if speaks else None,
            "minutes": [self._round_log(each) for each in (*self.past, self.now) if each],
        }

    def _round_log(self, round_log: RoundLog) -> dict[str, Any]:
        return {
            "round": round_log.round,
            "closed": round_log.is_closed,
            "talk": [{"seat": r.seat, "say": self.game.wording(r.said), "to": r.to} for r in round_log.talk],
            "motions": None if round_log.motions is None else [_motion(each) for each in round_log.motions],
        }


_SHOWN_SETTINGS = ("start", "goal", "round_limit", "max_points", "report", "talk", "max_sentences")


def _motion(motion: Motion) -> dict[str, Any]:
    """The fields of `Motion`, which says what each holds."""
    return motion._asdict() | {
        "proposal": write_proposal(motion.proposal),
        "votes": list(motion.votes),
        "final_votes": list(motion.final_votes),
    }
