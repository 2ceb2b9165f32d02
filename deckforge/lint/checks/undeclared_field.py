"""A deck declares its fields, and a card has one that is not among them.

If it looks like a misspelling of a field that the card lacks, this is an error. Otherwise it is a
warning: declare the field too.

Bad:

    fields:
      cost: {type: int, min: 0, max: 9}
      suit: {type: choice, of: [sun, moon]}
    cards:
      - name: Ace
        cots: 1

Good:

    fields:
      cost: {type: int, min: 0, max: 9}
      suit: {type: choice, of: [sun, moon]}
    cards:
      - name: Ace
        cost: 1
"""

from collections.abc import Iterator

from deckforge.deck.fields import Field
from deckforge.deck.model import STANDARD_FIELDS, Deck
from deckforge.findings.finding import Finding
from deckforge.names import closest


def check_deck(deck: Deck) -> Iterator[Finding]:
    # A ruleset refuses unknown fields as it reads. To say only who sees a field is not to list them all.
    if deck.ruleset or all(
        f.public is not None and f == Field(public=f.public) for f in deck.fields.values()
    ):
        return
    known = (*deck.fields, *STANDARD_FIELDS)
    for name in (name for name in deck.field_names if name not in known):
        meant = closest(name, known)
        for card in (card for card in deck.cards if name in card.entry):
            place, message = card.entry.key_place(name), f'"{name}" is not declared under fields:'
            if meant and meant not in card.entry:
                yield Finding("undeclared-field", message, place, f'did you mean "{meant}"?', card=card.id)
            else:
                hint = f"add it there, like {name}: {{type: text}}"
                yield Finding("undeclared-field", message, place, hint, "warning", card=card.id)
