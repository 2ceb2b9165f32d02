"""The three ways to play: how many sit down, who wins, and what each seat scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from deckforge.engine.events import Seat
from deckforge.engine.game import Result
from deckforge.games.singularity.laws import ANY_CATASTROPHE, SINGULARITY

WORLD = "world"


@dataclass(frozen=True)
class SingularityResult(Result):
    catastrophes: tuple[str, ...]
    by: Seat | None
    points: dict[str, int]


@dataclass(frozen=True)
class Variant:
    name: str
    title: str
    players: int | None
    """None for two or more."""
    wins: Callable[[int, int, Seat | None], bool]
    """Of a seat that has stayed, the ending, and who caused it."""
    score: Callable[[int, bool, bool], int]
    """Of the ending, whether the seat has stayed, and whether it won."""
    aim: Callable[[int, Sequence[str]], str]
    """Of a seat and the names of the Catastrophes."""
    usual_bot: str = "careful"


def _tournament_score(ending: int, stayed: bool, won: bool) -> int:
    if ending & ANY_CATASTROPHE:
        return -1
    return stayed + won if ending == SINGULARITY else 0


STANDARD = Variant(
    "standard",
    "the standard game",
    players=None,
    wins=lambda seat, ending, by: ending == SINGULARITY and by == seat,
    score=_tournament_score,
    aim=lambda seat, catastrophes: "Set off the Singularity yourself. In a Catastrophe everyone loses.",
)
SOLO = Variant(
    "solo",
    "Solo Guardian",
    players=1,
    wins=lambda seat, ending, by: ending == SINGULARITY,
    score=lambda ending, stayed, won: int(won),
    aim=lambda seat, catastrophes: "Keep the world alive until the Singularity.",
)
VILLAINS = Variant(
    "villains",
    "Villains Three",
    players=3,
    wins=lambda seat, ending, by: bool(ending >> (seat - 1) & 1),
    score=lambda ending, stayed, won: int(won),
    aim=lambda seat, catastrophes: f"Bring about {catastrophes[seat - 1]} before the Singularity.",
    usual_bot="villain",
)
VARIANTS = {variant.name: variant for variant in (STANDARD, SOLO, VILLAINS)}


def ending_name(ending: int) -> str | None:
    if not ending:
        return None
    if ending & ANY_CATASTROPHE:
        return "catastrophe"
    return "singularity" if ending == SINGULARITY else "stagnation"
