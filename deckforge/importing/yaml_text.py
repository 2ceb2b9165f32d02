"""Writes values as YAML that a designer can edit, and that reads back with the same spelling."""

import json
import re
from collections.abc import Mapping
from typing import Any

from deckforge.deck.parsing.values import spelling

# Narrower than YAML allows, so that one rule serves inside and outside brackets.
_PLAIN = re.compile(r"(?:\w|[-+.](?=[0-9])|\()(?:[\w .()/+'’!;%&=*-]*[\w.()/+'’!;%])?")
_PLAIN_ON_A_LINE = re.compile(r"\w(?:[^\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff:#]|:(?=\S))*(?<!\s)")
_KEYWORDS = ("true", "false", "null")
_NEEDS_ESCAPE = re.compile(r"[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LINE_WIDTH = 80


def inline(value: Any) -> str:
    if isinstance(value, Mapping):
        # A key alone between braces would read as an icon.
        return "{" + ", ".join(f"{inline(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        items = ", ".join(map(inline, value))
        return f"[ {items} ]" if items.startswith("[") else f"[{items}]"
    if not isinstance(value, str):
        return spelling(value) or "null"
    if _PLAIN.fullmatch(value) and value not in _KEYWORDS:
        return value
    return _NEEDS_ESCAPE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


def block(table: Mapping[str, Any], indent: int) -> str:
    """Lines for each key."""
    return "".join(
        f"{' ' * indent}{inline(key)}:{_after_colon(value, indent + 2)}" for key, value in table.items()
    )


def item(value: Any, indent: int) -> str:
    """The lines of one item of a list."""
    if isinstance(value, Mapping) and value:
        return f"{' ' * indent}- {block(value, indent + 2).lstrip()}"
    return f"{' ' * indent}-{_after_colon(value, indent + 2)}"


def _after_colon(value: Any, indent: int) -> str:
    if isinstance(value, str) and value not in _KEYWORDS:
        if _PLAIN_ON_A_LINE.fullmatch(value):
            return f" {value}\n"
        lines = value.split("\n")
        if len(lines) > 1 and value == value.strip() and all(line.isprintable() for line in lines):
            return " |\n" + "".join(f"{' ' * indent}{line}\n" if line else "\n" for line in lines)
    if len(text := inline(value)) + indent > _LINE_WIDTH:
        if isinstance(value, Mapping):
            return "\n" + block(value, indent)
        if isinstance(value, list | tuple):
            return "\n" + "".join(item(each, indent) for each in value)
    return f" {text}\n"
