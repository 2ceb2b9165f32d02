from dataclasses import dataclass
from typing import Any, Self

from deckforge.deck.findings import Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import LastingEffect, emphasised
from deckforge.games.singularity.laws import Laws


@dataclass(frozen=True)
class PreventCatastrophe(LastingEffect):
    """This track's Catastrophe cannot happen."""

    key = "prevent_catastrophe"

    track: str

    @classmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self | None:
        track = context.reader.convert(argument, place, f"the track of {cls.key}", context.settings.to_track)
        return cls(track, place=place) if track else None

    def sentence(self) -> str:
        return f"The {emphasised(self.track)} Catastrophe cannot happen."

    def as_data(self) -> Any:
        return {self.key: self.track}

    def amend(self, laws: Laws) -> Laws:
        return laws.with_ratio(self.track, None)
