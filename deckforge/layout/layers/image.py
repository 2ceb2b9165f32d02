"""The `image` layer."""

from pathlib import PurePosixPath
from typing import Any

from deckforge.deck.parsing.convert import number_between, one_of, to_text
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import BLACK, to_color
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Clip, Group, Picture
from deckforge.layout.layers import measures
from deckforge.layout.layers.base import Drawn, Layer
from deckforge.layout.layers.placeholders import missing_picture
from deckforge.layout.layers.shapes import CLIP_OPTIONS, outline_for
from deckforge.layout.problems import Problem
from deckforge.layout.text.badges import to_missing

_LARGEST_BADGE = 13
_NAMED_FOCUS = {
    "center": (0.5, 0.5),
    "top": (0.5, 0),
    "bottom": (0.5, 1),
    "left": (0, 0.5),
    "right": (1, 0.5),
}


def to_focus(value: Any) -> tuple[float, float]:
    if isinstance(value, str) and "," not in value:
        return _NAMED_FOCUS[one_of(_NAMED_FOCUS, centre="center")(value)]
    x, y = measures.several(value, [2], "two shares, across and down", "[50%, 20%]")
    return measures.to_share(x), measures.to_share(y)


class ImageLayer(Layer):
    options = {
        "src": to_text,
        "fit": one_of(("cover", "contain", "stretch")),
        "focus": to_focus,
        "zoom": number_between(0.01, 100),
        "color": to_color,
        "missing": to_missing,
        **CLIP_OPTIONS,
    }
    required = "src"

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        try:
            aspect = self.tools.pictures.picture(self.values["src"]).aspect
        except BadValue:
            return across
        return across / aspect if vertical else across * aspect

    def paint(self, box: Box, squeeze: float) -> Drawn:
        values, origin = self.values, self.origins["src"]
        try:
            artwork = self.tools.pictures.picture(values["src"])
        except BadValue as fault:
            problem = Problem.of(fault, origin)._replace(names_card=bool(origin.fields))
            if values.get("missing") == "badge" and fault.code in ("missing-art", "bad-art"):
                return Drawn([self._badge(box)], [problem.tolerated("it prints as a lettered badge")])
            return Drawn(missing_picture(box), [problem])
        if not (box.width and box.height):
            return Drawn()
        scales = (box.width / artwork.width, box.height / artwork.height)
        if (fit := values.get("fit", "cover")) != "stretch":
            scales = ((max if fit == "cover" else min)(scales),) * 2
        zoom, focus = values.get("zoom", 1), values.get("focus", (0.5, 0.5))
        width, height = artwork.width * scales[0] * zoom, artwork.height * scales[1] * zoom
        x, y = _offset(box.width, width, focus[0]), _offset(box.height, height, focus[1])
        picture = Picture(
            artwork, Box(box.x + x, box.y + y, width, height), values.get("color", BLACK), origin
        )
        if picture.box.overhang(box) < 0.001 and not values.keys() & CLIP_OPTIONS.keys():
            return Drawn([picture])
        return Drawn([Group((picture,), clip=Clip(outline_for(values, box)))])

    def _badge(self, box: Box) -> Picture:
        side, (x, y) = min(box.width, box.height, _LARGEST_BADGE), box.center
        artwork = self.tools.typesetter.badge(PurePosixPath(self.values["src"]).stem)
        return Picture(artwork, Box(x - side / 2, y - side / 2, side, side))


def _offset(room: float, length: float, focus: float) -> float:
    """Brings the focal point as near the middle as the picture's edges allow."""
    if length <= room:
        return (room - length) * focus
    return min(max(room / 2 - length * focus, room - length), 0)
