from dataclasses import dataclass
from typing import Any, Self

from deckforge.findings.finding import Finding, Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import OneOffEffect
from deckforge.games.singularity.laws import Moment


@dataclass(frozen=True)
class ExtraTurn(OneOffEffect):
    """Whoever played the card, the world too, takes another whole turn."""

    key = "extra_turn"

    @classmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self | None:
        if argument is None or argument is True:
            return cls(place=place)
        hint = f"write just effects: [{cls.key}]"
        context.reader.report(Finding("bad-value", f"{cls.key} takes no value", place, hint))
        return None

    def sentence(self) -> str:
        return "Whoever plays this takes **another turn**."

    def as_data(self) -> Any:
        return self.key

    def happen(self, moment: Moment) -> None:
        moment.extra_turns += 1

    def shortfall(self, moment: Moment) -> int:
        return 0
