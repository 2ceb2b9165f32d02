"""Finds the text that is too long, where a layout or the theme has met a limit because of it."""

from collections.abc import Iterable

from deckforge import limits
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import Finding


def overlong_text(deck: Deck, fields: Iterable[tuple[Card, str]]) -> Finding | None:
    """For the longest of these fields if it is over the limit, and else for a text under `game:` that is."""
    lengths = {(card, name): len(spelling(card.fields.get(name))) for card, name in fields}
    if (longest := max(lengths.values(), default=0)) > limits.TEXT_CHARACTERS:
        card, name = max(lengths, key=lengths.__getitem__)
        subject = "a card's name" if name == "name" else f'on "{card.name}", {name}'
        return Finding("limit", _over(subject, longest), card.place_of(name), "shorten it", card=card.id)
    for name, value in deck.game.items():
        if isinstance(value, str) and len(value) > limits.TEXT_CHARACTERS:
            return Finding(
                "limit", _over(f"the game's {name}", len(value)), deck.game.place_of(name), "shorten it"
            )
    return None


def _over(subject: str, length: int) -> str:
    return f"{subject} has {length:,} characters, which is over the limit of {limits.TEXT_CHARACTERS:,}"
