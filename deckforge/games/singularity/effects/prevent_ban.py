from dataclasses import dataclass

from deckforge.games.singularity.effects.base import TrackEffect, emphasised
from deckforge.games.singularity.laws import Laws


@dataclass(frozen=True)
class PreventBan(TrackEffect):
    """No further Ban of this type can be played."""

    key = "prevent_ban"

    def sentence(self) -> str:
        return f"No more {emphasised(self.track)} Bans can be played."

    def amend(self, laws: Laws) -> Laws:
        return laws.barring(self.track)
