"""What a shape may be filled with: a colour or a gradient."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from deckforge.deck.parsing.convert import NUMBER, wrong
from deckforge.deck.parsing.values import spelling
from deckforge.layout.display.color import Color, to_color
from deckforge.layout.display.geometry import Box, Matrix
from deckforge.layout.display.items import Gradient
from deckforge.layout.layers.measures import several, to_angle, to_share

_STOP = re.compile(rf"(.*\S) +({NUMBER})%")


class Blend(NamedTuple):
    """A gradient that has not been given its box yet."""

    stops: tuple[tuple[float, Color], ...]
    angle: float | None
    """None for a radial one."""

    def over(self, box: Box) -> Gradient:
        if self.angle is None:
            return Gradient((0.5, 0.5, 0, 0.5, 0.5, 0.5), self.stops, Matrix.onto(box))
        # As in CSS: 0 runs upwards, 90 to the right, and the end colours just reach the corners.
        across, down = math.sin(math.radians(self.angle)), -math.cos(math.radians(self.angle))
        reach = (abs(box.width * across) + abs(box.height * down)) / 2
        x, y = box.center
        return Gradient(
            (x - across * reach, y - down * reach, x + across * reach, y + down * reach), self.stops
        )


def to_paint(value: Any) -> Color | Blend:
    if not isinstance(value, Mapping | list | tuple) or isinstance(value, Color):
        return to_color(value)
    table = value if isinstance(value, Mapping) else {"linear": value}
    if set(table) not in ({"linear"}, {"linear", "angle"}, {"radial"}):
        hint = "write a gradient like {linear: [navy, teal], angle: 90} or {radial: [white, gold]}"
        raise wrong(value, "a colour or a gradient", hint)
    colors = several(
        table.get("linear") or table.get("radial"), range(2, 101), "two or more colours", "[navy, teal]"
    )
    stops = tuple(_stop(color, index / (len(colors) - 1)) for index, color in enumerate(colors))
    return Blend(stops, None if "radial" in table else to_angle(table.get("angle", 180)))


def _stop(value: Any, position: float) -> tuple[float, Color]:
    if match := _STOP.fullmatch(spelling(value)):
        return to_share(match[2] + "%"), to_color(match[1])
    return position, to_color(value)
