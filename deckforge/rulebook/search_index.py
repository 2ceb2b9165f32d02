"""What the site's search and its gallery's filters know of each rule and card."""

import json
from typing import Any

from deckforge.deck.model import Card
from deckforge.rulebook.icon_words import readable
from deckforge.rulebook.plain_words import bold_words, example_words, rule_words, run_on
from deckforge.rulebook.site_medium import SiteMedium


def search_index(medium: SiteMedium) -> bytes:
    """A script, since a page opened from a file may not fetch JSON."""
    outline = medium.book.outline
    rules = [
        {
            "title": f"{rule.number} {rule.title}",
            "address": medium.address(rule.name),
            "text": rule_words(rule, outline),
            "bold": bold_words(rule, outline),
            "example": example_words(rule, outline),
        }
        for rule in outline.named.values()
    ]
    index = {"rules": rules, "cards": [_indexed(card, medium) for card in medium.book.catalog.cards]}
    return f"window.rulebookIndex = {json.dumps(index, separators=(',', ':'))};\n".encode()


def _indexed(card: Card, medium: SiteMedium) -> dict[str, Any]:
    book, catalog = medium.book, medium.book.catalog
    texts = [*map(readable, catalog.texts(card)), *book.transcript(card).texts]
    texts += catalog.entry(card)["shown_tags"] if book.deck.edition.translates else ()
    indexed = {
        "title": book.deck.printed_name(card),
        "address": medium.card_address(card),
        "alt": book.description(card),
        "text": run_on(texts),
        "tags": catalog.filtered_by(card),
        "numbers": {name: n for name, n in catalog.numbers(card).items() if isinstance(n, int | float)},
    }
    if len(alike := catalog.alike[card]) > 1:
        indexed["like"] = alike[0].id
    return indexed | ({"wide": True} if book.pictures.is_wide(card) else {})
