"""Where a word may be broken with a hyphen."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from deckforge.findings.finding import BadValue

SOFT_HYPHEN = "\u00ad"
_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{6,80}(?![^\W\d_])")
_ADDRESS = re.compile(r"[@/]|\w\.\w")
_FEWEST_BEFORE, _FEWEST_AFTER = 2, 3
# Pyphen's own choice for a bare "en" or "de" is whichever region sorts first.
_USUAL_REGIONS = {"en": "en_US", "de": "de_DE", "pt": "pt_PT"}

Hyphenator = Callable[[str], list[int]]


@lru_cache(maxsize=16)
def hyphenator(language: str) -> Hyphenator:
    """It gives the offsets at which a stretch of text without spaces may break. Raises BadValue."""
    import pyphen  # type: ignore[import-untyped]

    if not (known := pyphen.language_fallback(_USUAL_REGIONS.get(language.lower(), language))):
        hint = "set language to a tag such as de, or remove hyphenate and type soft hyphens in long words"
        raise BadValue(f'there are no rules for hyphenating the language "{language}"', hint)
    patterns: Any = pyphen.Pyphen(lang=known, left=_FEWEST_BEFORE, right=_FEWEST_AFTER)

    def offsets(text: str) -> list[int]:
        words = () if _ADDRESS.search(text) else _WORD.finditer(text)
        # A break with `data` would change the word's spelling.
        return [word.start() + at for word in words for at in patterns.positions(word[0]) if not at.data]

    return offsets
