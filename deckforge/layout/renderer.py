"""Gives the front and the back of each card."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from deckforge.deck.findings import BadValue, DeckError, Finding
from deckforge.deck.model import Card, Deck
from deckforge.deck.names import fold
from deckforge.deck.printing import PrintSettings
from deckforge.deck.values import Table
from deckforge.layout.face import Face
from deckforge.layout.files import LayoutFiles
from deckforge.layout.layers.base import Studio
from deckforge.layout.low_ink import save_ink
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.prepared import PreparedLayout
from deckforge.layout.stock import Stock
from deckforge.layout.summary import Summariser
from deckforge.layout.template import Filling
from deckforge.layout.text.font_library import FontLibrary
from deckforge.layout.text.paragraphs import Typesetter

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
        try:
            fonts.own_files()
        except BadValue as fault:
            raise DeckError(fault.at(None)) from None
        pictures = PictureLibrary(deck.folder, fonts)
        self.studio = Studio({}, Typesetter(deck, fonts, pictures), pictures)
        self._numbers = {card.id: n for n, card in enumerate((c for c in deck.cards if c.copies), 1)}
        self._by_name: dict[str, PreparedLayout] = {}
        self._by_path: dict[Path, PreparedLayout] = {}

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
        try:
            return self._layout(card.fields.get(field) or default)
        except BadValue as fault:
            findings.append(fault.at(card.place_of(field)))
            return self._layout("default-back" if is_back else "default")

    def _side(self, card: Card, *, is_back: bool) -> Face:
        findings, stock, filling = list[Finding](), self.stock(card), Filling()
        layout = self.layout_of(card, findings, is_back=is_back)
        template, canvas = layout.compiled(layout.form(card, filling.problems), stock)
        if self._is_public:
            card = card.without(self.deck.private_fields)
        variables = {"card": card.fields, "set": self.numbering(card)}
        if "summary" in template.uses:
            variables["summary"] = self.summariser.summarise(card)
        painted = canvas.paint(template.fill(variables, filling))
        if problems := filling.problems + painted.problems:
            findings += (problem.on(card) for problem in problems)
        if painted.cut_off and not any(problem.code == "overflow" for problem in problems):
            findings += (problem.on(card) for problem in painted.cut_off)
        items = tuple(map(save_ink, painted.items) if self.settings.low_ink else painted.items)
        return Face(items, tuple(findings), painted.leaves, canvas.trim, canvas.safe, stock, is_back)

    @cached_property
    def summariser(self) -> Summariser:
        return Summariser(self.deck)

    def _layout(self, name: str) -> PreparedLayout:
        """Raises BadValue if there is none of that name."""
        if name not in self._by_name:
            if (path := self.files.locate(name)) not in self._by_path:
                spec = self.files.read(path)
                self._by_path[path] = PreparedLayout(
                    spec, self.deck, self.settings, self.studio, self.findings
                )
            self._by_name[name] = self._by_path[path]
        return self._by_name[name]
