"""Turns the pages of a PDF into pixels, on every core.

Each worker imports this module, so it stays clear of the layout code.
"""

import multiprocessing
import os
import shutil
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import pypdfium2
from PIL import Image, ImageDraw

Job = TypeVar("Job")
Result = TypeVar("Result")
Pixels = tuple[int, int]

_PAGES_WORTH_A_WORKER = 6
_RUN_LENGTHS_ONLY = 3  # zlib's Z_RLE: five times quicker than the default, for files little larger
_SMOOTHING = 4


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pixels_for(size: Sequence[float], dpi: float) -> Pixels:
    width, height = (max(round(side / 25.4 * dpi + 1e-6), 1) for side in size)
    return width, height


def page_image(document: Any, index: int, pixels: Pixels) -> Image.Image:
    """The page, stretched by less than a pixel so that it fills exactly `pixels`."""
    page, raw = document[index], pypdfium2.raw
    bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    image: Image.Image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    page.close()
    return image


def save_image(image: Image.Image, file: Any, *, jpeg: bool = False, dpi: float = 300) -> None:
    if jpeg:
        image.save(file, "JPEG", quality=95, subsampling=0, dpi=(dpi, dpi))
    else:
        image.save(file, "PNG", compress_level=1, compress_type=_RUN_LENGTHS_ONLY, dpi=(dpi, dpi))


class ImageFile(NamedTuple):
    """A page, or a gapless grid of pages, and the files that are to hold it."""

    pages: tuple[int, ...]
    cell: Pixels
    paths: list[Path]
    dpi: float
    grid: tuple[int, int] = (1, 1)
    """Columns and rows."""
    round: bool = False
    """Whether to clear the corners."""


def write_image(document: Any, job: ImageFile) -> None:
    (columns, rows), (width, height) = job.grid, job.cell
    image = Image.new("RGB", (columns * width, rows * height), "white")
    cell_of = cache(lambda page: page_image(document, page, job.cell))
    for slot, page in enumerate(job.pages):
        image.paste(cell_of(page), (slot % columns * width, slot // columns * height))
    first, *copies = job.paths
    jpeg = first.suffix == ".jpg"
    if job.round and not jpeg:
        mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
        ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
        image.putalpha(mask.reduce(_SMOOTHING))
    save_image(image, first, jpeg=jpeg, dpi=job.dpi)
    for path in copies:
        shutil.copyfile(first, path)


def for_each(
    pdf: bytes, work: Callable[[Any, Job], Result], jobs: Sequence[Job], pages: int, most_workers: int | None
) -> Iterator[Result]:
    """`work(document, job)` for each job, in order. `pages` is how many they render in all."""
    workers = min(most_workers or cores(), len(jobs), pages // _PAGES_WORTH_A_WORKER, 61)  # Windows' limit
    if workers < 2:
        with pypdfium2.PdfDocument(pdf) as document:
            yield from (work(document, job) for job in jobs)
        return
    # Processes, since pdfium cannot be shared between threads.
    with TemporaryDirectory(prefix="deckforge-") as folder:
        (path := Path(folder, "pages.pdf")).write_bytes(pdf)
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        try:
            yield from pool.map(partial(_in_worker, path, work), jobs)
        finally:
            pool.shutdown(cancel_futures=True)


def _in_worker(path: Path, work: Callable[[Any, Job], Result], job: Job) -> Result:
    return work(_opened(path), job)


@cache
def _opened(path: Path) -> Any:
    return pypdfium2.PdfDocument(path)
