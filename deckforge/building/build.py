"""Builds a deck's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from deckforge.building.sheets import make_sheets
from deckforge.deck.model import Card
from deckforge.deck.printing import OUTPUTS, PrintSettings
from deckforge.files.atomic import Changes
from deckforge.files.scratch import tidy
from deckforge.findings.finding import Finding, has_errors, without_repeats
from deckforge.layout.renderer import Renderer
from deckforge.lint.checked_deck import deck_findings, translation_findings
from deckforge.press.calibration import calibration_sheet
from deckforge.press.images import reusing_pictures
from deckforge.press.imposition import best_grid
from deckforge.press.sheets import Progress
from deckforge.project.project import Project
from deckforge.verifying.memory_file import remembering, save_memory


@dataclass(frozen=True)
class Output:
    path: Path
    description: str
    is_new: bool = True
    """False if it was already up to date."""


@dataclass(frozen=True)
class Built:
    outputs: tuple[Output, ...]
    findings: tuple[Finding, ...]
    """Warnings, and on a draft the errors too."""


@reusing_pictures()
def build(
    project: Project,
    *,
    out: str | Path | None = None,
    settings: PrintSettings | None = None,
    cards: Sequence[Card] | None = None,
    draft: bool = False,
    calibration: bool = False,
    changed_since: str | None = None,
    booklet: bool = False,
    site_url: str = "",
    repository: str = "",
    progress: Progress = lambda what, done, total: None,
) -> Built:
    """Write the outputs, in `out` or the deck's build/. On errors, raise DeckError and write nothing.

    `settings` replaces the deck's `print:`, and its `outputs` say what to build. `cards` is a selection to
    print. A `draft` is printed despite errors, to cards-draft.pdf. With `changed_since`, a folder or a git
    revision, only what that version lacks is printed, to cards-changed.pdf. Those two build nothing else.
    `repository` is where on GitHub the site's form sends a card, unless the deck names a place itself.
    """
    folder, settings = Path(out or project.output_folder()), settings or project.deck.print
    tidy(folder)
    if project.ruleset and not draft:
        project = remembering(project, folder)
    findings = deck_findings(project)
    is_partial = cards is not None or calibration
    outputs = settings.outputs or (("sheets",) if is_partial else OUTPUTS)
    if draft or changed_since is not None:
        outputs, booklet = ("sheets",), False
    in_full = booklet or set(outputs) != {"sheets"}

    files: dict[str, tuple[bytes, str]] = {}
    if is_partial or not in_full:
        name = "cards-draft.pdf" if draft else "cards.pdf" if changed_since is None else "cards-changed.pdf"
        if changed_since is not None:
            cards = _changed(project, changed_since, settings, cards)
            if not cards and not has_errors(findings):
                return Built((), tuple(findings))
        renderer = Renderer(project.deck, settings)
        if "sheets" in outputs or calibration:
            chosen = project.deck.cards if cards is None else cards
            sheets = make_sheets(renderer, chosen, findings, draft=draft, progress=progress)
            files[name] = (sheets.pdf, sheets.description)
        if calibration:
            sheet = calibration_sheet(best_grid(renderer.settings), renderer.tools.typesetter)
            files["calibration.pdf"] = (sheet, "print it on both sides to measure back_offset")
        outputs = tuple(output for output in outputs if output != "sheets")

    described: Mapping[str, str] = {}
    is_new = True
    with Changes(folder) as changes:
        for name, (data, _) in files.items():
            changes.write(folder / name, data)
        if in_full:
            from deckforge.building.full_build import build_in_full  # Sheets need nothing of the rulebook.

            described, is_new = build_in_full(
                project,
                changes,
                settings,
                outputs,
                findings,
                booklet=booklet,
                url=site_url,
                repository=repository,
                progress=progress,
            )
        changes.commit()
    save_memory(project, folder)
    findings += translation_findings(project.deck)
    written = [Output(folder / name, about) for name, (_, about) in files.items()]
    written += (Output(folder / name, about, is_new) for name, about in described.items())
    return Built(tuple(written), without_repeats(findings))


def _changed(project: Project, old: str, settings: PrintSettings, among: Sequence[Card] | None) -> list[Card]:
    """The cards that `old`, a folder or a git revision, lacks; `copies` is the number to print."""
    from deckforge.comparing.changes import reprints
    from deckforge.comparing.revisions import earlier_version

    wanted = {card.id for card in (project.deck.cards if among is None else among)}
    with earlier_version(project, old) as earlier:
        changed = reprints(earlier.deck, project.deck, backs=settings.backs != "none")
    return [card for card in changed if card.id in wanted]
