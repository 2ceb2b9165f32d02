"""Gives the front and the back of each card."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from deckforge.deck.findings import BadValue, DeckError, Finding
from deckforge.deck.model import Card, Deck
from deckforge.deck.names import fold
from deckforge.deck.printing import PrintSettings, Size
from deckforge.deck.values import Table
from deckforge.layout.canvas import Canvas
from deckforge.layout.face import Face
from deckforge.layout.files import LayoutFiles, LayoutSpec
from deckforge.layout.geometry import Box
from deckforge.layout.layers.base import Studio
from deckforge.layout.low_ink import save_ink
from deckforge.layout.options import OptionCompiler
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.stock import Stock
from deckforge.layout.summary import Summariser
from deckforge.layout.template import Filling, Template
from deckforge.layout.text.font_library import FontLibrary
from deckforge.layout.text.paragraphs import Typesetter

__all__ = ["Face", "Renderer"]

_NO_BACK = ("none", "false")


class Renderer:
    def __init__(self, deck: Deck, settings: PrintSettings | None = None) -> None:
        self.deck, self.settings = deck, settings or deck.print
        self.findings: list[Finding] = []
        """Faults in the layouts themselves. Grows as layouts come into use."""
        self.files = LayoutFiles(deck.folder, self.findings)
        fonts = FontLibrary(deck.folder)
        try:
            fonts.own_files()
        except BadValue as fault:
            raise DeckError(fault.at(None)) from None
        pictures = PictureLibrary(deck.folder, fonts)
        self.studio = Studio(self._boxes(self.settings.card), Typesetter(deck, fonts, pictures), pictures)
        self._numbers = {card.id: n for n, card in enumerate((c for c in deck.cards if c.copies), 1)}
        self._paths: dict[str, Path] = {}
        self._specs: dict[Path, LayoutSpec] = {}
        self._stocks: dict[str, Stock] = {}
        self._templates: dict[tuple[str, Stock], tuple[Template, Canvas]] = {}

    def stock(self, card: Card) -> Stock:
        """Its front's layout decides."""
        if (name := card.fields.get("layout") or "front") not in self._stocks:
            try:
                self._stocks[name] = self._spec(name).form.stock(self.settings.card)
            except BadValue:
                self._stocks[name] = Stock(self.settings.card)
        return self._stocks[name]

    def numbering(self, card: Card) -> dict[str, int | None]:
        """What a layout sees as `set`."""
        return {"number": self._numbers.get(card.id), "total": len(self._numbers)}

    def front(self, card: Card) -> Face:
        return self._side(card, "layout", "front")

    def back(self, card: Card) -> Face | None:
        return None if fold(card.fields.get("back", "")) in _NO_BACK else self._side(card, "back", "back")

    def blank(self) -> Face:
        """A card to write on."""
        empty = Table(self.deck.document.source)
        return self.front(Card("", "", 1, {"name": "", "layout": "blank"}, empty, empty))

    def _side(self, card: Card, field: str, default: str) -> Face:
        findings, stock = [], self.stock(card)
        try:
            template, canvas = self._template(card.fields.get(field) or default, stock)
        except BadValue as fault:
            findings.append(fault.at(card.place_of(field)))
            template, canvas = self._template("default" if field == "layout" else "default-back", stock)
        variables = {"card": card.fields, "set": self.numbering(card)}
        if "summary" in template.uses:
            variables["summary"] = self._summariser.summarise(card)
        filling = Filling()
        painted = canvas.paint(template.fill(variables, filling))
        if problems := filling.problems + painted.problems:
            findings += (problem.on(card) for problem in problems)
        if painted.cut_off and not any(problem.code == "overflow" for problem in problems):
            findings += (problem.on(card) for problem in painted.cut_off)
        items = tuple(map(save_ink, painted.items) if self.settings.low_ink else painted.items)
        return Face(items, tuple(findings), painted.leaves, canvas.trim, canvas.safe, stock, field == "back")

    @cached_property
    def _summariser(self) -> Summariser:
        return Summariser(self.deck)

    def _boxes(self, size: Size) -> dict[str, Box]:
        trim = Box(0, 0, *size)
        return {
            "trim": trim,
            "bleed": trim.grown(self.settings.bleed),
            "safe": trim.grown(-self.settings.safe),
        }

    def _spec(self, name: str) -> LayoutSpec:
        if name not in self._paths:
            self._paths[name] = self.files.locate(name)
        if (path := self._paths[name]) not in self._specs:
            self._specs[path] = self.files.read(path)
        return self._specs[path]

    def _template(self, name: str, stock: Stock) -> tuple[Template, Canvas]:
        """One back may serve cards of several sizes."""
        if (name, stock) not in self._templates:
            spec = self._spec(name)
            if not spec.form.fits(stock):
                message = f"this back is {spec.form.size}, but is used on a card of {stock}"
                hint = "delete this line, so that it takes each front's size, or give that card another back"
                self.findings.append(Finding("back-size", message, spec.form.size_place, hint))
            boxes = self._boxes(size := spec.form.drawn_size(stock))
            constants = {
                "game": self.deck.game,
                "rules": self.deck.rules,
                "size": {**size._asdict(), "safe": self.settings.safe, "round": stock.round},
                "low_ink": self.settings.low_ink,
            }
            variables: dict[str, tuple[str, ...]] = {"card": (), "set": (), "summary": ()}
            compiler = OptionCompiler(constants, variables, self.deck.field_names, self.findings, set())
            template = Template(spec, compiler, replace(self.studio, named_boxes=boxes))
            self._templates[name, stock] = (
                template,
                Canvas(boxes["trim"], boxes["safe"], is_round=stock.round),
            )
        return self._templates[name, stock]
