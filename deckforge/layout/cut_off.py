"""Finds text that the card's edge, or a group's clip, would cut."""

import math
from collections.abc import Iterator

from deckforge.deck.printing import Size
from deckforge.layout import display, geometry
from deckforge.layout.geometry import Box
from deckforge.layout.problems import Problem

_VISIBLE_OVERHANG = 0.3  # mm; text's bounds allow for descenders that it may not have


def cut_off_text(leaves: list[display.Leaf], trim: Box, is_round: bool) -> Iterator[Problem]:
    for item, within in leaves:
        if not isinstance(item, display.Text) or item.origin is None:
            continue
        if not within and not is_round and item.bounds.overhang(trim) <= 0:
            continue
        box, edges = item.bounds, []
        for group in within:
            if group.clip:
                edges.append(("its group's clip", box.overhang(geometry.bounds(group.clip.outline))))
            box = display.on_card(box, [group])
        edges.append(("the card's edge", box.overhang(trim)))
        if is_round:
            corners = (display.on_card(Box(*corner, 0, 0), within)[:2] for corner in item.bounds.corners)
            edges.append(("the round edge", max(_past_circle(corner, trim) for corner in corners)))
        for edge, overhang in edges:
            if overhang > _VISIBLE_OVERHANG:
                message = f"text runs {overhang:.1f} mm past {edge}, and would be cut off"
                hint = f"move its box; the card is {Size(trim.width, trim.height)}"
                yield Problem("text-cut-off", message, hint, item.origin)
                break


def _past_circle(point: tuple[float, ...], trim: Box) -> float:
    """Less a little, since letters seldom reach the very corners of their bounds."""
    x, y = trim.center
    return (math.hypot(point[0] / x - 1, point[1] / y - 1) - 1.05) * min(x, y)
