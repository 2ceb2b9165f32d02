"""Finds text that the card's edge, or a group's clip, would cut."""

import math
from collections.abc import Iterator

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.deck.printing import Size
from deckforge.layout.display import geometry
from deckforge.layout.display.edges import past_hexagon
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Leaf, Text, on_card
from deckforge.layout.fonts.font import EM
from deckforge.layout.problems import Problem

_VISIBLE_OVERHANG = 0.3  # mm; text's bounds allow for descenders that it may not have
_LARGE = 20  # points


def cut_off_text(leaves: list[Leaf], trim: Box, shape: str) -> Iterator[Problem]:
    for item, within in leaves:
        if not isinstance(item, Text) or item.origin is None:
            continue
        if not within and shape == "rect" and item.bounds.overhang(trim) <= 0:
            continue
        box, edges = _without_unused_descent(item) if within else item.bounds, []
        for group in within:
            if group.clip:
                edges.append(("its group's clip", box.overhang(geometry.bounds(group.clip.outline))))
            box = on_card(box, [group])
        edges.append(("the card's edge", box.overhang(trim)))
        if shape == "round":
            corners = (on_card(Box(*corner, 0, 0), within)[:2] for corner in item.bounds.corners)
            edges.append(("the round edge", max(_past_circle(corner, trim) for corner in corners)))
        elif shape == "hex":
            points = (on_card(Box(*corner, 0, 0), within).center for corner in item.bounds.corners)
            edges.append(("the hexagon's edge", max(past_hexagon(point, trim) for point in points)))
        for edge, overhang in edges:
            if overhang > _VISIBLE_OVERHANG:
                message = f"text runs {overhang:.1f} mm past {edge}, and would be cut off"
                hint = f"move its box; the card is {Size(trim.width, trim.height)}"
                yield Problem(
                    "text-cut-off", message, hint, item.origin, "warning" if item.may_be_cut else "error"
                )
                break


def _without_unused_descent(text: Text) -> Box:
    """Its bounds allow for descenders, which on a large capital come to millimetres."""
    baseline = max((run.y for run in text.runs), default=None)
    if baseline is None or text.size < _LARGE:
        return text.bounds
    depths = (
        -(extents.y_bearing + extents.height + glyph.y_offset)
        for run in text.runs
        for part in run.parts
        for glyph in part.glyphs
        if (extents := part.font.harfbuzz.get_glyph_extents(glyph.id))
    )
    height = baseline + max(depths, default=0) / EM * text.size * MM_PER_POINT - text.bounds.y
    return text.bounds._replace(height=min(text.bounds.height, max(height, 0)))


def _past_circle(point: tuple[float, ...], trim: Box) -> float:
    """Less a little, since letters seldom reach the very corners of their bounds."""
    x, y = trim.center
    return (math.hypot(point[0] / x - 1, point[1] / y - 1) - 1.05) * min(x, y)
