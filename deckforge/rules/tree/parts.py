"""What a game declares: zones, counters, and what its cards' fields hold. Each is equal only to itself."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from deckforge.findings.finding import Place


class Citation(NamedTuple):
    """A sentence as it was written, for messages."""

    text: str
    place: Place | None


@dataclass(eq=False)
class ZoneKind:
    name: str
    is_personal: bool
    seen_by: Literal["everyone", "owner", "nobody"]
    is_in_play: bool = False
    has_piles: bool = False
    """Like cards lie in a pile, of which only the top one counts."""
    refill: ZoneKind | None = None


@dataclass(eq=False)
class CounterKind:
    """A number that is kept in play. A marker, a card's state and a bonus to a field are kept in one too."""

    name: str
    holders: set[str]
    """Of "shared", "player", "team" and "card"."""
    start: int = 0
    least: int | None = 0
    most: int | None = None
    resets: str = ""
    """At each "turn", "round" or "deal"."""
    is_private: bool = False
    holds: Sort = "number"
    use: Literal["counter", "marker", "state", "bonus", "limit"] = "counter"


@dataclass(eq=False)
class CardField:
    name: str
    values: list[int]
    """By kind of card. A word is its number among `choices`, from 1."""
    choices: list[str] = field(default_factory=list)
    is_keyword: bool = False
    bonus: CounterKind = field(init=False)

    def __post_init__(self) -> None:
        self.bonus = CounterKind(self.name, {"card"}, least=None, use="bonus")


@dataclass(eq=False)
class GameSetting:
    name: str
    form: Literal["number", "switch", "choice", "cards"]
    choices: list[str] = field(default_factory=list)


Sort = Literal["number", "card", "player", "target", "ability"] | CardField | GameSetting
"""What a value stands for. A "target" is a card or a player."""
