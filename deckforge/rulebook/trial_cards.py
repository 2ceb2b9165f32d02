"""Draws made-up cards, to learn what a suggested one must be like for the layout to print it."""

from bisect import bisect
from typing import Any

from deckforge.deck.edition import Said
from deckforge.deck.model import Card
from deckforge.layout.renderer import Renderer

_PROSE = "Every player takes two cards from the deck, and then shows one of them. " * 30
_NAME = "Great Northern Harbour Market Watchman " * 3
_LENGTHS = sorted({round(4 * 1.12**step) for step in range(55)})
_MARGIN = 0.9  # Other words of the same length may be wider.
_WORDS = ("text", "flavor", "rule", "styled_rule")


class TrialCards:
    def __init__(self, renderer: Renderer, model: Card) -> None:
        self._renderer = renderer
        self._bare = model.with_fields(**{name: "" for name in _WORDS if name in model.fields})
        self._usual = self._faults(self._bare)

    def needs(self, name: str) -> bool:
        return not self._prints(self._bare.without([name]))

    def takes(self, **fields: Any) -> bool:
        # Words that are already said are not asked of a translator.
        said = {name: Said(value) if isinstance(value, str) else value for name, value in fields.items()}
        return self._prints(self._bare.with_fields(**said))

    def room(self, name: str) -> int:
        """About how many characters of this field fit on a card with no other text. 0 for no limit."""
        filler = _NAME if name == "name" else _PROSE
        lengths = [length for length in _LENGTHS if length <= len(filler)]
        fitting = bisect(lengths, False, key=lambda length: not self.takes(**{name: filler[:length]}))
        return round(lengths[fitting - 1] * _MARGIN) if 0 < fitting < len(lengths) else 0

    def share_a_box(self, room: dict[str, int]) -> bool:
        """Whether fields that each fit alone crowd one another out."""
        return not self.takes(**{name: _PROSE[:length] for name, length in room.items()})

    def _prints(self, card: Card) -> bool:
        return self._faults(card) <= self._usual

    def _faults(self, card: Card) -> int:
        return sum(finding.severity == "error" for finding in self._renderer.front(card).findings)
