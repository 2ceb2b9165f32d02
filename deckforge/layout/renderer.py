"""Gives the front and the back of each card."""

import copy
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from deckforge import limits
from deckforge.deck.edition import Said
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import Table
from deckforge.deck.printing import PrintSettings
from deckforge.findings.finding import BadValue, Finding, Place, reported_at
from deckforge.layout.compile.canvas import Canvas, Painted
from deckforge.layout.compile.files import LayoutFiles
from deckforge.layout.compile.prepared import PreparedLayout
from deckforge.layout.compile.template import Filling
from deckforge.layout.display.face import Face
from deckforge.layout.display.items import Group, Item, Miniature, Text
from deckforge.layout.fonts.library import FontLibrary
from deckforge.layout.layers.base import Layer, LayerTools, OtherFace
from deckforge.layout.low_ink import save_ink
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.problems import Problem
from deckforge.layout.stock import Stock
from deckforge.layout.summary import Summariser
from deckforge.layout.text.paragraphs import Typesetter
from deckforge.names import fold
from deckforge.templating.long_text import overlong_text

__all__ = ["Face", "Renderer"]

_NO_BACK = ("none", "false")


class Renderer:
    def __init__(self, deck: Deck, settings: PrintSettings | None = None, *, public: bool = False) -> None:
        """With `public`, even the deck's own layouts are not given its private fields."""
        self.deck, self.settings, self._is_public = deck, settings or deck.print, public
        self.findings: list[Finding] = []
        """Faults in the layouts themselves. Grows as layouts come into use."""
        self.files = LayoutFiles(deck.folder, self.findings)
        fonts = FontLibrary(deck.folder)
        with reported_at(None):
            fonts.own_files()
        pictures = PictureLibrary(deck.folder, fonts)
        self.tools = LayerTools({}, Typesetter(deck, fonts, pictures), pictures, self._other_face)
        self.findings += self.tools.typesetter.styles.findings
        self._being_drawn: list[tuple[Card, bool]] = []
        self._other_faces: dict[tuple[Card, bool], OtherFace | BadValue] = {}
        numbered = (card for card in deck.cards if card.copies and not card.piece)
        self._numbers = {card.id: number for number, card in enumerate(numbered, 1)}
        self._constants: dict[str, object] = {}
        self._by_name: dict[str, PreparedLayout] = {}
        self._by_path: dict[Path, PreparedLayout] = {}

    def with_constants(self, settings: PrintSettings, **constants: object) -> "Renderer":
        """One whose layouts see these too. It shares this one's fonts, pictures and findings."""
        other = copy.copy(self)
        other.settings, other._constants, other._by_name, other._by_path = settings, constants, {}, {}
        return other

    def stock(self, card: Card) -> Stock:
        """Its front's layout decides."""
        try:
            return self._layout(card.fields.get("layout") or "front").stock(card)
        except BadValue:
            return Stock(self.settings.card)

    def numbering(self, card: Card) -> dict[str, int | None]:
        """What a layout sees as `set`."""
        return {"number": self._numbers.get(card.id), "total": len(self._numbers)}

    def front(self, card: Card) -> Face:
        return self._side(card, is_back=False)

    def has_back(self, card: Card) -> bool:
        return fold(card.fields.get("back", "")) not in _NO_BACK

    def back(self, card: Card) -> Face | None:
        return self._side(card, is_back=True) if self.has_back(card) else None

    def blank(self) -> Face:
        """A card to write on."""
        empty = Table(self.deck.document.source)
        return self.front(Card("", "", 1, {"name": "", "layout": "blank"}, empty, empty))

    def layout_of(self, card: Card, findings: list[Finding], *, is_back: bool) -> PreparedLayout:
        """The built-in one, and a finding, if the card names one that is not there."""
        field, default = ("back", "back") if is_back else ("layout", "front")
        if is_back and self.rest_of(card):
            return self._layout("continued")
        try:
            return self._layout(card.fields.get(field) or default)
        except BadValue as fault:
            findings.append(fault.at(card.place_of(field)))
            return self._layout("default-back" if is_back else "default")

    def rest_of(self, card: Card) -> str:
        """The words of its front that go on its back."""
        if "back" in card.entry or not self.layout_of(card, [], is_back=False).may_continue:
            return ""
        painted = self._paint(card, self.stock(card), [], Filling(), is_back=False)[0]
        return "\n".join(text.rest for text in _continued(painted))

    def _paint(
        self, card: Card, stock: Stock, findings: list[Finding], filling: Filling, *, is_back: bool
    ) -> tuple[Painted, Canvas, list[Layer], PreparedLayout]:
        layout = self.layout_of(card, findings, is_back=is_back)
        template, canvas = layout.compiled(layout.form(card, filling.problems), stock)
        if self._is_public:
            card = card.without(self.deck.private_fields)
        variables: dict[str, object] = {"card": card.fields, "set": self.numbering(card)}
        if "summary" in template.uses:
            variables["summary"] = self.summariser.summarise(card)
        if "continued" in template.uses:
            variables["continued"] = Said(self.rest_of(card) if is_back else "")
        layers = template.fill(variables, filling)
        return canvas.paint(layers), canvas, layers, layout

    def _side(self, card: Card, *, is_back: bool) -> Face:
        findings, stock, filling = list[Finding](), self.stock(card), Filling()
        painted, canvas, layers, layout = self._paint(card, stock, findings, filling, is_back=is_back)
        problems = filling.problems + painted.problems
        if layout.may_continue:
            problems += filter(None, (self._lost(text, card, is_back) for text in _continued(painted)))
        if painted.cut_off and not any(problem.code == "overflow" for problem in problems):
            problems += painted.cut_off
        if problems:
            findings += self._placed(problems, card, layers)
        items = tuple(map(save_ink, painted.items) if self.settings.low_ink else painted.items)
        return Face(items, tuple(findings), painted.leaves, canvas.trim, canvas.safe, stock, is_back)

    def _lost(self, text: Text, card: Card, is_back: bool) -> Problem | None:
        """What keeps the rest of this text from being printed."""
        assert text.origin
        start = f"the {text.origin.subject} does not fit"
        if is_back:
            return Problem("overflow", f"{start} on the back", "shorten it, or lower min_size", text.origin)
        if "back" in card.entry or not self.has_back(card):
            message = f"{start}, and cannot continue on a card that names its own back"
            return Problem("overflow", message, "shorten it, or delete the card's back:", text.origin)
        if self.settings.backs == "none":
            message = f"{start} and continues on the back, but backs are not printed"
            return Problem("overflow", message, "under print:, set backs: duplex", text.origin, "warning")
        return None

    def _other_face(self, name: str, is_back: bool) -> OtherFace:
        side = self.deck.card(name), is_back
        if side in self._being_drawn:
            hint = "give this layer an if: that leaves it off that card"
            raise BadValue(f'"{side[0].name}" would be drawn on itself, without end', hint)
        if side not in self._other_faces:
            self._being_drawn.append(side)
            try:
                self._other_faces[side] = self._miniature(*side)
            except BadValue as fault:
                self._other_faces[side] = fault
            finally:
                self._being_drawn.pop()
        if isinstance(found := self._other_faces[side], BadValue):
            raise found.with_traceback(None)
        return found

    def _miniature(self, card: Card, is_back: bool) -> OtherFace:
        """Without private fields, as nothing would tell the site that the outer card shows them."""
        if is_back and not self.has_back(card):
            raise BadValue(f'"{card.name}" has no back', "draw its front, or give it a back")
        message = f"more than the limit of {limits.CARDS_ON_A_CARD} cards are drawn on one another"
        if len(self._being_drawn) > limits.CARDS_ON_A_CARD:
            raise BadValue(message, "draw fewer", "limit")
        filling = Filling()
        painted, canvas, *_ = self._paint(
            card.without(self.deck.private_fields), self.stock(card), [], filling, is_back=is_back
        )
        for problem in filling.problems + painted.problems:
            # A card that has copies reports its own faults, but for those that come of being drawn here.
            if problem.severity == "error" and (not card.copies or problem.code in ("bad-value", "limit")):
                raise BadValue(problem.message, problem.hint, problem.code)
        if (cards := 1 + _cards_among(painted.items)) > limits.CARDS_ON_A_CARD:
            raise BadValue(message, "draw fewer", "limit")
        return OtherFace(tuple(painted.items), canvas.trim, canvas.shape, cards)

    def _placed(self, problems: list[Problem], card: Card, layers: list[Layer]) -> list[Finding]:
        if limited := [each for each in problems if each.code == "limit" and "characters" in each.message]:
            named = [name for each in limited for name in each.origin.fields]
            for names in (named, card.fields):
                if finding := overlong_text(self.deck, ((card, name) for name in names)):
                    return [finding]  # The rest follow from it.
        card = self.deck.as_printed(
            card, {"text", *(name for each in problems for name in each.origin.fields)}
        )
        return [
            each.on(card, list(_texts_at(each.origin.place, layers)), self.deck.game) for each in problems
        ]

    @cached_property
    def summariser(self) -> Summariser:
        return Summariser(self.deck)

    def _layout(self, name: str) -> PreparedLayout:
        """Raises BadValue if there is none of that name."""
        if name not in self._by_name:
            if (path := self.files.locate(name)) not in self._by_path:
                spec = self.files.read(path)
                self._by_path[path] = PreparedLayout(
                    spec, self.deck, self.settings, self.tools, self.findings, self._constants
                )
            self._by_name[name] = self._by_path[path]
        return self._by_name[name]


def _continued(painted: Painted) -> list[Text]:
    return [item for item, _ in painted.leaves if isinstance(item, Text) and item.rest]


def _cards_among(items: Iterable[Item]) -> int:
    groups = (item for item in items if isinstance(item, Group))
    return sum(each.cards if isinstance(each, Miniature) else _cards_among(each.items) for each in groups)


def _texts_at(place: Place, layers: list[Layer], is_inside: bool = False) -> Iterator[str]:
    """The words and paths of the layers that are written at this place, and of those inside them."""
    for layer in layers:
        if is_here := is_inside or any(origin.place is place for origin in layer.origins.values()):
            yield from (str(layer.values[key]) for key in ("value", "src") if key in layer.values)
        yield from _texts_at(place, layer.children, is_here)
