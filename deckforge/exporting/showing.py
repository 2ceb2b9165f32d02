"""The `hand` and `contact-sheet` exports: pictures to show a game with."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.printing import Size
from deckforge.deck.selection import spread
from deckforge.exporting.job import DrawnCard, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.layout.display.color import WHITE, Color
from deckforge.layout.display.edges import edge
from deckforge.layout.display.geometry import Box, Matrix, rectangle
from deckforge.layout.display.items import Clip, Group, Item, Shape, Stroke, Text
from deckforge.layout.renderer import Face, Renderer
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.names import counted
from deckforge.press.labels import label
from deckforge.press.raster import pixels_for, save_image
from deckforge.press.shadows import SHADOW_REACH, with_shadows
from deckforge.press.single_cards import CardPages

_HAND_DPI, _CONTACT_DPI = 200, 120
_HAND, _LARGEST_HAND = 5, 12
_STEP_DEGREES, _WIDEST_DEGREES = 12, 80
_RADIUS = 2.9  # in widths of a card, from its middle to the wrist
_PER_SHEET = 100
_SHEET_SHAPE = 1.5  # width to height
_GAP, _MARGIN, _CAPTION, _HEADING = 5, 12, 8, 20
_PAPER = Color(0.96, 0.955, 0.94)
_EDGE = Stroke(Color(0, 0, 0, 0.25), 0.3)


def hand(job: ExportJob) -> Writer:
    cards = job.cards
    is_chosen = len(cards) < sum(card.copies > 0 for card in job.deck.cards)
    if not is_chosen or len(cards) > _LARGEST_HAND:
        cards = spread([card for card in cards if not card.piece] or cards, _HAND)
    faces = [one.front for one in job.draw(cards, backs=False)]
    step = min(_STEP_DEGREES, _WIDEST_DEGREES / max(len(faces) - 1, 1))
    wrist = (0, _RADIUS * max(face.size.width for face in faces))
    turns = [
        Matrix.shift(-face.size.width / 2, -face.size.height / 2).then(
            Matrix.rotation((index - (len(faces) - 1) / 2) * step, wrist)
        )
        for index, face in enumerate(faces)
    ]
    corners = (turn.point(*at) for face, turn in zip(faces, turns, strict=True) for at in face.trim.corners)
    area, dpi = Box.around(corners).grown(SHADOW_REACH), job.options.dpi or _HAND_DPI
    size = Size(area.width, area.height)
    job.limit_pictures(len(faces), pixels_for(size, dpi))

    def write(folder: Path) -> str:
        pages = CardPages(dpi=job.picture_dpi(dpi))
        for face, turn in zip(faces, turns, strict=True):
            placed = _cut_out(face, turn.then(Matrix.shift(-area.x, -area.y)))
            pages.add(pages.placed(pages.painter.paint([placed]), size, size), size)
        jpeg = job.options.jpeg
        name = "hand.jpg" if jpeg else "hand.png"
        with (folder / name).open("wb") as file:
            save_image(with_shadows(pages.document.finish(), dpi, on_white=jpeg), file, jpeg=jpeg, dpi=dpi)
        return f"{name}, a fan of {counted(len(faces), 'card')}; choose others with --cards"

    return write


def contact_sheet(job: ExportJob) -> Writer:
    drawn, dpi = job.draw(job.cards, backs=False), job.options.dpi or _CONTACT_DPI
    sizes = [one.front.size for one in drawn if not one.card.piece] or [one.front.size for one in drawn]
    cell = max(dict.fromkeys(sizes), key=sizes.count)
    each = math.ceil(len(drawn) / math.ceil(len(drawn) / _PER_SHEET))
    parts = [drawn[start : start + each] for start in range(0, len(drawn), each)]
    columns = min(math.ceil(math.sqrt(each * _SHEET_SHAPE * cell.height / cell.width)), each)
    columns = math.ceil(each / math.ceil(each / columns))  # The fewest that need no more rows.
    job.limit_pictures(len(parts), pixels_for(_sheet_size(each, columns, cell), dpi))
    typesetter, edition = Renderer(job.deck).tools.typesetter, job.deck.edition
    name = edition.say(job.deck.title) or edition.counted(
        len(drawn), "{n} {noun}", "{n} {noun}s", noun="card"
    )

    def write(folder: Path) -> str:
        pictures = PictureFiles(job, folder, dpi, jpeg=job.options.jpeg)
        for number, part in enumerate(parts, 1):
            size, suffix = _sheet_size(len(part), columns, cell), f"-{number}" if len(parts) > 1 else ""
            heading = Box(_MARGIN, _MARGIN, size.width - 2 * _MARGIN, _HEADING - _GAP)
            title = f"**{name}**" + (f"  {number}/{len(parts)}" if suffix else "")
            items = [
                Shape(rectangle(Box(0, 0, *size).grown(1)), _PAPER),
                *_one_line(title, heading, 34, typesetter, "left"),
                *_cells(part, columns, cell, typesetter),
            ]
            pictures.add(f"contact-sheet{suffix}", [pictures.page(items, size, size)], pixels_for(size, dpi))
        pictures.write()
        return f"{counted(len(drawn), 'card')} on {counted(len(parts), 'picture')}"

    return write


def _sheet_size(count: int, columns: int, cell: Size) -> Size:
    height = _HEADING + math.ceil(count / columns) * (cell.height + _CAPTION + _GAP)
    return Size(columns * (cell.width + _GAP) - _GAP + 2 * _MARGIN, height - _GAP + 2 * _MARGIN)


def _cells(drawn: Sequence[DrawnCard], columns: int, cell: Size, typesetter: Typesetter) -> Iterator[Item]:
    """A piece that is larger than its cell is shrunk."""
    for index, (card, face, _) in enumerate(drawn):
        row, column = divmod(index, columns)
        x = _MARGIN + column * (cell.width + _GAP)
        y = _MARGIN + _HEADING + row * (cell.height + _CAPTION + _GAP)
        scale = min(cell.width / face.size.width, cell.height / face.size.height, 1)
        across, down = (
            (cell.width - scale * face.size.width) / 2,
            (cell.height - scale * face.size.height) / 2,
        )
        yield _cut_out(face, Matrix(scale, 0, 0, scale, x + across, y + down))
        caption = markup.escape(typesetter.deck.printed_name(card)) + (
            f"  **×{card.copies}**" if card.copies > 1 else ""
        )
        yield from _one_line(caption, Box(x, y + cell.height, cell.width, _CAPTION), 11, typesetter, "center")


def _one_line(text: str, box: Box, size: float, typesetter: Typesetter, align: str) -> list[Item]:
    """As large as fits, up to `size`."""
    room = Box(0, 0, limits.LENGTH_MM, box.height)
    wide = max(
        (each.bounds.right for each in label(typesetter, text, room, size) if isinstance(each, Text)),
        default=1,
    )
    return label(typesetter, text, box, size * min(0.95 * box.width / wide, 1), align)


def _cut_out(face: Face, matrix: Matrix) -> Group:
    outline = edge(face.stock.shape, face.trim, min(3, min(face.size) / 20))
    return Group((Shape(outline, WHITE), *face.items, Shape(outline, stroke=_EDGE)), matrix, Clip(outline))
