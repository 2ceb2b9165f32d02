"""What the rulebook shows: cards, icons and art, as display lists, so that they look as they print."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from deckforge.deck.model import Card
from deckforge.deck.printing import DEFAULT_DPI, Size
from deckforge.findings.finding import BadValue, Finding
from deckforge.layout.display.artwork import CURRENT_COLOR, Artwork, Painting
from deckforge.layout.display.color import WHITE, Color
from deckforge.layout.display.edges import edge
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Clip, Drawing, Group, Item, Picture, Shape, Stroke, leaves
from deckforge.layout.renderer import Face, Renderer
from deckforge.press.picture_needs import PictureNeed
from deckforge.press.single_cards import CardPages

_CORNER = 3.0
_CORNER_SHARE = 0.05  # of the shorter side, for small pieces
_WIDE = 1.6
MOST_PICTURED_CARDS = 150
_EDGE = Stroke(Color(0.55, 0.58, 0.74, 0.55), 0.5)
_FAN_CARDS, _FEWEST_FAN_CARDS = 5, 3
_FAN_DEGREES = 13
_FAN_RADIUS = 13.5  # in widths of a card, shared among them, so that fewer cards overlap less


@dataclass(frozen=True, eq=False)
class Illustration:
    items: tuple[Item, ...]
    size: Size
    """In millimetres."""
    is_opaque: bool = False


def drawings_pdf(
    drawings: Iterable[Illustration],
    dpi: Callable[[Illustration], float] = lambda _: DEFAULT_DPI,
    needs: Mapping[Artwork, PictureNeed] | None = None,
) -> bytes:
    """A page each. They share one document, so that they share fonts and art. `needs` replace their own."""
    pages = CardPages()
    for drawn in drawings:
        pages.painter.resources.needs.dpi = dpi(drawn)
        pages.add(pages.placed(pages.painter.paint(drawn.items), drawn.size, drawn.size), drawn.size)
    pages.painter.resources.needs.update(needs or {})
    return pages.document.finish()


class Illustrations:
    def __init__(self, renderer: Renderer, cards: Sequence[Card]) -> None:
        self.renderer, self.cards = renderer, cards
        self._library = renderer.tools.pictures
        self._art: dict[Artwork, Illustration] = {}
        self._colored_icons: dict[tuple[Artwork, Color], Illustration] = {}
        self._sizes: dict[Card, Size] = {}
        self._backs: dict[object, Illustration] = {}

    def card(self, card: Card) -> Illustration:
        """A web page rounds the corners by itself, and a picture with nothing transparent is smaller."""
        face = self.renderer.front(card)
        self._sizes[card] = face.size
        return (
            _cut(face) if face.stock.shape != "rect" else Illustration(face.items, face.size, is_opaque=True)
        )

    def size(self, card: Card) -> Size:
        return self._sizes.get(card) or self.card(card).size

    def is_wide(self, card: Card) -> bool:
        """Whether it needs the room of two cards to be read."""
        size = self.size(card)
        return size.width > _WIDE * size.height

    def cut_out(self, card: Card) -> Illustration:
        return _cut(self.renderer.front(card))

    def back(self, card: Card) -> Illustration | None:
        if not (face := self.renderer.back(card)):
            return None
        # Backs that look the same are made of the same items, and so become one picture.
        return self._backs.setdefault((face.items, face.stock), _cut(face))

    def icon(self, name: str, color: Color | None = None) -> Illustration:
        """Raises BadValue."""
        drawn = self._placed(artwork := self._library.icon(name), 10)
        if color is None:
            return drawn
        colored = Illustration((Picture(artwork, Box(0, 0, *drawn.size), color),), drawn.size)
        return self._colored_icons.setdefault((artwork, color), colored)

    def has_icon(self, name: str) -> bool:
        with suppress(BadValue):
            return bool(self._library.icon(name))
        return False

    def takes_color(self, name: str) -> bool:
        """Whether any of the icon takes the colour of its text. Raises BadValue."""
        return isinstance(artwork := self._library.icon(name), Drawing | Painting) and artwork.takes_color

    def is_one_color(self, name: str) -> bool:
        """Whether all of it does. Raises BadValue."""
        return isinstance(artwork := self._library.icon(name), Drawing) and all(
            isinstance(item, Shape) and _takes_color(item) for item, _ in leaves(artwork.items)
        )

    def art(self, path: str) -> Illustration:
        """Raises BadValue."""
        return self._placed(self._library.picture(path), 150)

    def warnings(self) -> list[Finding]:
        """About the icons and art that have been asked for by name."""
        return [warning for artwork in self._art for warning in self._library.warnings(artwork)]

    @cached_property
    def fan(self) -> Illustration:
        """A hand of cards of one layout from all over the deck, for covers."""
        cards = [card for card in self.cards if not card.piece] or self.cards
        if len(with_art := [card for card in cards if card.fields.get("art")]) >= _FAN_CARDS:
            cards = with_art
        layouts = Counter(card.fields.get("layout") for card in cards)
        if (commonest := layouts.most_common(1)[0])[1] >= _FEWEST_FAN_CARDS:
            cards = [card for card in cards if card.fields.get("layout") == commonest[0]]
        count = min(len(cards), _FAN_CARDS)
        chosen = [cards[(2 * index + 1) * len(cards) // (2 * count)] for index in range(count)]
        if len(with_art) < _FAN_CARDS:  # The few that have art lie on top.
            chosen = [*(card for card in chosen if card not in with_art), *with_art][
                -max(count, len(with_art)) :
            ]
        hand, count = [self.cut_out(card) for card in chosen], len(chosen)
        pivot = (0, _FAN_RADIUS / max(count, _FEWEST_FAN_CARDS) * max(drawn.size.width for drawn in hand))
        groups: list[Group] = []
        boxes: list[Box] = []
        for index, drawn in enumerate(hand):
            turn = Matrix.rotation((index - (count - 1) / 2) * _FAN_DEGREES, pivot)
            matrix = Matrix.shift(-drawn.size.width / 2, -drawn.size.height / 2).then(turn)
            groups.append(Group(drawn.items, matrix))
            boxes.append(matrix.box(Box(0, 0, *drawn.size)))
        return gathered(groups, boxes)[0]

    def description(self, fields: Mapping[str, object]) -> str:
        """Alt text for a card: its name, and the <title> of its art if that is an SVG."""
        title = self.title(art) if isinstance(art := fields.get("art"), str) else ""
        edition = self.renderer.deck.edition
        card = edition.phrase("The card {name}", name=fields["name"])
        return f"{card}: {title}" if title and not edition.translates else card

    def title(self, path: str) -> str:
        with suppress(BadValue):
            return self._library.picture(path).title if path.lower().endswith(".svg") else ""
        return ""

    def _placed(self, artwork: Artwork, longest_side: float) -> Illustration:
        if artwork not in self._art:
            scale = longest_side / max(artwork.width, artwork.height)
            size = Size(max(artwork.width * scale, 0.2), max(artwork.height * scale, 0.2))
            self._art[artwork] = Illustration((Picture(artwork, Box(0, 0, *size)),), size)
        return self._art[artwork]


def _takes_color(shape: Shape) -> bool:
    paints = (shape.fill, shape.stroke and shape.stroke.color)
    return all(isinstance(paint, Color) and paint.red == CURRENT_COLOR.red for paint in paints if paint)


def gathered(groups: Sequence[Group], boxes: Iterable[Box]) -> tuple[Illustration, Box]:
    """One picture, just large enough for these boxes, and the area that it covers."""
    area = Box.around([corner for box in boxes for corner in box.corners]).grown(1)
    return Illustration(
        (Group(tuple(groups), Matrix.shift(-area.x, -area.y)),), Size(area.width, area.height)
    ), area


def _cut(face: Face) -> Illustration:
    corner = min(_CORNER, _CORNER_SHARE * min(face.size))
    outline = edge(face.stock.shape, face.trim, corner)
    items = (Shape(outline, WHITE), *face.items, Shape(outline, stroke=_EDGE))
    return Illustration((Group(items, clip=Clip(outline)),), face.size)
