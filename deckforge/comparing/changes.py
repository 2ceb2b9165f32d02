"""Which cards must be printed again since an earlier version of the deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck.model import Card, Deck
from deckforge.deck.printing import PrintSettings
from deckforge.layout.display.fingerprint import Fingerprinter
from deckforge.layout.renderer import Renderer


def reprints(old: Deck, new: Deck, *, backs: bool) -> list[Card]:
    """Goes by looks alone, so a field that no layout shows, or a new id, costs no paper."""
    in_hand: Counter[tuple[str, ...]] = Counter()
    for card, look in _fingerprints(old, backs):
        in_hand[look] += card.copies
    needed = []
    for card, look in _fingerprints(new, backs):
        reused = min(in_hand[look], card.copies)
        in_hand[look] -= reused
        if missing := card.copies - reused:
            needed.append(replace(card, copies=missing))
    return needed


class _UnnumberedRenderer(Renderer):
    """One new card renumbers the whole set, which is no reason to print it all again."""

    def numbering(self, card: Card) -> dict[str, int | None]:
        return {"number": 1, "total": 1}


def _fingerprints(deck: Deck, backs: bool) -> Iterator[tuple[Card, tuple[str, ...]]]:
    renderer = _UnnumberedRenderer(deck, replace(deck.print, bleed=PrintSettings.bleed, low_ink=False))
    fingerprinter = Fingerprinter()
    for card in deck.cards:
        if card.copies:
            faces = (renderer.front(card), renderer.back(card) if backs else None)
            yield card, tuple(fingerprinter.of(face.items, face.trim, face.stock) for face in faces if face)
