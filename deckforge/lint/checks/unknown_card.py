"""A text refers to a [[Card Name]] that is not in the deck.

Capitals, accents' encoding and curly quotes do not matter; the letters do.

Bad:

    cards:
      - name: Mole
      - name: Cat
        rulings: ["It cannot catch a [[Moel]]."]

Good:

    cards:
      - name: Mole
      - name: Cat
        rulings: ["It cannot catch a [[Mole]]."]
"""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck import markup
from deckforge.deck.model import Deck
from deckforge.findings.finding import BadValue, Finding


def check_deck(deck: Deck) -> Iterator[Finding]:
    """Rulings are not drawn on the card, so drawing it does not check them."""
    for card in deck.cards:
        for span in (span for ruling in card.fields.get("rulings", ()) for span in markup.parse(ruling)):
            try:
                if span.kind == "card":
                    deck.card(span.text)
            except BadValue as fault:
                yield replace(fault.at(card.place_of("rulings")), card=card.id)
