"""Rewrites CSS values in the older forms that resvg and the vector reader know."""

import math
import re

from deckforge.layout.display.color import parsed_color

_CALL = re.compile(r"([\w-]++)\(([^()]*+)\)")
_MEASURE = re.compile(r"([-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]++)?)([a-z]*+)")
_UNITS = {"": 1, "px": 1, "deg": 1, "turn": 360, "grad": 0.9, "rad": 180 / math.pi}
_TRANSFORMS = {
    "translatex": "translate({})",
    "translatey": "translate(0 {})",
    "scalex": "scale({} 1)",
    "scaley": "scale(1 {})",
    "skewx": "skewX({})",
    "skewy": "skewY({})",
    "rotatez": "rotate({})",
} | {name: name + "({})" for name in ("translate", "scale", "rotate", "matrix")}
_NO_EFFECT = ("none", "auto", "0", "initial", "unset", "inherit")
_NOT_READ = ("translate", "rotate", "scale", "offset-path", "mask-image", "backdrop-filter")
_PATH = re.compile(r"""path\(\s*+["']([^"']*+)["']\s*+\)""")
_UNREAD_CALL = re.compile(
    r"\b(calc|min|max|clamp|var|circle|ellipse|inset|polygon|path|rect|xywh|[a-z]++-gradient)\("
)


def plain_value(name: str, value: str) -> str | None:
    """None if it has no such form."""
    if name == "transform":
        return _transform(value.lower())
    if name == "d":
        return path[1] if (path := _PATH.fullmatch(value)) else None
    if name == "filter" and "url(" not in value:
        value = _CALL.sub(lambda call: str(parsed_color(call[0].lower()) or call[0]), value)
    return None if name != "clip" and _UNREAD_CALL.search(value) else value


def is_never_read(name: str, value: str) -> bool:
    """Whether it changes the picture in a browser, and not here."""
    return name in _NOT_READ and value not in _NO_EFFECT


def _transform(value: str) -> str | None:
    if value in _NO_EFFECT:
        return ""
    steps = []
    for name, arguments in _CALL.findall(value):
        numbers = []
        for argument in arguments.replace(",", " ").split():
            if not (measure := _MEASURE.fullmatch(argument)) or measure[2] not in _UNITS:
                return None
            numbers.append(str(float(measure[1]) * _UNITS[measure[2]]))
        if name not in _TRANSFORMS:
            return None
        steps.append(_TRANSFORMS[name].format(" ".join(numbers)))
    return None if _CALL.sub("", value).strip() else " ".join(steps)
