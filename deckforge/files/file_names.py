"""File names for things that a designer named."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

_UNSAFE = re.compile(r"[^\w-]+")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_MOST_BYTES = 80


def file_stems(ids: Iterable[str]) -> dict[str, str]:
    """For each id, a name without an extension that is valid on Windows, macOS and Linux.

    They hold no dot or slash, and stay distinct where case and Unicode form are ignored. An id such as
    `first-pet` is its own stem. Any other gets a tag, so that no stem depends on the rest of the deck.
    """
    return {each: _stem(each) for each in ids}


def _stem(name: str) -> str:
    plain = _UNSAFE.sub("-", unicodedata.normalize("NFKC", name).casefold()).strip("-")
    plain = plain.encode()[:_MOST_BYTES].decode(errors="ignore")
    if plain and plain == name and not _WINDOWS_DEVICE.fullmatch(plain):
        return plain
    return f"{plain or 'card'}~{hashlib.sha256(name.encode(errors='surrogatepass')).hexdigest()[:10]}"
