"""The `card` layer, which draws another card."""

from deckforge.deck.parsing.convert import one_of, to_distance, to_text
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import WHITE
from deckforge.layout.display.edges import edge
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Clip, Miniature, Shape
from deckforge.layout.layers.base import Drawn, Layer, OtherFace
from deckforge.layout.layers.placeholders import missing_picture
from deckforge.layout.problems import Problem

_CORNER = 3.0


class CardLayer(Layer):
    options = {"name": to_text, "side": one_of(("front", "back")), "radius": to_distance}
    required = "name"

    def _face(self) -> OtherFace:
        return self.tools.other_face(self.values["name"], self.values.get("side") == "back")

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        try:
            trim = self._face().trim
        except BadValue:
            return across
        return across * (trim.height / trim.width if vertical else trim.width / trim.height)

    def paint(self, box: Box, squeeze: float) -> Drawn:
        origin = self.origins["name"]
        try:
            items, trim, shape, cards = self._face()
        except BadValue as fault:
            problem = Problem.of(fault, origin)._replace(names_card=bool(origin.fields))
            return Drawn(missing_picture(box), [problem])
        if not (scale := min(box.width / trim.width, box.height / trim.height)):
            return Drawn()
        x, y = box.center
        placing = Matrix(scale, 0, 0, scale, x - trim.width * scale / 2, y - trim.height * scale / 2)
        corner = self.values["radius"] / scale if "radius" in self.values else _CORNER
        outline = edge(shape, trim, corner)
        return Drawn([Miniature((Shape(outline, WHITE), *items), placing, Clip(outline), cards=cards)])
