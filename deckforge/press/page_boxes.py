"""Tells a printer where each page is to be cut."""

import io

import pikepdf

from deckforge.deck.printing import Size
from deckforge.press.painter import POINTS_PER_MM


def set_boxes(pdf: pikepdf.Pdf, trim: Size) -> None:
    """The trim lies in the middle of the page, and all the rest is bleed."""
    for page in pdf.pages:
        width, height = float(page.mediabox[2]), float(page.mediabox[3])
        x, y = (width - trim.width * POINTS_PER_MM) / 2, (height - trim.height * POINTS_PER_MM) / 2
        page.obj.TrimBox = [round(max(edge, 0), 3) for edge in (x, y, width - x, height - y)]
        page.obj.BleedBox = list(page.mediabox.as_list())


def with_boxes(data: bytes, trim: Size) -> bytes:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        set_boxes(pdf, trim)
        pdf.save(output := io.BytesIO(), deterministic_id=True)
    return output.getvalue()
