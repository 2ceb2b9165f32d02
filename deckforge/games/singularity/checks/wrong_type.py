"""A card's `type` disagrees with its points, or its kind has no type."""

from collections.abc import Iterator

from deckforge.deck.findings import Finding
from deckforge.deck.names import listing
from deckforge.games.singularity.card_set import CardSet
from deckforge.games.singularity.cards import Kind


def check(card_set: CardSet) -> Iterator[Finding]:
    for rules in card_set.cards:
        if rules.given_types is None or rules.given_types == rules.types:
            continue
        card, right = rules.card, None
        if rules.kind is Kind.TECHNOLOGY:
            points = ", ".join(f"{track} {amount}" for track, amount in rules.points.items())
            right = rules.types[0] if len(rules.types) == 1 else f"[{', '.join(rules.types)}]"
            message = f'"{card.name}" has {points}, so its type is {listing(rules.types)}'
            hint = f"write type: {right}, or leave the line out: the highest track gives the type"
        else:
            message = f'"{card.name}" has a type, which only Technologies and Bans have'
            hint = "remove this line"
        yield Finding("wrong-type", message, card.place_of("type"), hint, card=card.id, replacement=right)
