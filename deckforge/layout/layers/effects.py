"""The options `flip`, `shadow` and `glow`, which any layer may have."""

from collections.abc import Mapping
from typing import Any

from deckforge.deck.parsing.convert import Converter, number_between, one_of, to_length
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import BLACK, WHITE, to_color
from deckforge.layout.display.geometry import Box, Matrix, Point
from deckforge.layout.display.shadows import Cast
from deckforge.layout.layers.measures import several
from deckforge.names import fold_key, suggest

_SHADOW = Cast(BLACK.faded(0.5), (0.4, 0.5), 0.8, 1)
_GLOW = Cast(WHITE, (0, 0), 1.5, 2)
_MIRRORS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}


def _to_offset(value: Any) -> Point:
    lengths = [to_length(each) for each in several(value, [1, 2], "how far across and down", "[0.5, 1]")]
    return lengths[0], lengths[-1]


_CAST_OPTIONS: dict[str, Converter[Any]] = {
    "color": to_color,
    "offset": _to_offset,
    "blur": lambda value: number_between(0, 50)(to_length(value)),
    "strength": number_between(0, 10),
}


def _cast_like(usual: Cast) -> Converter[Cast | None]:
    def convert(value: Any) -> Cast | None:
        if isinstance(value, bool) or value == "none":
            return usual if value is True else None
        if not isinstance(value, Mapping):
            return usual._replace(color=to_color(value))
        given: dict[str, Any] = {}
        for name, each in value.items():
            if (option := fold_key(str(name))) not in _CAST_OPTIONS:
                raise BadValue(f'has no "{name}"', suggest(str(name), _CAST_OPTIONS), "unknown-key")
            try:
                given |= {} if each is None else {option: _CAST_OPTIONS[option](each)}
            except BadValue as fault:
                raise BadValue(f"{option} {fault.message}", fault.hint, fault.code) from None
        return usual._replace(**given)

    return convert


EFFECT_OPTIONS: dict[str, Converter[Any]] = {
    "flip": one_of(_MIRRORS, true="horizontal", false="none"),
    "shadow": _cast_like(_SHADOW),
    "glow": _cast_like(_GLOW),
}


def mirror(flip: str, box: Box) -> Matrix:
    (across, down), (x, y) = _MIRRORS[flip], box.center
    return Matrix(across, 0, 0, down, x - across * x, y - down * y)
