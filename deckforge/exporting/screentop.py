"""The `screentop` export: plain grids of cards, and the figures to type in with them."""

from collections.abc import Iterator
from pathlib import Path

from deckforge.deck.model import Deck
from deckforge.exporting.card_grids import CardGrid, card_grids
from deckforge.exporting.job import DEFAULT_DPI, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.exporting.shops import NOTE
from deckforge.findings.report import printable
from deckforge.names import counted

_STEPS = """\
1. In Screentop's editor, add each picture as an asset, and type in its columns and rows.
2. Make a component for each grid, with a variant for each card. Cards are counted along the rows, from 1.
3. Put as many objects of each variant on the table as the card has copies."""


def screentop(job: ExportJob) -> Writer:
    groups = {stock: job.draw(cards) for stock, cards in job.by_stock().items()}

    def write(folder: Path) -> str:
        pictures = PictureFiles(job, folder, DEFAULT_DPI, jpeg=job.options.jpeg)
        grids = list(card_grids(groups, pictures, least_cells=1))
        pictures.write()
        lines = [*_STEPS.splitlines(), *(line for grid in grids for line in _described(grid, job.deck))]
        (folder / NOTE).write_text("".join(f"{printable(line)}\n" for line in lines), encoding="utf-8")
        return f"{counted(len(job.cards), 'card')} on {counted(len(grids), 'grid')}; see {NOTE}"

    return write


def _described(grid: CardGrid, deck: Deck) -> Iterator[str]:
    cells = f"{counted(grid.grid[0], 'column')}, {counted(grid.grid[1], 'row')}"
    yield ""
    yield f"{grid.face.name}: {cells}; each is {grid.stock}"
    yield f"{grid.back.name}: {f'{cells}, in the same order' if grid.unique_back else 'the back of them all'}"
    for index, (card, _, _) in enumerate(grid.cards, 1):
        yield f"{index:4}  {deck.printed_name(card)} × {card.copies}"
