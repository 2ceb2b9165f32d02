"""The settings under `rules:`."""

from dataclasses import dataclass
from typing import Any

from deckforge.deck.parsing.convert import Converter, list_of, one_of, to_text, whole_between
from deckforge.findings.finding import BadValue
from deckforge.names import fold_key

MOST_POINTS = 1_000_000
to_points = whole_between(0, MOST_POINTS)


@dataclass(frozen=True)
class SingularitySettings:
    tracks: tuple[str, ...] = ("bio", "nano", "robo")
    start: int = 5
    target: int = 20
    hand: int = 5
    idle_rounds: int = 3
    banned_effects: str = "suspend"

    def to_track(self, value: Any) -> str:
        try:
            return one_of(self.tracks)(value)
        except BadValue as fault:
            raise BadValue(fault.message, fault.hint, "unknown-track") from None


def to_tracks(value: Any) -> tuple[str, ...]:
    tracks = list_of(to_text, commas=True)(value)
    if len(tracks) != 3 or len({fold_key(track) for track in tracks if track}) != 3:
        raise BadValue("must be three different names", "write it like tracks: [bio, nano, robo]")
    return tracks


SETTINGS: dict[str, Converter[Any]] = {
    "tracks": to_tracks,
    "start": to_points,
    "target": whole_between(1, MOST_POINTS),
    "hand": whole_between(1, 100),
    "idle_rounds": whole_between(1, 100),
    "banned_effects": one_of(("suspend", "keep")),
}
