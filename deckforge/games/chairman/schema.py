"""This ruleset's part of the JSON Schema."""

from typing import Any

from deckforge.games.chairman.kit import Piece
from deckforge.games.chairman.settings import FEWEST_PLAYERS, MOST_PLAYERS, ChairmanSettings
from deckforge.games.chairman.vocabulary import STANDARD

_PLAYERS = {"type": "integer", "minimum": FEWEST_PLAYERS, "maximum": MOST_PLAYERS}
_COUNT = {"type": "integer", "minimum": 1}
_SETTINGS: dict[str, tuple[str, dict[str, Any]]] = {
    "players": ("The most players that the kit serves.", _PLAYERS),
    "fewest_players": ("The fewest that the game is meant for.", _PLAYERS),
    "start": ("The points that each player starts with.", _COUNT),
    "goal": ("The points that end the game: more than start, and at most players times start.", _COUNT),
    "round_limit": ("The round after which the game ends anyway.", _COUNT),
    "max_points": ("The most points that one proposal may name, or none.", {}),
    "report": ("Who is shown a proposal after the vote.", {"enum": ["all", "involved"]}),
    "talk": ("What may be said.", {"enum": ["vocabulary", "free", "none"]}),
    "max_sentences": ("How many sentences each player may say in a round.", _COUNT),
}


def _closed(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def schema() -> dict[str, Any]:
    card = {
        "piece": {"description": "Which piece of the kit it is.", "enum": [piece.value for piece in Piece]},
        "value": {"description": "Its seat, its worth in points, or the numbers on an amount card's edges."},
    }
    rules = {
        name: {"description": description, "default": getattr(ChairmanSettings, name), **more}
        for name, (description, more) in _SETTINGS.items()
    }
    groups = {
        group: _closed({word: {"default": wording} for word, wording in words.items()})
        for group, words in STANDARD.items()
    }
    vocabulary = {"description": "The words that may be said, each with its wording.", **_closed(groups)}
    return {"card": card, "rules": rules | {"vocabulary": vocabulary}}
