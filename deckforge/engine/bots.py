"""Computer players that suit any game."""

from random import Random
from typing import Any

LEARNING = "The bots are learning this game. That can take half a minute, once for each change of its rules."


def at_random(view: Any, rng: Random) -> Any:
    """Picks evenly among the legal moves."""
    moves = view.moves
    return moves[int(rng.random() * len(moves))]
