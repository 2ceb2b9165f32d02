"""Computer players. Each is given its seat's view and nothing else."""

from random import Random

from deckforge.engine.game import Bot
from deckforge.games.singularity.laws import SINGULARITY
from deckforge.games.singularity.rules import REDRAW, Move
from deckforge.games.singularity.view import SeatView


def random(view: SeatView, rng: Random) -> Move:
    """Picks evenly among its plays, and redraws only if it has none."""
    plays = view.plays
    return plays[int(rng.random() * len(plays))] if plays else REDRAW


def careful(view: SeatView, rng: Random) -> Move:
    """Takes a Singularity if it can, else picks evenly among plays that end nothing, else redraws."""
    safe = []
    for play in view.plays:
        if (ending := view.board.after(play).ending) == SINGULARITY:
            return play
        if not ending:
            safe.append(play)
    return rng.choice(safe) if safe else REDRAW


BOTS: dict[str, Bot] = {"careful": careful, "random": random}
