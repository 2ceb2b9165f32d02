"""A card lacks a field that `fields:` declares as required.

Give the card a value, or give all cards one under `defaults:`.

Bad:

    fields:
      cost: {type: int, required: true}
    cards:
      - name: Ace

Good:

    fields:
      cost: {type: int, required: true}
    cards:
      - name: Ace
        cost: 0
"""

from collections.abc import Iterator

from deckforge.deck.model import STANDARD_FIELDS, Deck
from deckforge.findings.finding import Finding
from deckforge.names import closest


def check_deck(deck: Deck) -> Iterator[Finding]:
    known = {*STANDARD_FIELDS, *deck.ruleset_fields, *deck.fields}
    for name in (name for name, field in deck.fields.items() if field.required):
        for card in deck.cards:
            # A misspelt key is reported as that, and not again as a missing one.
            if card.fields.get(name) in (None, "") and not closest(name, card.entry.keys() - known):
                message, hint = f'"{card.name}" has no {name}, which is required', f"add a line with {name}:"
                yield Finding("required-field", message, card.place_of(name), hint, card=card.id)
