"""Under a ruleset, two names look alike.

They differ only in accents, punctuation, spacing or letters that look alike. Players and
rules tell cards apart by name, so give one a clearly different name. This is a warning, unless a word
hides a letter of another alphabet and nobody could see the difference.

Bad:

    name: Ínter Net
    kind: technology
    points: {robo: 1}

Good:

    name: Intranet
    kind: technology
    points: {robo: 1}
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from deckforge.deck.model import Card, Deck
from deckforge.findings.finding import Finding, Note
from deckforge.names import fold

# The entries for ASCII in Unicode's confusables data, which takes a tenth of a second to load.
_ASCII = str.maketrans({"0": "O", "1": "l", "I": "l", "m": "rn"})


def check_deck(deck: Deck) -> Iterator[Finding]:
    seen: dict[str, Card] = {}
    for card in deck.cards if deck.ruleset else ():
        # As typed, "I" is like "l"; in any case, it is "i". That does not make "i" like "l".
        earlier = [seen.setdefault(_skeleton(name), card) for name in (card.name, card.name.casefold())]
        if first := next((each for each in earlier if fold(each.name) != fold(card.name)), None):
            yield Finding(
                "confusable-name",
                f'"{card.name}" is too like "{first.name}"',
                card.place_of("name"),
                "choose a name that nobody could take for the other",
                "error" if _is_disguised(card.name, first.name) else "warning",
                notes=(Note("the other card is here", first.place_of("name")),),
                card=card.id,
            )


def _skeleton(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    kept = (c for c in letters if unicodedata.category(c)[0] in "LNSM" and not "\u0300" <= c <= "\u036f")
    return "".join(map(_usual_form, kept)).translate(_ASCII).casefold() or name


@cache
def _usual_form(letter: str) -> str:
    """The same for all letters that look alike."""
    if letter.isascii():
        return letter
    from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

    return str(min([letter, *(each["c"] for each in confusables_data.get(letter, ()))]))


def _is_disguised(name: str, other: str) -> bool:
    """Whether they differ only in words that have Cyrillic or Greek letters among Latin ones."""
    words, others = re.findall(r"\w+", name), re.findall(r"\w+", other)
    differing = [pair for pair in zip(words, others, strict=False) if fold(pair[0]) != fold(pair[1])]
    mixed = [any(map(_mixes_alphabets, pair)) for pair in differing]
    return len(words) == len(others) and any(mixed) and all(mixed)


def _mixes_alphabets(word: str) -> bool:
    alphabets = {unicodedata.name(c, "").partition(" ")[0] for c in word}
    return "LATIN" in alphabets and not alphabets.isdisjoint(("CYRILLIC", "GREEK"))
