"""Turns characters into glyphs. Results do not depend on the size, so each word is shaped only once."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import uharfbuzz as hb

from deckforge.layout.display.glyphs import Emoji, Glyph, Glyphs
from deckforge.layout.fonts import regions, segments
from deckforge.layout.fonts.font import EM, Font
from deckforge.layout.fonts.library import DEFAULT_FAMILY, FontLibrary

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_NO_LIGATURES = {"liga": False, "clig": False}
_SMALL_CAPS = _NO_LIGATURES | {"smcp": True}


class TextStyle(NamedTuple):
    """All but the size that decides which glyphs are used."""

    families: tuple[str, ...]
    weight: int = 400
    italic: bool = False
    letter_spacing: float = 0
    language: str = ""
    narrow: int = 0
    """At 1, an emoji is a text font's glyph if that is narrower, and a badge has two letters for its name.
    At 2, it also shrinks to the width of the box that stands for a missing character."""
    small_caps: bool = False
    hyphens: str = ""
    """The language by which words are hyphenated, if they are."""


_shared_glyph = lru_cache(maxsize=65_536)(Glyph)  # A deck's words are made of a few thousand different ones.


class Shaper:
    def __init__(self, style: TextStyle, library: FontLibrary) -> None:
        self.style, self.library = style, library
        named = [library.family(name) for name in style.families]
        self.color_files = [file for family in named for file in family if file.is_color]
        self.families = [family for family in named if not any(file.is_color for file in family)]
        self.families = self.families or [library.family(DEFAULT_FAMILY)]
        self.font = library.font(self.families[0], style.weight, style.italic)
        self.has_ascii = self.font.file.has("".join(map(chr, range(32, 127))))
        self._fonts: dict[str, Font | None] = {}
        self._shaped: dict[tuple[str, Font, int, str, str], Glyphs] = {}
        self._spacing = round(style.letter_spacing * EM)
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES

    @cached_property
    def space(self) -> Glyphs:
        return self.ascii(" ")

    @cached_property
    def has_small_caps(self) -> bool:
        """For a style that asks for them."""
        return bool(self.ascii("a").glyphs[0].id != self.font.harfbuzz.get_nominal_glyph(ord("a")))

    def ascii(self, text: str) -> Glyphs:
        """A short cut for printable ASCII, if the font `has_ascii`. The caller remembers the result."""
        glyphs = self._run_harfbuzz(text, self.font, 0, "", "")
        return Glyphs(text, self.font, glyphs, _width(glyphs), 0, 0.0, 0.0, "")

    def shape(self, text: str, start: int, end: int, level: int) -> Iterator[Glyphs]:
        """`text[start:end]` in reading order, cut wherever the font or the script changes."""
        part = text[start:end]
        if self.has_ascii and part.isascii() and part.isprintable():
            yield self._glyphs(part, self.font, level)
            return
        for first, last, font in self._runs(text, start, end):
            # Arabic letters join across a change of style, so HarfBuzz is shown their neighbours.
            context = (text[first - 1 : first], text[last : last + 1]) if level % 2 else ("", "")
            yield self._glyphs(text[first:last], font, level, *context)

    def blank(self, text: str, emoji: Emoji, width: float, level: int) -> Glyphs:
        font = self.font_for(" ") or self.font
        space = font.harfbuzz.get_nominal_glyph(ord(" ")) or 0
        # One at each end, as a PDF reader passes over text that has no width.
        glyphs = [_shared_glyph(space, 0, advance, 0, 0) for advance in (round(width * EM), 0)]
        return Glyphs(text, font, glyphs, _width(glyphs), level, 0.0, 0.0, "", emoji)

    def _runs(self, text: str, start: int, end: int) -> Iterator[tuple[int, int, Font]]:
        position, run_font, run_script = start, self.font, None
        while position < end:
            following = segments.cluster_end(text, position, end)
            font = self.font_for(text[position:following]) or self.font
            script = segments.script_of(text[position])
            if script is None and font is not self.font and not text[position].isspace():
                font = self._font_of_neighbour(text, position, following) or font
            if position > start and (
                font is not run_font or (script and run_script and script != run_script)
            ):
                yield start, position, run_font
                start, run_script = position, None
            position, run_font, run_script = following, font, script or run_script
        yield start, end, run_font

    def _font_of_neighbour(self, text: str, start: int, end: int) -> Font | None:
        """Punctuation that several scripts share should match the letters next to it."""
        nearby = text[max(start - 8, 0) : start][::-1] + text[end : end + 8]
        fonts = (self.font_for(letter) for letter in nearby if segments.script_of(letter))
        return next((font for font in fonts if font and font.file.has(text[start:end])), None)

    def font_for(self, cluster: str) -> Font | None:
        if cluster not in self._fonts:
            # HarfBuzz makes any kind of space from the ordinary one.
            needed = "".join(" " if c.isspace() else c for c in cluster if not segments.is_invisible(c))
            self._fonts[cluster] = None
            fallbacks = self.library.fallbacks(regions.region_of(cluster[0], self.style.language))
            # Some fonts draw pictures of control codes, but such a code in a text is a mistake.
            for family in chain(self.families, fallbacks) if not _CONTROL.search(needed) else ():
                if files := [file for file in family if file.has(needed)]:
                    self._fonts[cluster] = self.library.font(files, self.style.weight, self.style.italic)
                    break
        return self._fonts[cluster]

    def _glyphs(self, text: str, font: Font, level: int, before: str = "", after: str = "") -> Glyphs:
        key = (text, font, level, before, after)
        if (shaped := self._shaped.get(key)) is None:
            glyphs = self._run_harfbuzz(*key)
            above, below, missing = 0.0, 0.0, ""
            if not (self.has_ascii and text.isascii() and text.isprintable()):
                missing = "".join(_lacking(text, glyph.cluster, font) for glyph in glyphs if not glyph.id)
                above, below = (0.0, 0.0) if text.isascii() else _reach(glyphs, font)
            shaped = Glyphs(text, font, glyphs, _width(glyphs), level, above, below, missing)
            self._shaped[key] = shaped
        return shaped

    def _run_harfbuzz(self, text: str, font: Font, level: int, before: str, after: str) -> list[Glyph]:
        buffer, start = self._buffer, len(before)
        buffer.clear_contents()
        buffer.add_codepoints(list(map(ord, before + text + after)), start, len(text))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = self.style.language or "und"  # Else the machine's locale would choose glyphs.
        buffer.guess_segment_properties()
        spacing = 0 if level % 2 else self._spacing
        features = _NO_LIGATURES if spacing else None
        hb.shape(font.harfbuzz, buffer, _SMALL_CAPS if self.style.small_caps else features)
        return [
            _shared_glyph(
                info.codepoint,
                info.cluster - start,
                (advance := place.x_advance) and advance + spacing,
                place.x_offset,
                place.y_offset,
            )
            for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]


def _width(glyphs: list[Glyph]) -> float:
    return sum([glyph.advance for glyph in glyphs]) / EM


def _lacking(text: str, start: int, font: Font) -> str:
    cluster = text[start : segments.cluster_end(text, start, len(text))]
    return "".join(c for c in cluster if not font.file.has(c) and not segments.is_invisible(c))


def _reach(glyphs: list[Glyph], font: Font) -> tuple[float, float]:
    above = below = 0
    for glyph in glyphs:
        if extents := font.harfbuzz.get_glyph_extents(glyph.id):
            top = extents.y_bearing + glyph.y_offset
            above, below = max(above, top), max(below, -(top + extents.height))
    return above / EM, below / EM
