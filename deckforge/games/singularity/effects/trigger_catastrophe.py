from dataclasses import dataclass
from typing import Any, Self

from deckforge.deck.parsing.convert import list_of
from deckforge.findings.finding import BadValue, Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import OneOffEffect, emphasised
from deckforge.games.singularity.laws import Moment
from deckforge.games.singularity.settings import to_points
from deckforge.names import counted, listing


@dataclass(frozen=True)
class TriggerCatastrophe(OneOffEffect):
    """Before the card's points, each of these Catastrophes happens if `within` more points would cause it."""

    key = "trigger_catastrophe"

    tracks: tuple[str, ...]
    within: int

    @classmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self | None:
        settings = context.settings
        example = f"{{{cls.key}: {{tracks: [{settings.tracks[0]}], within: 5}}}}"

        def to_tracks(value: Any) -> tuple[str, ...]:
            if not (listed := list_of(settings.to_track, commas=True)(value)):
                raise BadValue("is empty", f"write it like {example}")
            return tuple(track for track in settings.tracks if track in listed)

        converters = {"tracks": to_tracks, "within": to_points}
        arguments = context.arguments(argument, place, converters, cls.key, example)
        return cls(**arguments, place=place) if arguments else None

    def sentence(self) -> str:
        tracks = listing(map(emphasised, self.tracks), "or")
        points = counted(self.within, "point")
        return f"Before adding points: if {tracks} is within **{points}** of its Catastrophe, it happens."

    def as_data(self) -> Any:
        return {self.key: {"tracks": list(self.tracks), "within": self.within}}

    def happen(self, moment: Moment) -> None:
        for track in self.tracks:
            if (margin := moment.margin(track)) is not None and margin <= self.within:
                moment.cause_catastrophe(track)

    def shortfall(self, moment: Moment) -> int:
        margins = [margin for track in self.tracks if (margin := moment.margin(track)) is not None]
        return min(margins) - self.within if margins else sum(moment.totals)
