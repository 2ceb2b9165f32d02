"""Computer players that suit any game."""

from random import Random
from typing import Any


def at_random(view: Any, rng: Random) -> Any:
    """Picks evenly among the legal moves."""
    moves = view.moves
    return moves[int(rng.random() * len(moves))]
