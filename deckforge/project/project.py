"""A deck together with its ruleset."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from deckforge.deck.languages import to_language
from deckforge.deck.loader import find_deck, is_rules_file, read_deck
from deckforge.deck.model import Deck
from deckforge.engine.proof_memory import ProofMemory
from deckforge.engine.ruleset import Ruleset, load_ruleset
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError, Finding, Source, has_errors, reported_at
from deckforge.translations.editions import in_language


@dataclass(frozen=True)
class Project:
    deck: Deck
    ruleset: Ruleset | None
    """None for a print-only deck."""
    effort: int | None = None
    """Positions to search for each game that proves a card, if not the usual number."""
    proofs: ProofMemory | None = field(default=None, compare=False)
    """What its searches have found so far, for a command that keeps that."""
    language: str = ""
    """The one that it was asked to print in, if any."""

    @classmethod
    def open(cls, path: str | Path | None = None, *, tolerant: bool = False, language: str = "") -> Project:
        """Open a cards.yaml or its folder; by default, the nearest at or above the current folder.

        Raises DeckError if the deck cannot be read in full. With `tolerant`, it does so only if nothing
        can be read, and otherwise leaves the errors in `deck.findings`. With `language`, a code such as de,
        it prints in that language.
        """
        project = cls.from_source(read_source(find_deck(path)), language)
        if not tolerant and has_errors(project.deck.findings):
            raise DeckError(*project.deck.findings)
        return project

    @classmethod
    def from_source(cls, source: Source, language: str = "") -> Project:
        with reported_at(None, "the language"):
            language = language and to_language(language)
        return cls.from_deck(read_unapplied(source, language=language), language)

    @classmethod
    def from_deck(cls, deck: Deck, language: str = "") -> Project:
        ruleset = _ruleset(deck.ruleset) if deck.ruleset else None
        return cls(
            in_language(ruleset.apply(deck) if ruleset else deck, language), ruleset, language=language
        )

    def output_folder(self, inside: str = "") -> Path:
        """As `build_folder`, but each language has its own."""
        return self.build_folder(f"{self.language}/{inside}" if self.language else inside)

    def build_folder(self, inside: str = "") -> Path:
        """Where output goes by default. A stranger's deck could make build/ a link to anywhere."""
        try:
            return self.deck.folder.locate(f"build/{inside}")
        except BadValue:
            message = f"build/{inside} is a link that leads out of the deck's folder"
            hint = "remove the link, or name the folder to write to with --out"
            raise DeckError(Finding("outside-deck", message, hint=hint)) from None


def read_unapplied(source: Source, *, follow_link: bool = True, language: str = "") -> Deck:
    """The deck before its ruleset has seen it, so that cards can still be added. Raises DeckError."""
    return read_deck(
        source, lambda name: _ruleset(name).card_fields, follow_link=follow_link, language=language
    )


def _ruleset(name: str) -> Ruleset:
    if not is_rules_file(name):
        return load_ruleset(name)
    from deckforge.rules.ruleset import OwnRules  # Other decks need no parser.

    return OwnRules()
