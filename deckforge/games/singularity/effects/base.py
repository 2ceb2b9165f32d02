"""What every effect provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from deckforge.deck import markup
from deckforge.deck.findings import Place
from deckforge.games.singularity.context import Context


@dataclass(frozen=True)
class Effect(ABC):
    key: ClassVar[str]
    """Its name in cards.yaml."""
    lasting: ClassVar[bool]

    place: Place = field(compare=False, kw_only=True)

    @classmethod
    @abstractmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self | None:
        """From what follows the effect's name. None once a fault has been reported."""

    @abstractmethod
    def sentence(self) -> str:
        """As printed on the card, in card markup."""

    @abstractmethod
    def as_data(self) -> Any:
        """As it is best written in cards.yaml."""


def emphasised(track: str) -> str:
    return f"**{markup.escape(track)}**"
