"""Converters from a value as typed to the type that is needed.

Each raises BadValue with a message that reads on from the key's name: `copies` + "must be a whole number".
"""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from deckforge import limits
from deckforge.deck.parsing.values import number_or_text, spelling
from deckforge.findings.finding import BadValue
from deckforge.names import fold_key, suggest

T = TypeVar("T")
F = TypeVar("F")
Converter = Callable[[Any], T]
Schema = dict[str, Any]

MM_PER_POINT = 25.4 / 72
MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": MM_PER_POINT}
NUMBER = r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
UNIT = "|".join(MM_PER_UNIT)
_LENGTH = re.compile(rf"({NUMBER}) *({UNIT})?")
_KEY_AND_ODD_SPACE = re.compile(r"([\w-]+:)[\u00a0\u3000]")
_BOOLEANS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def takes(**schema: Any) -> Callable[[F], F]:
    """Gives a converter the JSON Schema of what it reads, as that is best written."""

    def mark(convert: F) -> F:
        vars(convert)["schema"] = schema
        return convert

    return mark


def schema_of(convert: Converter[Any]) -> Schema:
    return getattr(convert, "schema", {})


def describe(value: object) -> str:
    if isinstance(value, Mapping):
        return "a set of keys and values"
    if isinstance(value, list | tuple):
        return "a list"
    text = spelling(value)
    return f'"{text[:60]}{"…" if len(text) > 60 else ""}"' if text else "empty"


def wrong(value: object, expected: str, hint: str) -> BadValue:
    if isinstance(value, str) and (key := _KEY_AND_ODD_SPACE.match(value)):
        hint = f'the space after "{key[1]}" is a special one, as pasted from a web page: retype it'
    return BadValue(f"must be {expected}, but is {describe(value)}", hint)


@takes(type=["string", "number", "boolean"])
def to_text(value: Any) -> str:
    if isinstance(value, Mapping | list | tuple):
        raise wrong(value, "text", 'if it is text, put all of it in quotes: "like: this"')
    return spelling(value)


@takes(type="number")
def to_number(value: Any, examples: str = "2 or 2.5") -> float:
    if isinstance(value, str):
        value = number_or_text(value.strip())
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        raise wrong(value, "a number", f"write it in digits, like {examples}")
    return float(value)


def example_between(low: float, high: float, *, whole: bool) -> str:
    """For a hint, which must not suggest what would be refused."""
    fitting = [n for n in ((2,) if whole else (2, 2.5)) if low <= n <= high] or [low if low > 2 else high]
    return " or ".join(f"{n:g}" for n in fitting)


def number_between(low: float, high: float) -> Converter[float]:
    examples = example_between(low, high, whole=False)

    def convert(value: Any) -> float:
        if not low <= (number := to_number(value, examples)) <= high:
            raise wrong(value, f"from {low:,g} to {high:,g}", "choose a number in that range")
        return number

    return convert


def whole_between(low: int, high: int) -> Converter[int]:
    example = example_between(low, high, whole=True)

    @takes(type="integer", minimum=low, maximum=high)
    def convert(value: Any) -> int:
        if (number := to_number(value, example)) < low:
            raise wrong(value, f"{low} or more", f"use {low} or a larger number")
        if number > high:
            message = f"is {spelling(value)}, which is over the limit of {high:,}"
            raise BadValue(message, "check that this number belongs here", "limit")
        if number != int(number):
            raise wrong(value, "a whole number", f"use {math.floor(number)} or {math.ceil(number)}")
        return int(number)

    return convert


@takes(type="boolean")
def to_bool(value: Any) -> bool:
    if (answer := _BOOLEANS.get(spelling(value).lower())) is None:
        raise wrong(value, "true or false", "write true or false")
    return answer


def one_of(options: Iterable[str], **aliases: str) -> Converter[str]:
    """Takes an option in any case, and gives it in its own spelling."""
    options = tuple(options)
    by_folded = aliases | {fold_key(option): option for option in options}

    @takes(enum=list(options))
    def convert(value: Any) -> str:
        text = to_text(value)
        if (option := by_folded.get(fold_key(text))) is None:
            raise BadValue(f"cannot be {describe(text)}", suggest(text, options))
        return option

    return convert


def list_of(convert_item: Converter[T], *, commas: bool = False) -> Converter[tuple[T, ...]]:
    """Takes a list, or one item alone; with `commas`, also `a, b` without brackets."""

    def convert(value: Any) -> tuple[T, ...]:
        if commas and isinstance(value, str):
            value = [part.strip() for part in value.split(",") if part.strip()]
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(convert_item(item) for item in items if item is not None)

    return convert


def to_length(value: Any) -> float:
    """Millimetres, from a bare number or one with a unit."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        length = float(value)
    elif match := _LENGTH.fullmatch(spelling(value).strip().lower()):
        length = float(match[1]) * MM_PER_UNIT[match[2] or "mm"]
    else:
        raise wrong(value, "a length", "write millimetres, like 3 or 2.5, or add a unit, like 0.125in")
    if not abs(length) <= limits.LENGTH_MM:
        message = f"is {spelling(value)}, which is over the limit of {limits.LENGTH_MM:,} mm"
        raise BadValue(message, "lengths are in millimetres", "limit")
    return length


def to_distance(value: Any) -> float:
    if (length := to_length(value)) < 0:
        raise wrong(value, "0 or more", "remove the minus sign")
    return length
