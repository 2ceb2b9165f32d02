"""The `qr` layer."""

from functools import lru_cache
from itertools import groupby

from deckforge.deck.parsing.convert import to_text
from deckforge.layout.display.color import BLACK, WHITE, Color, to_color
from deckforge.layout.display.geometry import Box, rectangle
from deckforge.layout.display.items import Drawing, Picture, Shape
from deckforge.layout.layers.base import Drawn, Layer
from deckforge.layout.layers.placeholders import fault_frame
from deckforge.layout.problems import Problem

_QUIET_ZONE = 4  # modules, as ISO/IEC 18004 asks
_SMALLEST_MODULE = 0.3  # mm
_LEAST_CONTRAST = 0.4


class QrCode(Drawing):
    """It must print as it is to be read, even in low ink."""


class QrLayer(Layer):
    options = {"data": to_text, "color": to_color, "fill": to_color}
    required = "data"

    def paint(self, box: Box, squeeze: float) -> Drawn:
        origin, get = self.origins["data"], self.values.get
        color, ground = get("color", BLACK), get("fill", WHITE)
        if not (code := _code(self.values["data"].strip(), color, ground)):
            problem = Problem("bad-value", "this is too long for a QR code", "use a short address", origin)
            return Drawn([fault_frame(box)], [problem])
        side, (x, y) = min(box.width, box.height), box.center
        drawn = Drawn([Picture(code, Box(x - side / 2, y - side / 2, side, side))] if side else [])
        if side < (needed := _SMALLEST_MODULE * code.width):
            message = f"the QR code is {side:.1f} mm wide, which may be too small to scan"
            hint = f"give it a box of {needed:.1f} mm or more, or a shorter address"
        elif ground.alpha == 1 and ground.lightness - color.lightness < _LEAST_CONTRAST:
            message, hint = "the QR code's colours may not scan", "use a dark color on a light fill"
        else:
            return drawn
        drawn.problems.append(Problem("hard-to-scan", message, hint, origin, "warning", bool(origin.fields)))
        return drawn


@lru_cache(maxsize=256)
def _code(data: str, color: Color, ground: Color) -> QrCode | None:
    """None if no code holds that much."""
    import segno

    try:
        # segno would choose Latin-1 or Shift JIS where it can, which scanners mistake for each other.
        rows = segno.make_qr(data, error="m", encoding=None if data.isascii() else "utf-8").matrix
    except ValueError:
        return None
    steps: list[tuple[str, tuple[float, ...]]] = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            steps += rectangle(Box(x, y, length, 1)) if is_dark else ()
            x += length
    view = Box(0, 0, len(rows), len(rows)).grown(_QUIET_ZONE)
    items = Shape(rectangle(view), ground), Shape(tuple(steps), color)
    return QrCode("a QR code", view.width, view.height, view, items, takes_color=False)
