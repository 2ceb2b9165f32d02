"""A compiler for card games.

The names in `__all__` are the public API, which every later release keeps. See docs/reference/python.md.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from deckforge._api import *  # noqa: F403

__all__ = [  # noqa: RUF022
    # A deck
    "Project",
    "Deck",
    "Card",
    "PrintSettings",
    "Size",
    "Finding",
    "Place",
    "Source",
    "Note",
    "DeckError",
    # What the commands do
    "new_deck",
    "import_deck",
    "update_deck",
    "ImportChoices",
    "lint_deck",
    "fix_deck",
    "accept_cards",
    "build",
    "export",
    "ExportOptions",
    "verify",
    "Verdict",
    "language_of",
    "simulate",
    "SimulationRequest",
    "Sweep",
    # What they return
    "Imported",
    "Report",
    "Built",
    "Output",
    "Exported",
    "Verification",
    "Judgement",
    "Witness",
    # Playing
    "engine_of",
    "Setup",
    "Engine",
    "Game",
    "State",
    "View",
    "Seat",
    "Bot",
    "Step",
    "Result",
    "Event",
    "Fact",
    "CardPlayed",
    "GameEnded",
    "replay",
    "replay_steps",
    "BadSetup",
    "MalformedMove",
    "IllegalMove",
    "ReplayError",
    # Writing a ruleset
    "Ruleset",
    "Review",
    "Guide",
    "CardLanguage",
    "Passage",
    "Setting",
    "Settings",
    "whole_between",
    "one_of",
    "to_bool",
    "BadValue",
    "Record",
    "Screen",
    "Choice",
    "Gauge",
    "Zone",
    "Analyst",
    "CardAnalyst",
    "Outcome",
    "Label",
    "Subject",
    "Claim",
    "Effort",
    "Impossible",
    "Hosting",
    "VariantOption",
    "SettingOption",
    "TimeLimit",
]


def __getattr__(name: str) -> Any:
    # Every command imports this file, and most need little of what these names bring in.
    if name not in __all__:
        raise AttributeError(f"module 'deckforge' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("deckforge._api"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
