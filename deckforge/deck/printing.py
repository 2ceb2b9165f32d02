"""The settings under `print:`. Lengths are in millimetres."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from deckforge.deck.parsing import convert
from deckforge.deck.parsing.convert import NUMBER, UNIT, Converter, list_of, one_of, to_distance, to_length
from deckforge.deck.parsing.keys import key, keys_of
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import BadValue
from deckforge.names import did_you_mean, fold_key, listing


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


CARDS = {
    "poker": Size(63.5, 88.9),
    "standard": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
    "mini-us": Size(41.275, 63.5),
    "mini-euro": Size(44, 68),
    "square": Size(70, 70),
}
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "tabloid": Size(279.4, 431.8),
}
OUTPUTS = ("sheets", "site", "rulebook")
SMALLEST_SIDE = 10
DEFAULT_DPI = 600
_SIZE = re.compile(rf"({NUMBER}) *+({UNIT})? *+[x×] *({NUMBER}) *({UNIT})?")


def size_from(presets: Mapping[str, Size]) -> Converter[Size]:
    by_folded = {fold_key(name): size for name, size in presets.items()}

    @convert.takes(examples=list(presets))
    def to_size(value: Any) -> Size:
        text = ("x".join(map(spelling, value)) if isinstance(value, list) else spelling(value)).lower()
        if preset := by_folded.get(fold_key(text)):
            return preset
        if not (match := _SIZE.fullmatch(text.strip())):
            hint = f"use {listing(presets, 'or')}, or a size like 63x88mm or 2.5x3.5in"
            raise BadValue(f"cannot be {convert.describe(text)}", did_you_mean(text, presets) or hint)
        width, width_unit, height, height_unit = match.groups("")
        size = Size(to_length(width + (width_unit or height_unit)), to_length(height + height_unit))
        if min(size) < SMALLEST_SIDE:
            hint = "give the unit, like 2.5x3.5in or 6.3x8.8cm"
            raise BadValue(f"is only {size}, and the least is {SMALLEST_SIDE} mm a side", hint)
        return size

    return to_size


def to_offset(value: Any) -> tuple[float, float]:
    if isinstance(value, Mapping) and set(value) <= {"x", "y"}:
        value = [value.get("x") or 0, value.get("y") or 0]
    lengths = list_of(to_length, commas=True)(value)
    if len(lengths) != 2:
        raise convert.wrong(value, "two lengths", "give the shift to the right and down, like 1.5,-0.5")
    return lengths[0], lengths[1]


_to_marks = list_of(
    one_of(("crop", "crosses", "outlines", "none"), cross="crosses", outline="outlines"), commas=True
)
_to_backs = one_of(("none", "duplex", "fold"), false="none", no="none", gutter_fold="fold")
_to_edge = one_of(("long", "short"), long_edge="long", short_edge="short")
_to_dpi = convert.number_between(50, 2400)


@dataclass(frozen=True)
class PrintSettings:
    card: Size = key(CARDS["poker"], size_from(CARDS), "A preset, or a size like 63x88mm or 2.5x3.5in.")
    paper: Size = key(PAPERS["a4"], size_from(PAPERS), "A preset, or a size like 210x297mm.")
    orientation: str = key("auto", one_of(("auto", "portrait", "landscape")), "auto holds most cards.")
    margin: float = key(6.35, to_distance, "The least from a card to the paper's edge, in mm.")
    gap: float = key(0, to_distance, "Between cards, in mm.")
    bleed: float = key(3.175, to_distance, "How far colour runs past the cut, in mm.")
    safe: float = key(3.175, to_distance, "How far text stays inside the cut, in mm.")
    marks: tuple[str, ...] = key(
        ("crop", "crosses"),
        _to_marks,
        "Any of crop, crosses and outlines; or none.",
        examples=[["crop", "crosses"]],
    )
    ruler: bool = key(True, convert.to_bool, "Print a ruler in the margin.")
    backs: str = key("none", _to_backs, "How backs are printed.")
    flip: str = key("long", _to_edge, "The edge that duplex turns on.")
    back_offset: tuple[float, float] = key(
        (0, 0), to_offset, "Shifts back pages right and down: [x, y] in mm."
    )
    gutter: float = key(6.35, to_distance, "Across the fold, in mm.")
    low_ink: bool = key(False, convert.to_bool, "Outlines and pale pictures.")
    blanks: bool = key(False, convert.to_bool, "Fill the last sheet with cards to write on.")
    outputs: tuple[str, ...] | None = key(
        None, list_of(one_of(OUTPUTS), commas=True), "What build makes.", examples=[list(OUTPUTS)]
    )
    dpi: float = key(
        DEFAULT_DPI, _to_dpi, "The most pixels an inch that a picture keeps.", examples=[600, 300]
    )


PRINT_OPTIONS = keys_of(PrintSettings)
