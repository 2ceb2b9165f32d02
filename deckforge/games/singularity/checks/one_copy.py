"""A Technology or an Event has more than one copy."""

from collections.abc import Iterator

from deckforge.deck.findings import Finding
from deckforge.games.singularity.card_set import CardSet
from deckforge.games.singularity.cards import Kind


def check(card_set: CardSet) -> Iterator[Finding]:
    for rules in card_set.cards:
        card = rules.card
        if rules.kind in (Kind.TECHNOLOGY, Kind.EVENT) and card.copies > 1:
            message = f'"{card.name}" has {card.copies} copies, but a Technology or Event happens only once'
            yield Finding("one-copy", message, card.place_of("copies"), "write copies: 1", card=card.id)
