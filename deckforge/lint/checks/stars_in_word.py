r"""A text has two stars inside a word, so that what is between them prints in italics, without the stars.

If they mean "times", put a backslash before each. If italics are meant, ignore this on that card. This
is a warning.

Bad:

    cards:
      - name: Crate
        text: Score width*height*depth.

Good:

    cards:
      - name: Crate
        text: Score width\*height\*depth.
"""

import re
from collections.abc import Iterator

from deckforge.deck import markup
from deckforge.deck.model import Deck
from deckforge.findings.finding import Finding

_INSIDE_A_WORD = re.compile(r"(?<=[A-Za-z])\*[A-Za-z]+\*(?=[A-Za-z])")


def check_deck(deck: Deck) -> Iterator[Finding]:
    for card in deck.cards:
        for name, text in card.entry.items():
            if type(text) is not str or "*" not in text or name in ("name", "id", "art"):
                continue
            found = _INSIDE_A_WORD.search(text)
            if found and not markup.is_literal_star(text, found.start()):
                message = f'on "{card.name}", {found[0]} prints in italics, without its stars'
                hint = "to print a star, put a backslash before it"
                yield Finding("stars-in-word", message, card.place_of(name), hint, "warning", card=card.id)
