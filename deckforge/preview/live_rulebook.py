"""The rulebook's pages, made in memory."""

from collections.abc import Sequence

from deckforge.deck.findings import DeckError, Finding
from deckforge.project.checks import deck_findings
from deckforge.project.project import Project
from deckforge.project.rulebooks import Edition


def rulebook_pdf(project: Project) -> tuple[bytes, Sequence[Finding]]:
    findings = deck_findings(project)
    files = Edition(project, project.deck.print, findings, lambda what, done, total: None).files(["rulebook"])
    if "rulebook.pdf" not in files:  # The findings say what this computer lacks.
        raise DeckError(*findings)
    return files["rulebook.pdf"][0], findings
