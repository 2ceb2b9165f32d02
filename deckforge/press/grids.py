"""Finds how each size of card lies on the paper. `lint` and `build` refuse the same decks here."""

from collections.abc import Sequence
from dataclasses import replace

from deckforge.deck.model import Card
from deckforge.findings.finding import BadValue, DeckError
from deckforge.layout.renderer import Renderer
from deckforge.layout.stock import Stock
from deckforge.press.imposition import Grid, best_grid

_ROOM_TO_CUT_ROUND = 2  # mm between tokens


def grids_for(cards: Sequence[Card], renderer: Renderer) -> dict[Stock, Grid]:
    """In the order that the sizes first appear. Raises DeckError if one does not fit."""
    grids: dict[Stock, Grid] = {}
    for card in cards:
        if (stock := renderer.stock(card)) not in grids:
            grids[stock] = _grid_for(stock, card, renderer)
    return grids


def _grid_for(stock: Stock, card: Card, renderer: Renderer) -> Grid:
    settings = renderer.settings
    gap = max(settings.gap, _ROOM_TO_CUT_ROUND) if stock.round else settings.gap
    try:
        return replace(best_grid(replace(settings, card=stock.size, gap=gap)), round=stock.round)
    except BadValue as fault:
        is_usual = stock.size == settings.card
        place = renderer.deck.document.key_place("print") if is_usual else card.place_of("layout")
        raise DeckError(fault.at(place)) from None
