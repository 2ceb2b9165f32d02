"""Reads a theme's CSS: the variables that Python also needs, and any address that leaves the deck."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import tinycss2  # type: ignore[import-untyped]

from deckforge.findings.finding import DeckError, Finding, Place, Source

ELSEWHERE = re.compile(r"\s*(?!data:)([a-z][a-z0-9+.-]*:|[/\\]|\.\.)", re.IGNORECASE)


class Variable(NamedTuple):
    value: str
    """Without any quotes."""
    place: Place


def root_variables(source: Source) -> Iterator[tuple[str, Variable]]:
    """Those of `:root`, outside any @media."""
    for rule in tinycss2.parse_stylesheet(source.text, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and _plain(rule.prelude) == ":root":
            for each in tinycss2.parse_blocks_contents(rule.content):
                if each.type == "declaration" and each.name.startswith("--"):
                    yield each.name, Variable(_plain(each.value).strip("\"'"), source.line(each.source_line))


def _plain(tokens: list[Any]) -> str:
    with suppress(RecursionError):  # Brackets a thousand deep are no font and no colour.
        return str(tinycss2.serialize(tokens)).strip()
    return ""


def check_self_contained(source: Source, assets: str) -> None:
    """Raises DeckError. `assets` is where a file belongs instead."""
    tokens: list[tuple[Any, bool]] = [
        (each, False) for each in tinycss2.parse_component_value_list(source.text)
    ]
    importing = False
    tokens.reverse()
    while tokens:
        token, is_address = tokens.pop()
        if token.type in ("whitespace", "comment"):
            continue
        is_address = token.type == "url" or (token.type == "string" and (is_address or importing))
        if is_address and ELSEWHERE.match(token.value):
            message = f"the theme may load nothing from elsewhere: {token.value[:80]}"
            hint = f"copy the file into {assets}, and give its name alone"
            raise DeckError(Finding("outside-deck", message, source.line(token.source_line), hint))
        importing = token.type == "at-keyword" and token.lower_value == "import"
        loads = token.type == "function" and token.lower_name.endswith(("url", "src", "image-set"))
        inner = getattr(token, "arguments", None) or getattr(token, "content", None) or []
        tokens += [(each, loads) for each in reversed(inner)]
