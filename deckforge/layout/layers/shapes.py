"""The `rect`, `ellipse`, `polygon` and `line` layers."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from deckforge.deck.parsing.convert import Converter, list_of, one_of, to_distance, whole_between
from deckforge.layout.display import geometry
from deckforge.layout.display.color import BLACK, to_color
from deckforge.layout.display.geometry import Box, Outline
from deckforge.layout.display.items import Shape, Stroke
from deckforge.layout.layers import measures
from deckforge.layout.layers.base import Drawn, Layer
from deckforge.layout.layers.paints import Blend, to_paint

STROKE_WIDTH = 0.2
STROKE_OPTIONS: dict[str, Converter[Any]] = {"stroke": to_color, "stroke_width": to_distance}
_POLYGON_OPTIONS: dict[str, Converter[Any]] = {
    "points": measures.to_points,
    "sides": whole_between(3, 100),
    "star": measures.to_share,
}
CLIP_OPTIONS: dict[str, Converter[Any]] = {
    "shape": one_of(("rect", "ellipse"), circle="ellipse"),
    "radius": measures.to_corners,
    **_POLYGON_OPTIONS,
}
_PEN_OPTIONS: dict[str, Converter[Any]] = {
    **STROKE_OPTIONS,
    "dash": list_of(to_distance, commas=True),
    "cap": one_of(("butt", "round", "square")),
    "join": one_of(("miter", "round", "bevel")),
}
_SHAPE_OPTIONS: dict[str, Converter[Any]] = {"fill": to_paint, **_PEN_OPTIONS}


def outline_for(values: Mapping[str, Any], box: Box) -> Outline:
    """The outline that CLIP_OPTIONS describe."""
    if "points" in values:
        return geometry.polygon([measures.point_in(box, point) for point in values["points"]])
    if "sides" in values or "star" in values:
        return _regular(box, values.get("sides", 5), values.get("star"))
    if values.get("shape") == "ellipse":
        return geometry.ellipse(box)
    return geometry.rectangle(box, values.get("radius", ()))


def _regular(box: Box, sides: int, star: float | None) -> Outline:
    radii = [1.0] * sides if star is None else [1.0, star] * sides
    (x, y), step = box.center, math.tau / len(radii)
    return geometry.polygon(
        [
            (
                x + math.sin(n * step) * radius * box.width / 2,
                y - math.cos(n * step) * radius * box.height / 2,
            )
            for n, radius in enumerate(radii)
        ]
    )


class _Figure(Layer):
    @abstractmethod
    def outline(self, box: Box) -> Outline: ...

    def paint(self, box: Box, squeeze: float) -> Drawn:
        values = self.values
        fill = values.get("fill")
        if isinstance(fill, Blend):
            fill = fill.over(box) if box.width and box.height else None
        # A shape that names no colour at all is outlined, so that it can be seen and placed.
        color = values.get("stroke", None if self.origins.keys() & {"fill", "stroke"} else BLACK)
        stroke = None
        if color and (width := values.get("stroke_width", STROKE_WIDTH)):
            dash = values["dash"] if sum(values.get("dash", ())) > 0.01 else ()
            stroke = Stroke(color, width, values.get("cap", "butt"), values.get("join", "miter"), dash)
        return Drawn([Shape(self.outline(box), fill, stroke)] if fill or stroke else [])


class RectLayer(_Figure):
    options = {**_SHAPE_OPTIONS, "radius": measures.to_corners}

    def outline(self, box: Box) -> Outline:
        return outline_for(self.values, box)


class EllipseLayer(_Figure):
    options = _SHAPE_OPTIONS

    def outline(self, box: Box) -> Outline:
        return geometry.ellipse(box)


class PolygonLayer(_Figure):
    options = {**_SHAPE_OPTIONS, **_POLYGON_OPTIONS}

    def outline(self, box: Box) -> Outline:
        return outline_for({"sides": 5 if "star" in self.values else 3, **self.values}, box)


class LineLayer(_Figure):
    """Without `from` and `to`, it runs along the middle of its box, the long way."""

    options = {**_PEN_OPTIONS, "from": measures.to_point, "to": measures.to_point}

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        return float(self.values.get("stroke_width", STROKE_WIDTH))

    def outline(self, box: Box) -> Outline:
        x, y = box.center
        ends = [(box.x, y), (box.right, y)] if box.width >= box.height else [(x, box.y), (x, box.bottom)]
        for index, name in enumerate(("from", "to")):
            if name in self.values:
                ends[index] = measures.point_in(box, self.values[name])
        return geometry.polyline(ends)
