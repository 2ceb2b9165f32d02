"""A ruleset that reads a deck once, and answers every later question from that reading."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from deckforge.deck.model import Deck
from deckforge.engine.ruleset import Guide, Review, Ruleset

if TYPE_CHECKING:
    from deckforge.engine.engine import Engine
    from deckforge.engine.hosting import Hosting
    from deckforge.engine.language import CardLanguage
    from deckforge.engine.verification import Subject


class DeckRules(ABC):
    """A ruleset for one deck. Its methods are those of `Ruleset`."""

    deck: Deck
    """With the settings, derived fields and findings filled in."""

    @property
    @abstractmethod
    def engine(self) -> "Engine":
        """Make it when it is first asked for, and keep it: listing or printing cards needs no game."""

    @abstractmethod
    def subjects(self) -> "Sequence[Subject]": ...

    @abstractmethod
    def check(self, deck: Deck) -> Review:
        """`deck` is its own, with each finding tied to its card."""

    @abstractmethod
    def guide(self) -> Guide | None: ...

    @abstractmethod
    def hosting(self) -> "Hosting | None": ...

    def language(self) -> "CardLanguage | None":
        return None


class CompilingRuleset(Ruleset):
    @abstractmethod
    def compile(self, deck: Deck) -> DeckRules:
        """Reads what the designer wrote, so it gives the same of a deck that it has been applied to."""

    def apply(self, deck: Deck) -> Deck:
        rules = self.compile(deck)
        return replace(rules.deck, compiled=rules)

    def rules_of(self, deck: Deck) -> DeckRules:
        rules = deck.compiled
        # A program may have put other cards or settings into a copy of the deck.
        if isinstance(rules, DeckRules) and all(
            getattr(rules.deck, part) is getattr(deck, part) for part in ("cards", "document", "game")
        ):
            return rules
        return self.compile(deck)

    def engine(self, deck: Deck) -> "Engine":
        return self.rules_of(deck).engine

    def subjects(self, deck: Deck) -> "Sequence[Subject]":
        return self.rules_of(deck).subjects()

    def check(self, deck: Deck) -> Review:
        return self.rules_of(deck).check(deck)

    def guide(self, deck: Deck) -> Guide | None:
        return self.rules_of(deck).guide()

    def hosting(self, deck: Deck) -> "Hosting | None":
        return self.rules_of(deck).hosting()

    def language(self, deck: Deck) -> "CardLanguage | None":
        return self.rules_of(deck).language()
