"""Gradients as PDF shadings (PDF 32000-1, 8.7.4.5)."""

from collections.abc import Sequence
from itertools import pairwise

from deckforge.layout.display.color import Color
from deckforge.layout.display.items import Gradient
from deckforge.press.document import Object


def shading(gradient: Gradient, *, of_alpha: bool = False) -> Object:
    """In the gradient's own coordinates. With `of_alpha`, its opacity as grey, for a mask."""

    def channels(color: Color, neighbour: Color) -> Sequence[float]:
        # A fade to "transparent" keeps its colour, rather than passing through grey.
        return [
            float(part)
            for part in ((color.alpha,) if of_alpha else (color if color.alpha else neighbour)[:3])
        ]

    stops = [(0.0, gradient.stops[0][1])]
    for position, color in (*gradient.stops, (1.0, gradient.stops[-1][1])):
        stops.append((max(position, stops[-1][0]), color))
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    pieces = [
        {
            "FunctionType": 2,
            "Domain": [0, 1],
            "N": 1,
            "C0": channels(first, last),
            "C1": channels(last, first),
        }
        for (_, first), (_, last) in spans
    ]
    stitched = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": pieces,
        "Bounds": [float(end[0]) for _, end in spans[:-1]],
        "Encode": [0, 1] * len(pieces),
    }
    return {
        "ShadingType": 2 if len(gradient.ends) == 4 else 3,
        "ColorSpace": "/DeviceGray" if of_alpha else "/DeviceRGB",
        "Coords": [float(number) for number in gradient.ends],
        "Function": stitched if len(pieces) > 1 else pieces[0],
        "Extend": [True, True],
    }
