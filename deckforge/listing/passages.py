"""Headings with indented text under them, wrapped to the terminal."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Console
from rich.text import Text

from deckforge.console import open_console, safe
from deckforge.engine.language import Passage

_INDENT = 2
_NARROWEST = 30
_NUMBERED = re.compile(r"\d+\. ")


def print_passages(passages: Iterable[Passage]) -> None:
    console = open_console()
    for number, passage in enumerate(passages):
        if number:
            console.print()
        for line in _lines(console, passage, 0):
            console.print(line, soft_wrap=True)


def passages_as_json(passages: Iterable[Passage]) -> list[dict[str, Any]]:
    return [{"text": each.text, "under": passages_as_json(each.under)} for each in passages]


def _lines(console: Console, passage: Passage, margin: int) -> Iterator[Text]:
    text = safe(" ".join(passage.text.split()), "" if margin else "bold")
    inner = margin + _INDENT + (step.end() if (step := _NUMBERED.match(passage.text)) else 0)
    for number, line in enumerate(text.wrap(console, max(console.width - inner - _INDENT, _NARROWEST))):
        line.rstrip()
        # Further in than the next level, so that it is not taken for a step of its own.
        line.pad_left(inner + _INDENT if number else margin)
        yield line
    for each in passage.under:
        yield from _lines(console, each, inner)
