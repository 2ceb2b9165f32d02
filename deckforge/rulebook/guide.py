"""What a ruleset tells the rulebook."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from deckforge.deck.model import Card
from deckforge.engine.game import Event


class Guide(Protocol):
    theme: Path
    values: Mapping[str, Any]

    def needs(self, card: Card) -> Sequence[Sequence[Card]]: ...

    def related(self, card: Card) -> Mapping[str, Sequence[Card]]: ...

    def example(self, script: Mapping[str, Any]) -> Sequence[Event]: ...
