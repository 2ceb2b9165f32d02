"""A two-sided sheet that measures how far a printer shifts the backs."""

from dataclasses import replace

from deckforge.deck.edition import Edition
from deckforge.layout.display.color import BLACK
from deckforge.layout.display.geometry import Box, Point
from deckforge.layout.display.items import Item, Shape, Stroke
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.press.imposition import Grid
from deckforge.press.labels import label
from deckforge.press.marks import lines
from deckforge.press.sheets import SheetDocument

_REACH = 6
_SCALE_DISTANCE = 22


def calibration_sheet(grid: Grid, typesetter: Typesetter) -> bytes:
    """Printed with no offset, so that what it shows replaces the deck's setting."""
    duplex = replace(grid, settings=replace(grid.settings, backs="duplex"))
    document = SheetDocument(duplex, "Calibration", typesetter)
    width, height = grid.page
    x, y = width / 2, height / 2
    words = Box(12, 12, width - 24, y - 50)
    on_front, on_back = _instructions(typesetter.deck.edition, grid.settings.flip)
    cross = Shape(lines([((x - 35, y), (x + 35, y)), ((x, y - 35), (x, y + 35))]), stroke=Stroke(BLACK, 0.3))
    front = [cross, *label(typesetter, on_front, words, 11, valign="top")]
    back = [
        *_scales((x, y), typesetter),
        *label(typesetter, on_back, words._replace(y=y + 40), 11, valign="top"),
    ]
    for items in (front, back):
        document.add_page(document.painter.paint(items))
    return document.finish()


def _instructions(edition: Edition, flip: str) -> tuple[str, str]:
    phrase = edition.phrase
    edge = phrase("the long edge") if flip == "long" else phrase("the short edge")
    printing = phrase(
        "Print this file on both sides, at actual size, flipping on {edge}. Then turn the sheet over.",
        edge=edge,
    )
    reading = phrase(
        "Hold this side towards you, with a light behind it. Read x and y where the lines on the front "
        "cross the two scales, and write them under **print:** in cards.yaml, as **back_offset: [x, y]**"
    )
    front, back = phrase("Calibration: front"), phrase("Calibration: back")
    return f"**{front}**\n{printing}", f"**{back}**\n{reading}"


def _scales(center: Point, typesetter: Typesetter) -> list[Item]:
    x, y = center
    top, left = y - _SCALE_DISTANCE, x - _SCALE_DISTANCE
    ticks: list[tuple[Point, Point]] = []
    items = label(typesetter, "**x**", Box(x + _REACH + 3, top, 5, 5), 11)
    items += label(typesetter, "**y**", Box(left + 1, y + _REACH + 2, 5, 5), 11)
    for half in range(-2 * _REACH, 2 * _REACH + 1):
        mm, length = half / 2, 2 if half % 2 else 4 if half % 6 else 6
        ticks += [((x + mm, top), (x + mm, top + length)), ((left, y + mm), (left + length, y + mm))]
        if half % 6 == 0:
            items += label(typesetter, f"{mm:g}", Box(x + mm - 3, top - 3.5, 6, 3), 6.5, "center")
            items += label(typesetter, f"{mm:g}", Box(left - 7, y + mm - 1.5, 6, 3), 6.5, "right")
    return [Shape(lines(ticks), stroke=Stroke(BLACK, 0.12)), *items]
