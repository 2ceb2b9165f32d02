"""The most that a card's sentences could do to the board, for reasoning that does not run them."""

from typing import NamedTuple

from deckforge.games.singularity.laws import NO_POINTS, Totals

UNBOUNDED = 10**12
"""More points than any threshold can ask for."""


class Powers(NamedTuple):
    """Each errs on the side of more."""

    gain: Totals = NO_POINTS
    """What they add to each track in a whole game."""
    changes_board: bool = False
    """Whether the tracks, the laws or the cards in play can differ from what the plays alone would give."""
    bans: bool = False
    puts_into_play: bool = False
    """Whatever that card requires."""
    moves_target: bool = False
    acts_unplayed: bool = False
    """Whether any of that can happen before the card is played, as when it is discarded."""
