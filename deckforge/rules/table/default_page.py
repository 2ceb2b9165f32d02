"""What all tables on the default page share. The page is deckforge's own: a deck gives it only data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from deckforge.deck import markup
from deckforge.deck.model import Card
from deckforge.engine.game import View
from deckforge.engine.hosting import Hosting


class DefaultPageHosting(Hosting):
    page = Path(__file__).with_name("page")
    aliases = ()
    story_length = 60
    fonts = {"text": ("Jost", 400), "bold": ("Jost", 600), "display": ("Jost", 600)}
    art = {}

    def scene(self, view: View[Any]) -> dict[str, Any]:
        return view.as_json()

    def is_talk(self, move: Any) -> bool:
        return False


def faces_of(cards: Sequence[Card]) -> list[dict[str, Any]]:
    """In words, for a screen reader and for small print."""
    return [{"name": card.name, "text": markup.plain(str(card.fields.get("text") or ""))} for card in cards]
