"""The decks that a simulation plays: the project's own, and that deck with an idea tried out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from deckforge.engine.engine import Engine
from deckforge.findings.finding import DeckError, Finding, Source, has_errors
from deckforge.lint.submissions import propose, read_submission, submission_files
from deckforge.project.games import engine_of, ruleset_of
from deckforge.project.project import Project, read_unapplied


@dataclass
class DeckTexts:
    """A deck as text, so that every process plays the same cards even if the files change meanwhile."""

    source: Source
    added: tuple[Source, ...] = ()
    dropped: tuple[str, ...] = ()
    """Taken out first, so that an added card may take one's name."""
    _engine: Engine | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, project: Project) -> DeckTexts:
        return cls(project.deck.document.source, _engine=engine_of(project, "simulate"))

    @property
    def engine(self) -> Engine:
        if self._engine is None:
            self._engine = engine_of(self.project())
        return self._engine

    def project(self) -> Project:
        deck = read_unapplied(self.source)
        if not self.added:
            return Project.from_deck(deck)
        kept = tuple(card for card in deck.cards if card.name not in self.dropped)
        return propose(replace(deck, cards=kept), self.added).project

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_engine": None}


def with_ideas(
    project: Project, paths: Sequence[Path], dropped: Sequence[str]
) -> tuple[DeckTexts, list[Finding]]:
    """The deck with these submissions, and warnings about them. Raises DeckError if one cannot be played."""
    sources = tuple(read_submission(path, project.deck.folder) for path in submission_files(paths))
    if not sources:
        hint = "give --with a YAML file that holds a card"
        raise DeckError(Finding("no-cards", "there is no YAML file in that folder", hint=hint))
    texts = DeckTexts(project.deck.document.source, sources, tuple(dropped))
    deck = texts.project().deck
    found = list(deck.findings)
    if not has_errors(each for each in found if each.code != "missing-art"):
        found += ruleset_of(project, "simulate").check(deck).findings
    findings = [
        replace(
            each, hint="choose another name, or add --without and that name to try this card in its place"
        )
        if each.code == "duplicate-id"
        else each
        for each in found
        if each.place and each.place.source in sources and each.code != "missing-art"
    ]
    if has_errors(findings):
        raise DeckError(*findings)
    return texts, findings
