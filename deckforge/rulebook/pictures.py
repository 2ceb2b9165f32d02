"""What the rulebook shows: cards, icons and art, as display lists, so that they look as they print."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from deckforge.deck import limits
from deckforge.deck.findings import BadValue
from deckforge.deck.folder import read_bytes
from deckforge.deck.model import Card
from deckforge.deck.printing import Size
from deckforge.layout.color import Color
from deckforge.layout.display import Clip, Group, Item, Picture, Shape, Stroke
from deckforge.layout.geometry import Box, Matrix, rectangle
from deckforge.layout.pictures.model import Artwork
from deckforge.layout.renderer import Face, Renderer

_TITLE = re.compile(rb"<title\b[^<>]{0,200}>([^<]{1,500})</title>")
_CORNER = 3.0
_EDGE = Stroke(Color(0.55, 0.58, 0.74, 0.55), 0.5)
_FAN_CARDS = 5
_FAN_DEGREES = 13


@dataclass(frozen=True, eq=False)
class Drawn:
    items: tuple[Item, ...]
    size: Size
    """In millimetres."""


class Pictures:
    def __init__(self, renderer: Renderer, cards: Sequence[Card]) -> None:
        self.renderer, self.cards = renderer, cards
        self._library = renderer.studio.pictures
        self._art: dict[Artwork, Drawn] = {}
        self._titles: dict[str, str] = {}

    def card(self, card: Card) -> Drawn:
        return Drawn(self.renderer.front(card).items, self.renderer.settings.card)

    def cut_out(self, card: Card) -> Drawn:
        """With the rounded corners that a web page adds by itself."""
        return Drawn((self._cut(self.renderer.front(card)),), self.renderer.settings.card)

    def icon(self, name: str) -> Drawn:
        """Raises BadValue."""
        return self._placed(self._library.icon(name), 10)

    def art(self, path: str) -> Drawn:
        """Raises BadValue."""
        return self._placed(self._library.picture(path), 150)

    @cached_property
    def fan(self) -> Drawn:
        """A hand of cards from all over the deck, for covers."""
        cards = [card for card in self.cards if card.fields.get("art")] or self.cards
        count = min(len(cards), _FAN_CARDS)
        hand = [cards[(2 * index + 1) * len(cards) // (2 * count)] for index in range(count)]
        trim = self.renderer.trim
        pivot = (trim.width / 2, trim.height / 2 + 2.7 * trim.width)
        turns = [Matrix.rotation((index - (count - 1) / 2) * _FAN_DEGREES, pivot) for index in range(count)]
        area = Box.around(corner for turn in turns for corner in turn.box(trim).corners).grown(1)
        shift = Matrix.shift(-area.x, -area.y)
        items = (
            Group((self._cut(self.renderer.front(card)),), turn.then(shift))
            for card, turn in zip(hand, turns, strict=True)
        )
        return Drawn(tuple(items), Size(area.width, area.height))

    def description(self, fields: Mapping[str, object]) -> str:
        """Alt text for a card: its name, and the <title> of its art if that is an SVG."""
        title = self.title(art) if isinstance(art := fields.get("art"), str) else ""
        return f"The card {fields['name']}" + (f": {title}" if title else "")

    def title(self, path: str) -> str:
        if path not in self._titles:
            self._titles[path] = ""
            with suppress(BadValue):
                if path.lower().endswith(".svg"):
                    data = read_bytes(self.renderer.deck.folder.file(path, "missing-art"), limits.SVG_BYTES)
                    if match := _TITLE.search(data):
                        self._titles[path] = " ".join(
                            html.unescape(match[1].decode(errors="replace")).split()
                        )
        return self._titles[path]

    def _cut(self, face: Face) -> Group:
        outline = rectangle(self.renderer.trim, [_CORNER] * 4)
        return Group((*face.items, Shape(outline, stroke=_EDGE)), clip=Clip(outline))

    def _placed(self, artwork: Artwork, longest_side: float) -> Drawn:
        if artwork not in self._art:
            scale = longest_side / max(artwork.width, artwork.height)
            size = Size(max(artwork.width * scale, 0.2), max(artwork.height * scale, 0.2))
            self._art[artwork] = Drawn((Picture(artwork, Box(0, 0, *size)),), size)
        return self._art[artwork]
