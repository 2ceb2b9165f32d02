"""Exports a deck to one target."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deckforge.deck.model import Card
from deckforge.exporting import plain
from deckforge.exporting.folder import replacing
from deckforge.exporting.job import ExportJob, ExportOptions, Writer
from deckforge.exporting.screentop import screentop
from deckforge.exporting.shops import shop_pictures
from deckforge.exporting.tabletop import tabletop
from deckforge.exporting.vendor import VENDOR_FOLDER, read_vendor, vendor_files
from deckforge.findings.finding import DeckError, Finding, reported_at, without_repeats
from deckforge.lint.checked_deck import deck_findings, no_cards, translation_findings
from deckforge.names import fold_key, listing
from deckforge.press.sheets import Progress
from deckforge.project.project import Project

_OPTIONS = {
    "png": ("dpi", "bleed", "jpeg", "backs"),
    "pdf": ("dpi", "bleed", "backs"),
    "tts": ("jpeg", "base_url", "piles"),
    "screentop": ("jpeg",),
    "box": ("dpi", "jpeg", "icc", "paper", "low_ink", "pile", "sleeves"),
    "hand": ("dpi", "jpeg"),
    "contact-sheet": ("dpi", "jpeg"),
}
_RESERVED = ("png", "pdf", "tts")  # Any other gives way to the deck's own shop of that name.


class WrongUse(ValueError):
    """The target does not exist, or does not take an option that was given."""


@dataclass(frozen=True)
class Exported:
    folder: Path
    names: tuple[str, ...]
    description: str
    findings: tuple[Finding, ...]


def export(
    project: Project,
    target: str,
    options: ExportOptions | None = None,
    *,
    out: str | Path | None = None,
    cards: Sequence[Card] | None = None,
    progress: Progress = lambda what, done, total: None,
) -> Exported:
    """Write to `out`, or the deck's build/TARGET/. On errors, raise DeckError and change nothing."""
    deck, target = project.deck, fold_key(target).replace("_", "-")
    with reported_at(None):
        vendors = vendor_files(deck.folder)
    if target not in (targets := [*dict.fromkeys((*_OPTIONS, *vendors))]):
        hint = f"use {listing(targets, 'or')}, or describe a shop in the deck's {VENDOR_FOLDER}/ folder"
        raise WrongUse(f'there is no target "{target}"; {hint}')
    chosen = [card for card in (deck.cards if cards is None else cards) if card.copies]
    job = ExportJob(deck, chosen, options or ExportOptions(), progress, deck_findings(project))
    if not chosen:
        job.stop_on_errors()
        raise DeckError(no_cards(deck, "export"))
    folder, names = Path(out) if out else project.output_folder(target), list[str]()
    is_shop = target in vendors and target not in _RESERVED
    write = _draw_for_shop(job, target, vendors[target]) if is_shop else _draw(job, target, folder)
    job.stop_on_errors()
    with replacing(folder, target, names) as staging:
        description = write(staging)
    findings = without_repeats([*job.findings, *translation_findings(deck)])
    return Exported(folder, tuple(names), description, findings)


def _draw(job: ExportJob, target: str, folder: Path) -> Writer:
    _refuse_others(job.options, target, _OPTIONS[target])
    if target == "tts":
        return tabletop(job, folder)
    if target == "screentop":
        return screentop(job)
    if target == "box":
        from deckforge.exporting.box import box

        return box(job)
    if target in ("hand", "contact-sheet"):
        from deckforge.exporting import showing

        return showing.hand(job) if target == "hand" else showing.contact_sheet(job)
    return plain.png(job) if target == "png" else plain.pdf(job)


def _draw_for_shop(job: ExportJob, target: str, profile: Path) -> Writer:
    vendor = read_vendor(profile)
    if vendor.pdfx and job.options.icc:
        from deckforge.exporting.press_files import shop_pdf  # Slow to import.

        _refuse_others(job.options, f"{target} with --icc", ("icc",))
        return shop_pdf(job, vendor, vendor.pdfx, job.options.icc)
    _refuse_others(job.options, target, ("jpeg",))
    return shop_pictures(job, vendor)


def _refuse_others(options: ExportOptions, target: str, taken: Sequence[str]) -> None:
    for name, value in vars(options).items():
        if value is not getattr(ExportOptions, name) and name not in (*taken, "workers"):
            raise WrongUse(f"{target} does not take --{name.replace('_', '-')}")
