"""What a YAML file is read into: ordinary Python values that keep their spelling and their place."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from deckforge.findings.finding import Place, Source

_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,15}(\.[0-9]{1,20})?|(\.[0-9]{1,20}))")


class SpelledInt(int):
    """A whole number such as 010 or +1, which computes as one and prints as it was typed."""

    spelling: str

    def __str__(self) -> str:
        return self.spelling


class SpelledFloat(float):
    """The same for a number such as 1.10."""

    spelling: str

    def __str__(self) -> str:
        return self.spelling


def spelled(number: float, text: str) -> SpelledInt | SpelledFloat:
    """A number that prints as this text."""
    result = SpelledInt(number) if isinstance(number, int) else SpelledFloat(number)
    result.spelling = text
    return result


def number_or_text(text: str) -> int | float | str:
    if len(text) < 15 and text.isdigit() and text.isascii() and text[0] != "0":
        return int(text)
    match = _DECIMAL.fullmatch(text)
    if not match:
        return text
    number = float(text) if match.lastindex else int(text)
    return number if repr(number) == text else spelled(number, text)


class Table(dict[str, Any]):
    """A mapping. A key that was given no value holds None."""

    __slots__ = ("end", "source", "spans", "start")

    def __init__(self, source: Source, start: int = 0, end: int = 0) -> None:
        self.source, self.start, self.end = source, start, end
        # Offsets, not Places, since a large deck has a million: key start and end, value start and end.
        self.spans: dict[str, tuple[int, int, int, int]] = {}

    @property
    def place(self) -> Place:
        return Place(self.source, self.start, self.end)

    def key_place(self, key: str) -> Place:
        return Place(self.source, *self.spans[key][:2]) if key in self.spans else self.place

    def place_of(self, key: str) -> Place:
        """The place of a value; that of its key if it is empty, and of the table if it is absent."""
        if self.get(key) is None:
            return self.key_place(key)
        return Place(self.source, *self.spans[key][2:])

    def take(self, other: Table, key: str, new_key: str | None = None) -> None:
        """Copy one entry, with its place, from another table of the same file."""
        self[new_key or key] = other[key]
        self.spans[new_key or key] = other.spans[key]


class Items(list[Any]):
    """A list."""

    __slots__ = ("end", "source", "spans", "start")

    def __init__(self, source: Source, start: int = 0, end: int = 0) -> None:
        self.source, self.start, self.end = source, start, end
        self.spans: list[tuple[int, int]] = []

    @property
    def place(self) -> Place:
        return Place(self.source, self.start, self.end)

    def place_of(self, index: int) -> Place:
        return Place(self.source, *self.spans[index])


def spelling(value: object) -> str:
    """A value as it prints."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {spelling(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(spelling, value))
    return str(value)


def to_json(value: object) -> Any:
    """A value as plain JSON data: a number only where that keeps the spelling."""
    if isinstance(value, SpelledInt | SpelledFloat):
        return value.spelling
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    return value
