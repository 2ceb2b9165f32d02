"""What every effect provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self

from deckforge.deck import markup
from deckforge.deck.parsing.convert import Schema
from deckforge.findings.finding import Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.laws import Laws, Moment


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

    @classmethod
    def schema(cls) -> Schema:
        """Its docstring describes it, and its fields are the keys that follow its name."""
        keys: Schema = {each.name: {} for each in fields(cls) if not each.kw_only}
        return {"description": cls.__doc__} | ({"properties": keys} if keys else {})

    @abstractmethod
    def sentence(self) -> str:
        """As printed on the card, in card markup."""

    @abstractmethod
    def as_data(self) -> Any:
        """As it is best written in cards.yaml."""


@dataclass(frozen=True)
class LastingEffect(Effect):
    """Holds for as long as its card counts."""

    lasting = True

    @abstractmethod
    def amend(self, laws: Laws) -> Laws:
        """The laws with this effect in force. The order in which effects amend them must not matter."""


@dataclass(frozen=True)
class TrackEffect(LastingEffect):
    """A lasting effect that is written as its name and one track."""

    track: str

    @classmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self | None:
        track = context.reader.convert(argument, place, f"the track of {cls.key}", context.settings.to_track)
        return cls(track, place=place) if track else None

    @classmethod
    def schema(cls) -> Schema:
        return {"description": cls.__doc__}

    def as_data(self) -> Any:
        return {self.key: self.track}


@dataclass(frozen=True)
class OneOffEffect(Effect):
    """Happens as its card is played, before the card's points."""

    lasting = False

    @abstractmethod
    def happen(self, moment: Moment) -> None:
        """A Catastrophe that it causes must also come with more points on that track, or fewer on others."""

    @abstractmethod
    def shortfall(self, moment: Moment) -> int:
        """About how many points the world is from where this does something; 0 or less once it is there.

        It only steers the search for a witness.
        """


def emphasised(track: str) -> str:
    return f"**{markup.escape(track)}**"
