"""The PDF/X export, for a shop whose profile has `pdfx:`."""

from pathlib import Path

from deckforge import limits
from deckforge.deck.model import Card
from deckforge.exporting.job import ExportJob, Writer
from deckforge.exporting.shops import NOTE, Order, draw_orders, write_note
from deckforge.exporting.vendor import PressNeeds, Vendor
from deckforge.files.folder import read_bytes
from deckforge.findings.finding import DeckError, Finding, reported_at, shown_path
from deckforge.layout.display.fingerprint import Fingerprinter
from deckforge.layout.display.items import Item
from deckforge.names import counted
from deckforge.press.pdfx.inks import inks_for
from deckforge.press.pdfx.inspection import faults_in
from deckforge.press.pdfx.writer import STANDARD, PressJob, press_file


def check_profile(profile: Path, ink_limit: float) -> None:
    with reported_at(None, shown_path(profile)):
        inks_for(read_bytes(profile, limits.ASSET_BYTES), ink_limit)


def shop_pdf(job: ExportJob, vendor: Vendor, needs: PressNeeds, profile: Path) -> Writer:
    check_profile(profile, needs.ink_limit)
    orders = draw_orders(job, vendor)

    def write(folder: Path) -> str:
        files = {f"cards{f'-{o.product.stock.slug}' * (len(orders) > 1)}.pdf": o for o in orders}
        for name, order in files.items():
            page = order.product.page(vendor.dpi)
            press_job = PressJob(
                job.deck.title,
                order.product.card,
                page,
                vendor.dpi,
                profile,
                needs.ink_limit,
                job.picture_dpi(vendor.dpi),
            )
            _write_order(folder / name, order, press_job, job)
        write_note(folder, job, vendor, needs.notes, files)
        cards = counted(sum(order.copies for order in orders), "card")
        checked = f"boxes, CMYK, black text, {needs.ink_limit:g}% ink and no transparency"
        return f"{cards} for {vendor.name} as {STANDARD}, checked for {checked}; see {NOTE}"

    return write


def _write_order(path: Path, order: Order, press_job: PressJob, job: ExportJob) -> None:
    fingerprinter = Fingerprinter()
    numbers: dict[str, int] = {}
    faces: list[tuple[Item, ...]] = []
    owners: list[Card] = []
    pages: list[int] = []
    for one in order.cards:
        back_then_front = []
        for items in reversed(one.sides(press_job.trim)):
            back_then_front.append(numbers.setdefault(fingerprinter.of(items), len(numbers)))
            if len(faces) < len(numbers):
                faces.append(items)
                owners.append(one.card)
        pages += back_then_front * one.card.copies
    job.findings += (_flattened(owners[index]) for index in write_checked(path, faces, pages, press_job, job))


def write_checked(
    path: Path, faces: list[tuple[Item, ...]], pages: list[int], press_job: PressJob, job: ExportJob
) -> list[int]:
    """Gives the faces in which some text became part of the picture."""
    file = press_file(faces, pages, press_job, job.progress, job.options.workers)
    path.write_bytes(file.pdf)
    if faults := faults_in(path, press_job):
        hint = "export pictures by leaving out --icc, and report this as a fault in deckforge"
        raise DeckError(*(Finding("not-pdfx", f"the file {fault}", hint=hint) for fault in faults))
    return file.flattened


def _flattened(card: Card) -> Finding:
    message = f'on "{card.name}", text lies under another layer, so it prints as a picture in four inks'
    hint = "move the text layer below the other one in the layout's list"
    return Finding("flattened-text", message, card.place_of("name"), hint, "warning", card=card.id)
