"""What every kind of layer is and has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from deckforge.deck.parsing.convert import Converter, number_between, to_bool, to_distance
from deckforge.findings.finding import Place
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix
from deckforge.layout.display.items import Group, Item
from deckforge.layout.display.shadows import shadow_of
from deckforge.layout.layers import measures
from deckforge.layout.layers.effects import EFFECT_OPTIONS, mirror
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.problems import Origin, Problem
from deckforge.layout.text.paragraphs import Typesetter

COMMON_OPTIONS: dict[str, Converter[Any]] = {
    "box": measures.to_box,
    "inset": measures.to_sides,
    "rotate": measures.to_angle,
    "opacity": measures.to_share,
    "width": measures.to_measure,
    "height": measures.to_measure,
    "min_width": to_distance,
    "min_height": to_distance,
    "grow": number_between(0, 1000),
    "optional": to_bool,
    **EFFECT_OPTIONS,
}
_FRAMES_REMEMBERED = 64
_HAS_NO_EFFECT = frozenset(EFFECT_OPTIONS).isdisjoint


class OtherFace(NamedTuple):
    items: tuple[Item, ...]
    trim: Box
    shape: str
    cards: int
    """Itself, and those that are drawn on it."""


@dataclass(frozen=True)
class LayerTools:
    """What layers draw with."""

    named_boxes: Mapping[str, Box]
    typesetter: Typesetter
    pictures: PictureLibrary
    other_face: Callable[[str, bool], OtherFace]
    """From a card's name, and whether its back is wanted. Raises BadValue."""


@dataclass(slots=True)
class Drawn:
    items: list[Item] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def add(self, other: Drawn) -> None:
        self.items += other.items
        self.problems += other.problems


class Layer(ABC):
    """A layer with the values that it has on some card. Cards that give it the same values share it."""

    options: ClassVar[Mapping[str, Converter[Any]]]
    required: ClassVar[str | None] = None
    """The option without which there is nothing to draw."""
    holds_layers: ClassVar[bool] = False

    def __init__(
        self, values: dict[str, Any], origins: Mapping[str, Origin], children: list[Layer], tools: LayerTools
    ) -> None:
        self.values, self.origins, self.children, self.tools = values, origins, children, tools
        self._drawn: dict[tuple[Box, float], Drawn] = {}

    @classmethod
    def settled(cls, values: dict[str, Any], tools: LayerTools) -> dict[str, Any]:
        """Its values, with any that follow from the others."""
        return values

    @property
    def place(self) -> Place:
        return self.origins[""].place

    @property
    def may_be_cut(self) -> bool:
        """Whether a crowded row or column may give it less room than it needs."""
        return self.values.get("overflow") == "ellipsis" or bool(self.values.get("continues"))

    @abstractmethod
    def paint(self, box: Box, squeeze: float) -> Drawn:
        """`squeeze`, from 0 to 1, is how far a crowded row or column asks text to shrink."""

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        """The room that it wants along a row or column that is `across` wide. By default it is square."""
        return across

    def natural_length(self, vertical: bool, across: float, squeeze: float) -> float:
        top, right, bottom, left = self.values.get("inset", (0, 0, 0, 0))
        along, beside = (top + bottom, left + right) if vertical else (left + right, top + bottom)
        return float(along) + self.content_length(vertical, max(across - beside, 0), squeeze)

    def draw(self, frame: Box, squeeze: float = 0) -> Drawn:
        """In `frame`: the trim, the enclosing group, or a place in a row or column."""
        if (drawn := self._drawn.get((frame, squeeze))) is None:
            box = self._box_in(frame)
            drawn = self.paint(box, squeeze)
            if not _HAS_NO_EFFECT(self.values):
                drawn = Drawn(self._with_effects(drawn.items, box), drawn.problems)
            angle, opacity = self.values.get("rotate", 0), self.values.get("opacity", 1)
            if angle or opacity < 1:
                matrix = Matrix.rotation(angle, box.center) if angle else IDENTITY
                drawn = Drawn([Group(tuple(drawn.items), matrix, opacity=opacity)], drawn.problems)
            if len(self._drawn) < _FRAMES_REMEMBERED:
                self._drawn[frame, squeeze] = drawn
        return drawn

    def _with_effects(self, items: list[Item], box: Box) -> list[Item]:
        if self.values.get("flip", "none") != "none":
            items = [Group(tuple(items), mirror(self.values["flip"], box))]
        # The layer is turned afterwards, but the light still comes from the card's top left.
        unturned, behind = Matrix.rotation(-self.values.get("rotate", 0)), list[Item]()
        bleed = self.tools.named_boxes["bleed"]
        visible = bleed.grown(max(bleed.width, bleed.height) / 2)
        for cast in filter(None, map(self.values.get, ("shadow", "glow"))):
            behind += shadow_of(items, cast._replace(offset=unturned.point(*cast.offset)), visible)
        return behind + items

    def _box_in(self, frame: Box) -> Box:
        box = self.values.get("box")
        if isinstance(box, str):
            frame = self.tools.named_boxes[box]
        elif box:
            frame = measures.box_in(frame, box)
        return frame.inset(*self.values["inset"]) if "inset" in self.values else frame
