"""Font files, and a font at one weight and slant."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import uharfbuzz as hb

Home = Literal["deck", "package", "system"]
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
EM = 1000
"""Glyphs are measured in thousandths of the font size, as in PDF."""

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"CBDT", "sbix", "COLR"}


@dataclass(frozen=True, eq=False)
class FontFile:
    path: Path
    home: Home
    face: Any = field(repr=False)
    family: str
    names: tuple[str, ...]
    """All that a layout may call it."""
    weights: tuple[float, float]
    """The lightest and boldest that it can be, which differ for a variable font."""
    italic: bool
    width: float
    is_color: bool
    """Whether it is a colour emoji font, whose glyphs are printed as pictures."""

    @cached_property
    def _plain(self) -> Any:
        return hb.Font(self.face)

    def has(self, characters: str) -> bool:
        return all(self._plain.get_nominal_glyph(ord(character)) for character in characters)

    def nearest_weight(self, weight: float) -> float:
        return min(max(weight, self.weights[0]), self.weights[1])

    def distance(self, weight: int, italic: bool) -> tuple[float, ...]:
        nearest = self.nearest_weight(weight)
        return abs(self.width - 100), self.italic != italic, abs(nearest - weight), -nearest


def read_font_files(path: Path, home: Home) -> Iterator[FontFile]:
    """The faces in a file that can be printed. Nothing, if it is damaged or its letters are coloured."""
    try:
        blob = hb.Blob.from_file_path(str(path))
    except (hb.HarfBuzzError, OSError, UnicodeError):
        return
    for index in range(min(hb.Face(blob).count, 64)):
        face = hb.Face(blob, index)
        try:
            tables = set(face.table_tags)
        except UnicodeDecodeError:
            continue
        names = tuple(filter(None, map(face.get_name, map(hb.OTNameIdPredefined, (16, 1, 4)))))
        font, is_color = hb.Font(face), bool(tables & _COLOR_TABLES)
        if not names or not (_is_for_emoji(font) if is_color else tables & _OUTLINE_TABLES):
            continue
        style = font.get_style_value
        weight = style(hb.StyleTag.WEIGHT)
        weights = [(axis.min_value, axis.max_value) for axis in face.axis_infos if axis.tag == "wght"]
        italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        span = weights[0] if weights else (weight, weight)
        yield FontFile(path, home, face, names[0], names, span, italic, style(hb.StyleTag.WIDTH), is_color)


def _is_for_emoji(font: Any) -> bool:
    """Windows' emoji font has letters too."""
    return not font.get_nominal_glyph(ord("a")) or bool(font.get_nominal_glyph(ord("😀")))


class Font:
    """A family that lacks a bold or an italic has it imitated, so that emphasis is never lost."""

    def __init__(self, file: FontFile, weight: float, *, thickened: bool, slanted: bool) -> None:
        self.file, self.thickened, self.slanted = file, thickened, slanted
        self.variations = {"wght": weight} if file.weights[0] != file.weights[1] else {}
        self.harfbuzz = hb.Font(file.face)
        self.harfbuzz.scale = (EM, EM)
        self.harfbuzz.set_variations(self.variations)

    @cached_property
    def cap_height(self) -> float:
        """As a share of the font size."""
        height: int = self.harfbuzz.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        return height / EM if 400 <= height <= 900 else 0.7
