"""The rulebook's pages, made in memory."""

from collections.abc import Sequence

from deckforge.building.rulebooks import OutputBuilder
from deckforge.findings.finding import DeckError, Finding
from deckforge.lint.checked_deck import deck_findings
from deckforge.project.project import Project


def rulebook_pdf(project: Project) -> tuple[bytes, Sequence[Finding]]:
    findings = deck_findings(project)
    files = OutputBuilder(project, project.deck.print, findings, lambda *progress: None).files(["rulebook"])
    if "rulebook.pdf" not in files:  # The findings say what this computer lacks.
        raise DeckError(*findings)
    return files["rulebook.pdf"][0], findings
