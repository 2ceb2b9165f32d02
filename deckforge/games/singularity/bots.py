"""Computer players that look one card ahead. Each is given its seat's view and nothing else."""

from math import floor
from random import Random

from deckforge.engine.game import Bot
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import SINGULARITY, TRACKS
from deckforge.games.singularity.rules import REDRAW, Move
from deckforge.games.singularity.view import SingularityView

_OUT_OF_REACH = 1_000
"""The margin of a Catastrophe that cannot happen."""
_SAFE_MARGIN = 6
"""Few cards give a track this many points."""


def random(view: SingularityView, rng: Random) -> Move:
    """Picks evenly among its plays, and redraws only if it has none."""
    plays = view.plays
    return plays[floor(rng.random() * len(plays))] if plays else REDRAW


def careful(view: SingularityView, rng: Random) -> Move:
    """Takes a Singularity if it can, else picks evenly among plays that end nothing, else redraws."""
    if view.memory:
        return _careful_with_sentences(view, rng)
    board, plays = view.board, [*view.plays]
    totals, near = board.totals, board.rules.near_target
    if totals[0] >= near[0] and totals[1] >= near[1] and totals[2] >= near[2]:
        for play in plays:
            if board.after(play).ending == SINGULARITY:
                return play
    while plays:
        play = plays.pop(floor(rng.random() * len(plays)))
        if not board.after(play).ending:
            return play
    return REDRAW


def _careful_with_sentences(view: SingularityView, rng: Random) -> Move:
    safe = None
    for play in rng.sample(view.plays, len(view.plays)):
        ending = view.forecast(play).board.ending
        if ending == SINGULARITY:
            return play
        safe = safe or (None if ending else play)
    return safe or last_resort(view)


def last_resort(view: SingularityView) -> Move:
    """A redraw, unless a sentence wants an answer."""
    return view.plays[-1] if view.query else REDRAW


def villain(view: SingularityView, rng: Random) -> Move:
    """Causes its own Catastrophe if it can, else brings it nearer while keeping its rivals' away."""
    track = (int(view.seat) - 1) % len(TRACKS)
    promise: dict[Move, int] = {}
    for play in view.plays:
        after = view.forecast(play).board if view.memory else view.board.after(play)
        if after.ending >> track & 1:
            return play
        if not after.ending:
            promise[play] = _promise(after, track)
    best = max(promise.values(), default=None)
    if best is None or (best < _promise(view.board, track) and not view.query):
        return last_resort(view)
    return rng.choice([play for play in promise if promise[play] == best])


def _promise(board: Board, track: int) -> int:
    margins = [board.laws.margin(each, board.totals) or _OUT_OF_REACH for each in TRACKS]
    own = margins.pop(track)
    return min(*margins, _SAFE_MARGIN) - own


QUICK_BOTS: dict[str, Bot] = {"careful": careful, "random": random, "villain": villain}
