"""Writes faces as the pages of a PDF/X-1a:2003 file (ISO 15930-4)."""

import io
import math
from collections.abc import Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pikepdf

from deckforge.deck.printing import DEFAULT_DPI, Size
from deckforge.layout.display.color import Color
from deckforge.layout.display.items import Item
from deckforge.press import raster
from deckforge.press.document import number
from deckforge.press.page_boxes import set_boxes
from deckforge.press.painter import POINTS_PER_MM, Painter
from deckforge.press.pdfx.flatten import CmykPage, covered_texts, only, opaque_texts, separated, without
from deckforge.press.pdfx.inks import Inks, inks_for
from deckforge.press.resources import Resources
from deckforge.press.sheets import Progress
from deckforge.press.single_cards import CardPages
from deckforge.press.workers import for_each

STANDARD = "PDF/X-1a:2003"
PDF_VERSION = "1.4"


class PressJob(NamedTuple):
    title: str
    trim: Size
    page: Size
    dpi: float
    profile: Path
    ink_limit: float
    picture_dpi: float = DEFAULT_DPI


class PressFile(NamedTuple):
    pdf: bytes
    flattened: list[int]
    """The faces with text that lies under something else, and so became part of the picture."""


class _TextPainter(Painter):
    def __init__(self, resources: Resources, inks: Inks) -> None:
        super().__init__(resources)
        self._ink = cache(inks.for_text)

    def _color(self, color: Color, *, stroking: bool) -> str:
        # Rounded down, so that rounding cannot take the total over the limit.
        parts = " ".join(number(math.floor(part * 10_000) / 10_000, 4) for part in self._ink(color[:3]))
        return f"{parts} {'K' if stroking else 'k'} "


def press_file(
    faces: Sequence[tuple[Item, ...]],
    order: Sequence[int],
    job: PressJob,
    progress: Progress,
    workers: int | None,
) -> PressFile:
    """`order` gives each page's face."""
    inks = inks_for(job.profile.read_bytes(), job.ink_limit)
    covered = list(covered_texts(faces, job.trim))
    texts = [opaque_texts(items) - hidden for items, hidden in zip(faces, covered, strict=True)]
    pages = CardPages(job.title)
    backdrops = _backdrops([*map(tuple, map(without, faces, texts))], pages, job, progress, workers)
    painter = _TextPainter(pages.painter.resources, inks)
    contents = [
        backdrop + pages.placed(painter.paint(only(items, lifted)), job.trim, job.page)
        for backdrop, items, lifted in zip(backdrops, faces, texts, strict=True)
    ]
    for face in order:
        pages.add(contents[face], job.page)
    pdf = _declared(pages.document.finish(), job, inks)
    return PressFile(pdf, [index for index, hidden in enumerate(covered) if hidden])


def _backdrops(
    faces: Sequence[tuple[Item, ...]],
    target: CardPages,
    job: PressJob,
    progress: Progress,
    workers: int | None,
) -> list[str]:
    """For each face, the operators that fill a page of `target` with its picture."""
    source, pixels = CardPages(dpi=job.picture_dpi), raster.pixels_for(job.page, job.dpi)
    indices = [source.page_of(items, job.trim, job.page) for items in faces]
    tasks = [CmykPage(index, pixels, job.profile, job.ink_limit) for index in range(source.count)]
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": pixels[0],
        "Height": pixels[1],
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceCMYK",
        "Filter": "/FlateDecode",
    }
    names: list[str] = []
    with closing(for_each(source.document.finish(), separated, tasks, len(tasks), workers)) as results:
        for data in results:
            names.append(target.document.resource("X", partial(target.document.stream, entries, data)))
            progress("Separating inks", len(names), len(tasks))
    width, height = (number(side * POINTS_PER_MM, 4) for side in job.page)
    return [f"q {width} 0 0 {height} 0 0 cm {names[index]} Do Q\n" for index in indices]


def _declared(data: bytes, job: PressJob, inks: Inks) -> bytes:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        set_boxes(pdf, job.trim)
        intent = pikepdf.Dictionary(
            Type=pikepdf.Name.OutputIntent,
            S=pikepdf.Name.GTS_PDFX,
            OutputConditionIdentifier="Custom",
            OutputCondition=inks.description,
            Info=inks.description,
            DestOutputProfile=pdf.make_stream(inks.profile, N=4),
        )
        pdf.Root.OutputIntents = [intent]
        pdf.docinfo.GTS_PDFXVersion = STANDARD
        pdf.docinfo.Trapped = pikepdf.Name("/False")
        pdf.docinfo.Title = job.title or "Cards"
        pdf.save(output := io.BytesIO(), force_version=PDF_VERSION, deterministic_id=True)
    return output.getvalue()
