"""Builds a deck's files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deckforge.deck.findings import Finding
from deckforge.deck.model import Card
from deckforge.deck.printing import PrintSettings
from deckforge.layout.renderer import Renderer
from deckforge.press.calibration import calibration_sheet
from deckforge.press.imposition import best_grid
from deckforge.press.sheets import Progress
from deckforge.project.atomic import write_atomically
from deckforge.project.checks import deck_findings
from deckforge.project.project import Project
from deckforge.project.sheets import make_sheets


@dataclass(frozen=True)
class Output:
    path: Path
    description: str


@dataclass(frozen=True)
class Built:
    outputs: tuple[Output, ...]
    findings: tuple[Finding, ...]
    """Warnings, and on a draft the errors too."""


def build(
    project: Project,
    *,
    out: Path | None = None,
    settings: PrintSettings | None = None,
    cards: Sequence[Card] | None = None,
    draft: bool = False,
    calibration: bool = False,
    progress: Progress = lambda what, done, total: None,
) -> Built:
    """Write cards.pdf, in `out` or the deck's build/. If there are errors, raise DeckError and write nothing.

    `settings` replaces the deck's `print:`, and `cards` is a selection to print. A `draft` is printed
    despite errors, to cards-draft.pdf.
    """
    folder = out or project.build_folder()
    findings = deck_findings(project)
    renderer = Renderer(project.deck, settings)
    chosen = project.deck.cards if cards is None else cards
    sheets = make_sheets(renderer, chosen, findings, draft=draft, progress=progress)
    files = {"cards-draft.pdf" if draft else "cards.pdf": (sheets.pdf, sheets.description)}
    if calibration:
        sheet = calibration_sheet(best_grid(renderer.settings), renderer.studio.typesetter)
        files["calibration.pdf"] = (sheet, "print it on both sides to measure back_offset")
    for name, (data, _) in files.items():
        write_atomically(folder / name, data)
    return Built(tuple(Output(folder / name, about) for name, (_, about) in files.items()), tuple(findings))
