"""The words on a card's faces that none of its fields holds, as on a summary of the rules."""

from itertools import groupby
from typing import NamedTuple

from deckforge.deck import markup
from deckforge.deck.model import Card
from deckforge.layout.display.face import Face
from deckforge.layout.display.items import Text
from deckforge.layout.renderer import Renderer
from deckforge.layout.text.arcs import ArcLetter
from deckforge.layout.text.hyphens import SOFT_HYPHEN
from deckforge.names import fold
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.pictures import MOST_PICTURED_CARDS

_FEWEST_WORDS = 15  # Fewer are only labels.


class Transcript(NamedTuple):
    texts: list[str]
    has_two_faces: bool
    """Whether its back says something of its own."""


def transcript(card: Card, catalog: Catalog, renderer: Renderer) -> Transcript:
    """A large deck's backs are not drawn to find out."""
    front, behind = _texts_on(renderer.front(card)), []
    if "back" in card.fields and len(catalog.cards) <= MOST_PICTURED_CARDS and (back := renderer.back(card)):
        usual = set(map(fold, (catalog.deck.title, *front)))
        behind = [text for text in _texts_on(back) if fold(text) not in usual]
    known = _run_together(
        " ".join([catalog.deck.printed_name(card), *map(markup.plain, catalog.texts(card))])
    )
    own = [text for text in dict.fromkeys(front + behind) if _run_together(text) not in known]
    words = sum(word[0].isalpha() for text in own for word in text.split())
    return Transcript(own if words >= _FEWEST_WORDS else [], bool(behind))


def _run_together(text: str) -> str:
    """Lines may have been broken anywhere."""
    return fold(text).replace(" ", "").replace("-", "").replace(SOFT_HYPHEN, "")


def _texts_on(face: Face) -> list[str]:
    def read(text: Text) -> str:
        lines = (runs for _, runs in groupby(text.runs, lambda run: run.y))
        return " ".join("".join(part.text for run in runs for part in run.parts) for runs in lines)

    found: list[str] = []
    for kind, texts in groupby((item for item, _ in face.leaves if isinstance(item, Text)), type):
        parts = list(map(read, texts))
        found += ["".join(parts)] if kind is ArcLetter else parts
    return [words.strip() for words in found if words.strip()]
