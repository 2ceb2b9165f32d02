"""What the host of a table with no rules may choose, and what its page is told."""

from collections.abc import Sequence
from typing import Any

from deckforge import limits
from deckforge.deck.model import Card, Deck
from deckforge.engine.game import Game
from deckforge.engine.hosting import VariantOption
from deckforge.findings.finding import DeckError, Finding
from deckforge.layout.renderer import Renderer
from deckforge.rules.table.default_page import DefaultPageHosting, faces_of
from deckforge.table.free.engine import FreeEngine

_HELP = (
    "This table has no rules. Agree on them aloud: nothing is enforced, and all that you do goes in the log.",
    "Tap a pile to draw, deal or shuffle. Tap a card to play, flip, turn, pass or return it.",
    "Only you see your hand, and the cards that you lay face down.",
    "Anyone can undo the last move, whoever made it.",
)


class FreeHosting(DefaultPageHosting):
    pace = 0
    time_limits = ()
    usual_seats = limits.GAME_PLAYERS
    bots = {}
    own_engine: FreeEngine

    def __init__(self, deck: Deck) -> None:
        """Raises DeckError."""
        self.cards = [card for card in deck.cards if card.copies]
        if not 0 < (count := sum(card.copies for card in self.cards)) <= limits.GAME_CARDS:
            message = f"a table takes 1 to {limits.GAME_CARDS:,} cards with their copies, not {count:,}"
            hint = "a card with copies: 0 is left out"
            raise DeckError(Finding("cannot-serve", message, deck.document.key_place("cards"), hint))
        backs, self.backs = _backs(deck, self.cards)
        self.own_engine = engine = FreeEngine(deck, self.cards, backs)
        self.ways = (VariantOption("standard", "No rules", "", 1, limits.GAME_PLAYERS),)
        self.options = engine.settings.options({"piles": engine.usual})
        self.facts = {"credit": "", "help": _HELP, "faces": faces_of(self.cards), "is_free": True}

    def stand_ins(self, game: Game[Any]) -> Sequence[str]:
        return ()


def _backs(deck: Deck, cards: Sequence[Card]) -> tuple[list[int], list[Card]]:
    """For each card the number of its back, and a card with each back. Those that look alike are one."""
    renderer = Renderer(deck)
    looks = [(face := renderer.back(card)) and (face.items, face.stock) for card in cards]
    samples = dict(zip(looks, cards, strict=True))
    numbers = {look: number for number, look in enumerate(samples)}
    return [numbers[look] for look in looks], list(samples.values())
