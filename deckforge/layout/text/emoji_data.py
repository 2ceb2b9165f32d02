"""Which characters make an emoji, and what it is called (https://www.unicode.org/reports/tr51/)."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

AS_TEXT, AS_PICTURE = "\ufe0e", "\ufe0f"
"""Variation selectors, which may follow a character to say how it is meant."""

# Wider than Unicode's list, which is slow to load and is asked only about what matches here.
_PICTOGRAPH = (
    "[©®\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23fa\u24c2\u25aa-\u27bf\u2934\u2935\u2b05-\u2b55"
    "\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
_ELEMENT = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|[0-9#*]\ufe0f?\u20e3|"  # a flag, or a keycap
    f"{_PICTOGRAPH}[\ufe0e\ufe0f]?[\U0001f3fb-\U0001f3ff]?[\U000e0020-\U000e007f]*"  # with skin tone and tags
)
_SEQUENCE = re.compile(f"(?:{_ELEMENT.pattern})(?:\u200d(?:{_ELEMENT.pattern}))*")
_SELECTORS = dict.fromkeys(map(ord, AS_TEXT + AS_PICTURE))
_UNQUALIFIED = 4
_FLAG_LETTERS = {0x1F1E6 + n: ord("A") + n for n in range(26)}


def emoji_in(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Emoji that are joined in a way that Unicode does not list are given one by one."""
    for sequence in _SEQUENCE.finditer(text, start, end):
        if _entry(sequence[0]):
            yield sequence
        else:
            yield from (part for part in _ELEMENT.finditer(text, *sequence.span()) if _is_emoji(part[0]))


def _is_emoji(element: str) -> bool:
    """One that is newer than the list counts too."""
    first = element[0]
    is_new = first >= "\U0001f000" and unicodedata.category(first) == "Cn"
    return bool(_entry(first)) or is_new or ord(first) in _FLAG_LETTERS


def is_text_by_default(emoji: str) -> bool:
    """As ♥ and ™ are, unless a selector says otherwise."""
    if len(emoji) > 1:
        return emoji[1:] == AS_TEXT
    return _entry(emoji).get("status") == _UNQUALIFIED


def without_selectors(emoji: str) -> str:
    return emoji.translate(_SELECTORS)


def short_name(emoji: str, language: str = "en") -> str:
    """Unicode's, such as "sheaf of rice". In English where there is none in that language."""
    import emoji as library

    if not (entry := _entry(emoji)):
        first = emoji[0]
        if ord(first) in _FLAG_LETTERS:
            return without_selectors(emoji).translate(_FLAG_LETTERS)
        return short_name(first, language) if _entry(first) else f"U+{ord(first):X}"
    if language in library.LANGUAGES:
        library.config.load_language(language)
    name: str = entry[language if language in library.LANGUAGES and language in entry else "en"]
    return name.strip(":").replace("_skin_tone", "").replace("_", " ")


def _entry(emoji: str) -> dict[str, Any]:
    return _entries().get(without_selectors(emoji), {})


@cache
def _entries() -> dict[str, dict[str, Any]]:
    """The list also holds each emoji without its selectors."""
    from emoji import EMOJI_DATA

    return EMOJI_DATA
