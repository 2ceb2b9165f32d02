from dataclasses import dataclass

from deckforge.games.singularity.effects.base import TrackEffect, emphasised
from deckforge.games.singularity.laws import Laws


@dataclass(frozen=True)
class PreventCatastrophe(TrackEffect):
    """This track's Catastrophe cannot happen."""

    key = "prevent_catastrophe"

    def sentence(self) -> str:
        return f"The {emphasised(self.track)} Catastrophe cannot happen."

    def amend(self, laws: Laws) -> Laws:
        return laws.with_ratio(self.track, None)
