"""Pictures of the cards that lint judged."""

import io
from pathlib import Path

from deckforge.files.atomic import write_atomically
from deckforge.files.file_names import file_stems
from deckforge.layout.renderer import Renderer
from deckforge.lint.linting import Report
from deckforge.press.single_cards import card_pages, page_images

DPI = 300


def write_previews(report: Report, folder: Path) -> list[Path]:
    """One ID.png a card. A faulty card is drawn too, with its faults marked as on a draft."""
    if report.project is None:
        return []
    renderer = Renderer(report.project.deck)
    stems = file_stems(card.id for card in report.cards)
    paths = []
    for card in report.cards:
        face = renderer.front(card)
        (image,) = page_images(card_pages([face.items], face.size), DPI)
        image.save(png := io.BytesIO(), "PNG", dpi=(DPI, DPI), compress_level=1)
        paths.append(folder / f"{stems[card.id]}.png")
        write_atomically(paths[-1], png.getvalue())
    return paths
