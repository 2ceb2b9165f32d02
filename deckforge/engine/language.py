"""What a ruleset that reads sentences can tell a designer about them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from deckforge.deck.model import Card


@dataclass(frozen=True)
class Passage:
    """Some plain text, with the passages that are indented under it."""

    text: str
    under: Sequence["Passage"] = ()


class CardLanguage(ABC):
    """The sentences of one deck."""

    @abstractmethod
    def explain(self, card: Card) -> Sequence[Passage]:
        """For `explain --card`: headings, with what the card will do under them.

        The first heading should be the card's name. The command itself prints the findings about it.
        """

    @abstractmethod
    def phrases(self) -> Sequence[Passage]:
        """For `phrases`: topics, with names or sentences under them. List only sentences that would run."""
