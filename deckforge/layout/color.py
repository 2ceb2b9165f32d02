"""Colours, in sRGB from 0 to 1."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import ImageColor

from deckforge.deck.convert import describe, to_text
from deckforge.deck.findings import BadValue
from deckforge.deck.names import did_you_mean

_BARE_HEX = re.compile(r"[0-9a-f]{6}")
_CSS_RGBA = re.compile(r"rgba\((.*), *([01]|0?\.[0-9]+|1\.0+) *\)")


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
    if text in ("none", "transparent"):
        return CLEAR
    if rgba := _CSS_RGBA.fullmatch(text):  # Pillow would read this alpha as a share of 255.
        return _parse(f"rgb({rgba[1]})").faded(float(rgba[2]))
    try:
        parts = ImageColor.getrgb("#" + text if _BARE_HEX.fullmatch(text) else text.replace(" ", ""))
    except ValueError:
        hint = did_you_mean(text, ImageColor.colormap) or 'use a name like navy, or a code like "#1f9d63"'
        raise BadValue(f"must be a colour, but is {describe(text)}", hint) from None
    return Color(*(min(max(part / 255, 0), 1) for part in parts))
