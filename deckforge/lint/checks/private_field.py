"""A field is declared `public: false`, but something else would show it.

A card's `name`, `id` and `copies` are always published, and the rules and games on the site show what
a ruleset's field does. `build` also warns where a chapter or the deck's theme names a private field,
which then prints as nothing, and where the deck's layout reads one: `cards.pdf` and exports have it,
and the site and the rulebook draw the card without it. This is a warning.

Bad:

    fields:
      name: {public: false}
    cards:
      - name: Mole (cut this one?)

Good:

    fields:
      notes: {public: false}
    cards:
      - name: Mole
        notes: Cut this one?
"""

from collections.abc import Iterator

from deckforge.deck.model import Deck
from deckforge.findings.finding import Finding


def check_deck(deck: Deck) -> Iterator[Finding]:
    for name in (name for name, field in deck.fields.items() if field.public is False):
        if name not in deck.private_fields:
            message = f"{name} is always published, whatever is declared here"
        elif name in deck.ruleset_fields:
            message = f"{name} is left off the site, but the ruleset's rules and games there still reveal it"
        else:
            continue
        hint = "remove public: false, and keep what is secret in a field of your own"
        yield Finding("private-field", message, deck.declaration_place(name), hint, "warning")
