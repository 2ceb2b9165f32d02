"""Gives the front and the back of each card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from deckforge.deck.findings import BadValue, DeckError, Finding
from deckforge.deck.model import Card, Deck
from deckforge.deck.names import fold
from deckforge.deck.printing import PrintSettings
from deckforge.deck.values import Table
from deckforge.layout import display, geometry
from deckforge.layout.display import Item
from deckforge.layout.files import LayoutFiles
from deckforge.layout.geometry import Box
from deckforge.layout.layers.base import Drawn, Studio
from deckforge.layout.low_ink import save_ink
from deckforge.layout.options import OptionCompiler
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.problems import Problem
from deckforge.layout.summary import Summariser
from deckforge.layout.template import Filling, Template
from deckforge.layout.text.font_library import FontLibrary
from deckforge.layout.text.paragraphs import Typesetter

NO_BACK = ("none", "false")
_VISIBLE_OVERHANG = 0.3  # mm; text's bounds allow for descenders that it may not have


@dataclass(frozen=True, slots=True)
class Face:
    items: tuple[Item, ...]
    findings: tuple[Finding, ...]
    leaves: Sequence[display.Leaf] = ()
    """What the checks look at: the items with their groups opened, as drawn in full ink."""


class Renderer:
    def __init__(self, deck: Deck, settings: PrintSettings | None = None) -> None:
        self.deck, self.settings = deck, settings or deck.print
        self.findings: list[Finding] = []
        """Faults in the layouts themselves. Grows as layouts come into use."""
        self.files = LayoutFiles(deck.folder, self.findings)
        self.trim = Box(0, 0, *self.settings.card)
        self.safe = self.trim.grown(-self.settings.safe)
        fonts = FontLibrary(deck.folder)
        try:
            fonts.own_files()
        except BadValue as fault:
            raise DeckError(fault.at(None)) from None
        pictures = PictureLibrary(deck.folder, fonts)
        boxes = {"trim": self.trim, "bleed": self.trim.grown(self.settings.bleed), "safe": self.safe}
        self.studio = Studio(boxes, Typesetter(deck, fonts, pictures), pictures)
        self._numbers = {card.id: n for n, card in enumerate((c for c in deck.cards if c.copies), 1)}
        self._paths: dict[str, Path] = {}
        self._templates: dict[Path, Template] = {}

    def front(self, card: Card) -> Face:
        return self._side(card, "layout", "front")

    def back(self, card: Card) -> Face | None:
        return None if fold(card.fields.get("back", "")) in NO_BACK else self._side(card, "back", "back")

    def blank(self) -> Face:
        """A card to write on."""
        empty = Table(self.deck.document.source)
        return self.front(Card("", "", 1, {"name": "", "layout": "blank"}, empty, empty))

    def _side(self, card: Card, field: str, default: str) -> Face:
        findings = []
        try:
            template = self._template(card.fields.get(field) or default)
        except BadValue as fault:
            findings.append(fault.at(card.place_of(field)))
            template = self._template("default" if field == "layout" else "default-back")
        variables = {
            "card": card.fields,
            "set": {"number": self._numbers.get(card.id), "total": len(self._numbers)},
        }
        if "summary" in template.uses:
            variables["summary"] = self._summariser.summarise(card)
        filling = Filling()
        drawn = Drawn([], filling.problems)
        for layer in template.fill(variables, filling):
            drawn.add(layer.draw(self.trim))
        leaves = display.leaves(drawn.items)
        if not any(problem.code == "overflow" for problem in drawn.problems):
            drawn.problems += self._cut_off_text(leaves)
        findings += (problem.on(card) for problem in drawn.problems)
        items = map(save_ink, drawn.items) if self.settings.low_ink else drawn.items
        return Face(tuple(items), tuple(findings), leaves)

    def _cut_off_text(self, leaves: list[display.Leaf]) -> Iterator[Problem]:
        for item, within in leaves:
            if not isinstance(item, display.Text) or item.origin is None:
                continue
            if not within and item.bounds.overhang(self.trim) <= 0:
                continue
            box, edges = item.bounds, []
            for group in within:
                if group.clip:
                    edges.append(("its group's clip", box.overhang(geometry.bounds(group.clip.outline))))
                box = display.on_card(box, [group])
            for edge, overhang in (*edges, ("the card's edge", box.overhang(self.trim))):
                if overhang > _VISIBLE_OVERHANG:
                    message = f"text runs {overhang:.1f} mm past {edge}, and would be cut off"
                    hint = f"move its box; the card is {self.settings.card}"
                    yield Problem("text-cut-off", message, hint, item.origin)

    @cached_property
    def _summariser(self) -> Summariser:
        return Summariser(self.deck)

    def _template(self, name: str) -> Template:
        if name not in self._paths:
            self._paths[name] = self.files.locate(name)
        if (path := self._paths[name]) not in self._templates:
            constants = {
                "game": self.deck.game,
                "rules": self.deck.rules,
                "size": {"width": self.trim.width, "height": self.trim.height, "safe": self.settings.safe},
                "low_ink": self.settings.low_ink,
            }
            variables: dict[str, tuple[str, ...]] = {"card": (), "set": (), "summary": ()}
            compiler = OptionCompiler(constants, variables, self.deck.field_names, self.findings, set())
            self._templates[path] = Template(self.files.read(path), compiler, self.studio)
        return self._templates[path]
