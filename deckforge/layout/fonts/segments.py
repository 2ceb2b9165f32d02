"""Unicode's rules for where a line may break, which way text runs, and what script it is in."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

import uharfbuzz as hb

T = TypeVar("T")

ICON = "\ufffc"
"""Stands in the text for an inline picture."""

# Alphabets that run left to right and break at spaces, with their usual punctuation and symbols.
_SIMPLE = re.compile(r"[\x00-\u058f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2bff\ufffc]*")
_SIMPLE_BREAK = re.compile(r"(?<= )(?=[^ ])|(?<=\w[-–—/])(?=[^\W\d]{2})|(?<=\ufffc)(?=\ufffc)")
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO"}
_ISOLATES = {"LRI": "\u202a", "RLI": "\u202b", "FSI": "\u202a", "PDI": "\u202c", "": "x"}


def is_simple(text: str) -> bool:
    return text.isascii() or bool(_SIMPLE.fullmatch(text))


def break_offsets(text: str) -> list[int]:
    """Where each unbreakable stretch ends (https://www.unicode.org/reports/tr14/)."""
    if is_simple(text):
        return [*(match.start() for match in _SIMPLE_BREAK.finditer(text)), len(text)]
    from uniseg.linebreak import line_break_boundaries

    return [offset for offset in line_break_boundaries(text.replace(ICON, "x")) if offset]


def embedding_levels(text: str, direction: str) -> tuple[int, list[int]]:
    """The paragraph's level and each character's; odd is right to left (https://www.unicode.org/reports/tr9/)."""
    if direction != "rtl" and (
        is_simple(text) or not _RIGHT_TO_LEFT & set(map(unicodedata.bidirectional, text))
    ):
        return 0, [0] * len(text)
    from bidi import algorithm

    # python-bidi stops at isolates and unassigned characters, so it is given their nearest equivalents.
    text = "".join(_ISOLATES.get(unicodedata.bidirectional(character), character) for character in text)
    base: int = algorithm.get_base_level(text) if direction == "auto" else int(direction == "rtl")
    state = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(text, state)
    characters = list(state["chars"])
    algorithm.explicit_embed_and_overrides(state, False)
    algorithm.resolve_weak_types(state, False)
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    levels: list[int] = []
    for character in characters:  # A joiner gets no level of its own, and must stay with its word.
        levels.append(levels[-1] if character["orig"] == "BN" and levels else character["level"])
    return base, levels


def visual_order(pieces: list[T], levels: Sequence[int]) -> list[T]:
    """Rule L2 of the bidirectional algorithm."""
    order = list(range(len(pieces)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return [pieces[index] for index in order]


@cache
def script_of(character: str) -> str | None:
    """None for what all scripts share, such as digits."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


@cache
def is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors, which need no glyph."""
    return unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, "")


def cluster_end(text: str, start: int, end: int) -> int:
    """The end of a character and the marks that sit on it."""
    start += 1
    while start < end and text[start] >= "\u0300":
        if unicodedata.category(text[start])[0] != "M" and not is_invisible(text[start]):
            break
        start += 1
    return start
