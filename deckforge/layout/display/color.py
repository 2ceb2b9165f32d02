"""Colours, in sRGB from 0 to 1."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from tinycss2 import color4  # type: ignore[import-untyped]

from deckforge.deck.parsing.convert import describe, to_text
from deckforge.findings.finding import BadValue
from deckforge.names import did_you_mean

_BARE_HEX = re.compile(r"[0-9a-f]{6}")
# Pillow reads these more freely than CSS does, and an opacity above 1 as a share of 255.
_WITH_COMMAS = re.compile(r"(rgb|hs[lbv])\(.*,.*|rgba\((\d+,){3}(?![01]\))\d+\)")


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def lightness(self) -> float:
        """How light it looks, and so how it prints in grey."""
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    def mixed(self, other: Color, share: float) -> Color:
        return Color(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def faded(self, opacity: float) -> Color:
        return self if opacity == 1 else self._replace(alpha=self.alpha * opacity)

    def __str__(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self[: 3 if self.alpha == 1 else 4])


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
CLEAR = Color(0, 0, 0, 0)


def to_color(value: Any) -> Color:
    return value if isinstance(value, Color) else _parse(to_text(value).strip().lower())


@lru_cache(maxsize=4096)
def _parse(text: str) -> Color:
    if color := parsed_color(text):
        return color
    from PIL import ImageColor

    hint = did_you_mean(text, ImageColor.colormap) or 'use a name like navy, or a code like "#1f9d63"'
    raise BadValue(f"must be a colour, but is {describe(text)}", hint)


def parsed_color(text: str) -> Color | None:
    """Any colour of CSS, and also "1f9d63", "dark red", `hsv(…)` and an opacity out of 255. In lower case."""
    if text == "none":
        return CLEAR
    joined = "#" + text if _BARE_HEX.fullmatch(text) else text.replace(" ", "")
    if _WITH_COMMAS.fullmatch(joined):
        from PIL import ImageColor

        with suppress(ValueError):
            return Color(*(_clamped(part / 255) for part in ImageColor.getrgb(joined)))
    return _from_css(text) or _from_css(joined)


def _from_css(text: str) -> Color | None:
    # tinycss2 raises for a color() that is empty, and both libraries for numbers that are too large.
    with suppress(ValueError, ArithmeticError):
        if isinstance(color := color4.parse_color(text), color4.Color):
            red, green, blue = (int(_clamped(part) * 255 + 0.5) / 255 for part in _in_srgb(color))
            return Color(red, green, blue, color.alpha)
    return None


def _in_srgb(color: Any) -> Iterable[float]:
    if color.space in ("srgb", "hsl", "hwb"):
        return tuple(color.to("srgb").coordinates)
    import coloraide  # Slow to import. tinycss2 reads the other spaces, but cannot bring them to sRGB.

    return coloraide.Color(color.space, color.to(color.space).coordinates).convert("srgb").coords()


def _clamped(part: float) -> float:
    return min(max(part, 0), 1)
