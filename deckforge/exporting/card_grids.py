"""Gapless grids of cards, which is how virtual tabletops take them."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from deckforge.deck.printing import Size
from deckforge.exporting.job import DEFAULT_DPI, DrawnCard
from deckforge.exporting.pictures import PictureFiles
from deckforge.layout.stock import Stock
from deckforge.press.raster import pixels_for

_COLUMNS, _ROWS = 10, 7
_LONGEST_SIDE = 4096


class CardGrid(NamedTuple):
    stock: Stock
    cards: list[DrawnCard]
    grid: tuple[int, int]
    face: Path
    back: Path
    unique_back: bool


def card_grids(
    groups: Mapping[Stock, list[DrawnCard]], pictures: PictureFiles, least_cells: int
) -> Iterator[CardGrid]:
    """Their files are numbered from 1. `least_cells` is the fewest columns, and the fewest rows."""
    parts = (
        (stock, drawn[start : start + _COLUMNS * _ROWS])
        for stock, drawn in groups.items()
        for start in range(0, len(drawn), _COLUMNS * _ROWS)
    )
    for number, (stock, cards) in enumerate(parts, 1):
        rows = max(math.ceil(len(cards) / _COLUMNS), min(math.isqrt(len(cards)), _ROWS), least_cells)
        grid = max(math.ceil(len(cards) / rows), least_cells), rows
        size, dpi = stock.size, dpi_for(stock.size, grid)
        fronts, backs = zip(
            *([pictures.page(side, size, size) for side in one.sides(size)] for one in cards), strict=True
        )
        face = pictures.add(f"faces-{number}", fronts, pixels_for(size, dpi), grid)
        if unique := len(set(backs)) > 1:
            back = pictures.add(f"backs-{number}", backs, pixels_for(size, dpi), grid)
        else:
            back = pictures.add(f"back-{number}", backs[:1], pixels_for(size, min(dpi_for(size), 2 * dpi)))
        yield CardGrid(stock, cards, grid, face, back, unique)


def dpi_for(size: Size, grid: tuple[int, int] = (1, 1)) -> float:
    """The most at which a tabletop takes a picture of so many pieces."""
    return min(
        DEFAULT_DPI, *(_LONGEST_SIDE // cells / side * 25.4 for cells, side in zip(grid, size, strict=True))
    )
