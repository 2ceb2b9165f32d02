"""This ruleset's part of the JSON Schema."""

from dataclasses import asdict
from typing import Any

from deckforge.games.singularity.cards import Kind
from deckforge.games.singularity.effects import EFFECTS
from deckforge.games.singularity.settings import SingularitySettings

_TRACK = {"type": "string", "examples": list(SingularitySettings.tracks)}
_POINTS = {
    "type": "object",
    "properties": {track: {"type": "integer", "minimum": 0} for track in SingularitySettings.tracks},
    "additionalProperties": {"type": "integer", "minimum": 0},
}
_SETTINGS = {
    "tracks": "The names of the three tracks.",
    "start": "The points that each track starts with.",
    "target": "The points that every track needs for the Singularity.",
    "hand": "How many cards are dealt to each player.",
    "idle_rounds": "How many rounds without a card played end the game in Stagnation.",
    "banned_effects": "Whether a banned card's lasting effects pause (suspend) or go on (keep).",
}


def _one_or_more(item: dict[str, Any], description: str) -> dict[str, Any]:
    return {"description": description, "anyOf": [{"type": "array", "items": item}, item]}


def schema() -> dict[str, Any]:
    requirement = {
        "type": ["string", "object"],
        "properties": {
            "any": {"description": "One of these cards is in play.", "type": "array"},
            "at_least": {"description": "The world has this many points.", **_POINTS},
        },
        "additionalProperties": False,
    }
    effect = {
        "type": ["string", "object"],
        "examples": ["extra_turn"],
        "properties": {key: {"description": effect.__doc__} for key, effect in EFFECTS.items()},
        "additionalProperties": False,
    }
    card = {
        "kind": {
            "description": "A reference card is printed but never dealt.",
            "enum": [kind.value for kind in Kind],
        },
        "points": {"description": "What it adds to each track. An absent track is 0.", **_POINTS},
        "type": _one_or_more(_TRACK, "A Ban's track. A Technology's comes from its points."),
        "requires": _one_or_more(requirement, "All that must hold for it to be played."),
        "effects": _one_or_more(effect, "Its special rules."),
    }
    rules = {
        name: {"description": _SETTINGS[name], "default": value}
        for name, value in asdict(SingularitySettings()).items()
    }
    return {"card": card, "rules": rules}
