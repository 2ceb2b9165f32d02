"""The games that the project has, each opened once."""

from functools import cache

import deckforge as df
from tests import ROOT

FOLDERS = {
    "hearts": "examples/hearts",
    "crazy-eights": "examples/crazy-eights",
    "goofspiel": "examples/goofspiel",
    "duel": "examples/duel",
    "dominion": "tests/games/dominion",
    "arena": "tests/games/arena",
}


@cache
def engine_of(name):
    return df.engine_of(df.Project.open(ROOT / FOLDERS[name]))


def exchange_unseen_cards(state, seat, rng):
    """Deals again whatever cards the seat does not know, among the places that they have."""
    machine, watcher = state.watcher.machine, state.watcher
    places = [
        (location, at)
        for location, cards in enumerate(machine.zones)
        for at, card in enumerate(cards)
        if machine.numbering.zones[location] and not watcher.knowing(card) & 1 << seat
    ]
    cards = rng.sample([machine.zones[location][at] for location, at in places], len(places))
    for (location, at), card in zip(places, cards, strict=True):
        machine.zones[location][at], machine.locations[card] = card, location
