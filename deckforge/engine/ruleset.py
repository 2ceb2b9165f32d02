"""The interface between deckforge and one game's rules, and how rulesets are found."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from deckforge.deck.findings import BadValue, Finding
from deckforge.deck.model import Deck
from deckforge.deck.names import suggest

if TYPE_CHECKING:
    from deckforge.engine.game import Engine
    from deckforge.engine.verification import Subject

ENTRY_POINT_GROUP = "deckforge.rulesets"


class Ruleset(ABC):
    """Register a subclass under the `deckforge.rulesets` entry point, by the name that decks will use."""

    card_fields: ClassVar[Mapping[str, bool]]
    """Card fields, given or derived, and whether a layout that shows everything should show each."""
    columns: ClassVar[tuple[str, ...]]
    """The fields that `deckforge cards` lists."""

    @abstractmethod
    def apply(self, deck: Deck) -> Deck:
        """The deck with its settings and derived fields filled in, and a finding for what cannot be read."""

    @abstractmethod
    def check(self, deck: Deck) -> list[Finding]:
        """Faults of meaning in a deck that `apply` returned."""

    @abstractmethod
    def starter(self) -> Mapping[str, Path]:
        """The files and folders that `deckforge new --from` copies, by their names in the new deck."""

    @abstractmethod
    def engine(self, deck: Deck) -> "Engine":
        """The deck, ready to play. It copes with any deck that loads, whatever `check` says of it."""

    @abstractmethod
    def subjects(self, deck: Deck) -> "Sequence[Subject]":
        """The dealt cards and the endings, each with the claims that `verify` must show of it."""


@cache
def load_ruleset(name: str) -> Ruleset:
    from importlib.metadata import entry_points  # Slow to import, and print-only decks never need it.

    installed = entry_points(group=ENTRY_POINT_GROUP)
    if name not in installed.names:
        hint = suggest(name, sorted(installed.names))
        raise BadValue(f'there is no ruleset called "{name}"', hint, "unknown-ruleset")
    ruleset: Ruleset = installed[name].load()()
    return ruleset
