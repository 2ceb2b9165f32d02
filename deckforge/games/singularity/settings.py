"""The settings under `rules:`."""

from dataclasses import dataclass
from typing import Any

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import list_of, one_of, schema_of, to_text, whole_between
from deckforge.deck.parsing.keys import table_of
from deckforge.engine.deck_reading import value_at
from deckforge.engine.settings import Settings, setting
from deckforge.findings.finding import BadValue
from deckforge.names import fold_key

MOST_POINTS = 1_000_000
to_points = whole_between(0, MOST_POINTS)
_to_count = whole_between(1, 100)


def to_tracks(value: Any) -> tuple[str, ...]:
    tracks = list_of(to_text, commas=True)(value)
    if len(tracks) != 3 or len({fold_key(track) for track in tracks if track}) != 3:
        raise BadValue("must be three different names", "write it like tracks: [bio, nano, robo]")
    return tracks


@dataclass(frozen=True)
class SingularitySettings:
    tracks: tuple[str, ...] = setting(("bio", "nano", "robo"), to_tracks, "The names of the three tracks.")
    start: int = setting(5, to_points, "The points that each track starts with.", "Tracks start at")
    target: int = setting(
        20, whole_between(1, MOST_POINTS), "The points that every track needs for the Singularity.", "Target"
    )
    hand: int = setting(5, _to_count, "How many cards are dealt to each player.", "Cards in a hand")
    idle_rounds: int = setting(
        3,
        _to_count,
        "How many rounds without a card played end the game in Stagnation.",
        "Idle rounds to Stagnation",
    )
    banned_effects: str = setting(
        "suspend",
        one_of(("suspend", "keep")),
        "Whether a banned card's lasting effects pause (suspend) or go on (keep).",
        "A banned card's effects",
        {"suspend": "Pause", "keep": "Go on"},
    )

    def to_track(self, value: Any) -> str:
        try:
            return one_of(self.tracks)(value)
        except BadValue as fault:
            raise BadValue(fault.message, fault.hint, "unknown-track") from None


SETTINGS = Settings.of(SingularitySettings)
TRACK_SCHEMA = {"type": "string", "examples": list(SingularitySettings.tracks)}
POINTS_SCHEMA = table_of(
    dict.fromkeys(SingularitySettings.tracks, schema_of(to_points)), schema_of(to_points)
)


def catastrophe_of(deck: Deck, track: str) -> str:
    name = value_at(deck.game, "tracks", track, "catastrophe")
    return name if name and isinstance(name, str) else f"the {track} Catastrophe"
