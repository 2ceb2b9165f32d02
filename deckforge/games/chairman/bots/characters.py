"""What sets one computer player apart from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Character:
    tolerance: float
    """The suspicion at which it stops dealing with a seat. A word broken to its face counts 1."""
    grudge: float
    """How much it prefers to rob those who have robbed it."""
    betrays: float
    """The chance that it breaks its word in an ordinary round."""
    betrays_to_win: float
    """The same, in a round in which that could win the game."""
    is_generous: bool = False
    """Whether it does favours for friends, and stands by one who is about to win."""

    @property
    def is_deceitful(self) -> bool:
        return self.betrays > 0


CHARACTERS = {
    "loyal": Character(tolerance=1.2, grudge=0.1, betrays=0, betrays_to_win=0, is_generous=True),
    "reciprocating": Character(tolerance=0.5, grudge=0.6, betrays=0, betrays_to_win=0.15),
    "treacherous": Character(tolerance=0.9, grudge=0, betrays=0.3, betrays_to_win=0.8),
}
