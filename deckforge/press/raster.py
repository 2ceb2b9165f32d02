"""Turns the pages of a PDF into pixels and picture files.

Each worker imports this module, so it takes only geometry from the layout code.
"""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import pypdfium2
from PIL import Image, ImageDraw

from deckforge.layout.display.edges import hexagon
from deckforge.layout.display.geometry import Box
from deckforge.press.png import png_bytes

Pixels = tuple[int, int]

_SMOOTHING = 4


def pixels_for(size: Sequence[float], dpi: float) -> Pixels:
    width, height = (max(round(side / 25.4 * dpi + 1e-6), 1) for side in size)
    return width, height


def page_image(document: Any, index: int, pixels: Pixels, mode: str = "RGB") -> Image.Image:
    """The page, stretched by less than a pixel so that it fills exactly `pixels`.

    In RGBA it has no paper behind it. RGBX is quicker than RGB, which Pillow must copy.
    """
    page, raw = document[index], pypdfium2.raw
    kind = {"RGB": raw.FPDFBitmap_BGR, "RGBX": raw.FPDFBitmap_BGRx, "RGBA": raw.FPDFBitmap_BGRA}[mode]
    bitmap = pypdfium2.PdfBitmap.new_native(*pixels, kind, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 0 if mode == "RGBA" else 255), 0, 0, *pixels)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    image: Image.Image = bitmap.to_pil()
    bitmap.close()  # The pixels are Python's, and outlive it.
    page.close()
    return image


def save_image(image: Image.Image, file: BinaryIO, *, jpeg: bool = False, dpi: float = 300) -> None:
    if jpeg:
        image.save(file, "JPEG", quality=95, subsampling=0, dpi=(dpi, dpi))
    else:
        file.write(png_bytes(image, dpi))


class ImageFile(NamedTuple):
    """A page, or a gapless grid of pages, and the files that are to hold it."""

    pages: tuple[int, ...]
    cell: Pixels
    paths: list[Path]
    dpi: float
    grid: tuple[int, int] = (1, 1)
    """Columns and rows."""
    shape: str = "rect"
    """What lies outside it is cleared."""


def write_image(document: Any, job: ImageFile) -> None:
    image = page_image(document, job.pages[0], job.cell) if job.grid == (1, 1) else _tiled(document, job)
    first, *copies = job.paths
    jpeg = first.suffix == ".jpg"
    if job.shape != "rect" and not jpeg:
        mask = Image.new("L", (image.width * _SMOOTHING, image.height * _SMOOTHING))
        whole = Box(0, 0, mask.width - 1, mask.height - 1)
        if job.shape == "hex":
            ImageDraw.Draw(mask).polygon(hexagon(whole), fill=255)
        else:
            ImageDraw.Draw(mask).ellipse(whole, fill=255)
        image.putalpha(mask.reduce(_SMOOTHING))
    with first.open("wb") as file:
        save_image(image, file, jpeg=jpeg, dpi=job.dpi)
    for path in copies:
        shutil.copyfile(first, path)


def _tiled(document: Any, job: ImageFile) -> Image.Image:
    (columns, rows), (width, height) = job.grid, job.cell
    image = Image.new("RGB", (columns * width, rows * height), "white")
    cell_of = cache(lambda page: page_image(document, page, job.cell))
    for slot, page in enumerate(job.pages):
        image.paste(cell_of(page), (slot % columns * width, slot // columns * height))
    return image
