"""Under a ruleset, two names look alike.

They differ only in accents, punctuation, spacing or letters that other alphabets share. Players and
rules tell cards apart by name, so give one a clearly different name.

Bad:

    name: Ínter Net
    kind: technology
    points: {robo: 1}

Good:

    name: Intranet
    kind: technology
    points: {robo: 1}
"""

import unicodedata
from collections.abc import Iterator

from deckforge.deck.findings import Finding, Note
from deckforge.deck.model import Card, Deck
from deckforge.deck.names import fold

# Cyrillic and Greek letters, and digits, that pass for Latin letters.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧοι0", "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXoio"
)


def check_deck(deck: Deck) -> Iterator[Finding]:
    seen: dict[str, Card] = {}
    for card in deck.cards if deck.ruleset else ():
        first = seen.setdefault(_skeleton(card.name), card)
        if fold(first.name) != fold(card.name):
            yield Finding(
                "confusable-name",
                f'"{card.name}" is too like "{first.name}"',
                card.place_of("name"),
                "choose a name that nobody could take for the other",
                notes=(Note("the other card is here", first.place_of("name")),),
                card=card.id,
            )


def _skeleton(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).translate(_LOOK_ALIKES).casefold().replace("l", "i")
    kept = (c for c in letters if unicodedata.category(c)[0] in "LNSM" and not "\u0300" <= c <= "\u036f")
    return "".join(kept) or name
