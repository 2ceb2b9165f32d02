"""How names are compared, turned into ids, and suggested."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

_PLAIN_PUNCTUATION = str.maketrans("‘’‚‛ʼ“”„‐‑–—", "'''''\"\"\"----")
_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


def fold(name: str) -> str:
    """Equal for two spellings that differ in case, Unicode form, quotes, dashes or spacing."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).translate(_PLAIN_PUNCTUATION)
    return " ".join(name.casefold().split())


def fold_key(key: str) -> str:
    """As `fold`, for keys and keywords: `Min Size`, `min-size` and `min_size` are one."""
    return fold(key).replace(" ", "_").replace("-", "_")


def default_id(name: str) -> str:
    def slug(text: str) -> str:
        return _NOT_LETTER_OR_DIGIT.sub("-", unicodedata.normalize("NFKC", text).lower()).strip("-")

    # A name of symbols alone, such as "★", takes its id from what they are called.
    return slug(name) or slug(" ".join(unicodedata.name(char, "card") for char in name))


def id_with_marks(name: str) -> str:
    """For names such as दिन and दान, whose usual ids are alike because their vowels are not letters."""
    name = unicodedata.normalize("NFKC", name).lower()
    kept = "".join(char if char.isalnum() or unicodedata.category(char)[0] == "M" else " " for char in name)
    return "-".join(kept.split()) if any(map(str.isalnum, kept)) else default_id(name)


def closest(word: str, options: Iterable[str]) -> str | None:
    by_folded = {fold(option): option for option in options}
    matches = difflib.get_close_matches(fold(word)[:200], by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, options: Iterable[str]) -> str:
    match = closest(word, options)
    return f'did you mean "{match}"?' if match else ""


class Suggester:
    """`did_you_mean` among thousands. It tires, or one slip made on every card would take hours."""

    def __init__(self) -> None:
        self._comparisons_left = 200_000

    def __call__(self, word: str, options: Callable[[], Iterable[str]]) -> str:
        if self._comparisons_left <= 0:
            return ""
        listed = list(options())
        self._comparisons_left -= len(listed)
        return did_you_mean(word, listed)


def suggest(word: str, options: Iterable[str]) -> str:
    """The likely option, or else the options."""
    options = list(options)
    listed = listing(options, "or") if len(options) <= 30 else ", ".join(options[:30]) + "…"
    return did_you_mean(word, options) or (f"use {listed}" if options else "")


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def some(words: Sequence[str], most: int = 8) -> str:
    return listing(words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"])


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
