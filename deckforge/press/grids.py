"""Finds how each size of card lies on the paper. `lint` and `build` refuse the same decks here."""

from collections.abc import Sequence
from dataclasses import replace

from deckforge.deck.model import Card
from deckforge.deck.printing import PrintSettings
from deckforge.findings.finding import BadValue, DeckError
from deckforge.layout.renderer import Renderer
from deckforge.layout.stock import Stock
from deckforge.press.imposition import Grid, best_grid
from deckforge.press.tiling import Tiling, best_tiling

_ROOM_TO_CUT_ROUND = 2  # mm between tokens


def grids_for(
    cards: Sequence[Card], renderer: Renderer, settings: PrintSettings | None = None
) -> dict[Stock, Grid | Tiling]:
    """In the order that the sizes first appear. Raises DeckError if one does not fit."""
    grids: dict[Stock, Grid | Tiling] = {}
    settings = settings or renderer.settings
    for card in cards:
        if (stock := renderer.stock(card)) not in grids:
            is_usual = stock.size == settings.card and card.piece != "mat"
            try:
                grids[stock] = grid_for(stock, settings, may_tile=not is_usual)
            except BadValue as fault:
                place = renderer.deck.document.key_place("print") if is_usual else card.place_of("layout")
                raise DeckError(fault.at(place)) from None
    return grids


def grid_for(stock: Stock, settings: PrintSettings, *, may_tile: bool) -> Grid | Tiling:
    """Raises BadValue. The deck's usual card is not tiled: if it is too large, its unit is probably wrong."""
    gap = settings.gap if stock.shape == "rect" else max(settings.gap, _ROOM_TO_CUT_ROUND)
    try:
        return replace(best_grid(replace(settings, card=stock.size, gap=gap)), shape=stock.shape)
    except BadValue:
        if not may_tile:
            raise
    return best_tiling(stock.size, settings)
