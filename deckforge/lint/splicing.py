"""Adds a submission's cards to the text of a deck, changing nothing that is already there."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from deckforge.deck.parsing.values import Items, Table, to_json
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.files.source import newline_of
from deckforge.findings.finding import DeckError, Finding, Place, Source
from deckforge.names import fold_key

_LINE_END = re.compile(r"\r\n?|\n")
_FILE_MARK = re.compile(r"(---|\.\.\.|%YAML.*|# *yaml-language-server:.*)\s*")


def cards_in(document: Any) -> Items | Table | None:
    """The list of cards in a deck or a submission, or a submission's one card."""
    if isinstance(document, Table):
        keys = {fold_key(key): key for key in document}
        if "cards" in keys and "name" not in keys:
            document = document[keys["cards"]]
    return document if isinstance(document, Items | Table) else None


def with_cards_added(deck: Source, submission: Source) -> str:
    """The submission's own lines are used, comments and all, unless they would not read the same there."""
    document, added = read_yaml(deck, []), cards_in(read_yaml(submission, []))
    cards, expected = cards_in(document), to_json(document)
    if isinstance(cards, Items) and added is not None:
        new = to_json(added if isinstance(added, Items) else [added])
        next(expected[key] for key in document if document[key] is cards).extend(new)
        plain = [f"- {json.dumps(card, ensure_ascii=False)}" for card in new]
        attempts: list[Callable[[], str]] = [
            lambda: _after_block_list(cards, _as_typed(added)),
            lambda: _after_block_list(cards, plain),
            lambda: _inside_brackets(cards, [line[2:] for line in plain]),
        ]
        for attempt in attempts:
            if _reads_as(replace(deck, text=(text := attempt())), expected):
                return text
    message = f"the cards cannot be added to {deck.name} without changing what is there"
    hint = 'paste them in by hand, or write its "cards:" as a list with a dash before each card'
    raise DeckError(Finding("cannot-write", message, Place(deck), hint))


def _reads_as(source: Source, expected: Mapping[str, Any]) -> bool:
    findings: list[Finding] = []
    try:
        return bool(to_json(read_yaml(source, findings)) == expected) and all(
            f.severity != "error" for f in findings
        )
    except DeckError:
        return False


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _as_typed(cards: Items | Table) -> list[str]:
    """As a list with its dashes in the first column."""
    first, lines = cards.place.line - 1, _LINE_END.split(cards.source.text)
    before = [line.strip() for line in lines[:first] if line.lstrip().startswith("#")]
    indent = _indent(lines[first])
    body = [line[min(indent, _indent(line)) :] for line in lines[first:]]
    if isinstance(cards, Table):
        body = ["- " + body[0], *("  " + line if line else "" for line in body[1:])]
    kept = [line for line in (*before, *body) if not _FILE_MARK.fullmatch(line.strip())]
    return "\n".join(kept).rstrip().split("\n")


def _after_block_list(cards: Items, lines: list[str]) -> str:
    source, newline = cards.source, newline_of(cards.source)
    indent = cards.place.column - 1
    last = source.line_and_column(len(source.text[: cards.end].rstrip()))[0]
    end = source.line(last).end
    # Comments that are indented like the last card's fields belong to that card.
    while (following := source.line(last + 1)).start > end and following.text.startswith(" " * (indent + 1)):
        last, end = last + 1, following.end
    spaced = newline * 2 in source.text[cards.start : cards.end]
    block = "".join(newline + (" " * indent + line if line else "") for line in lines)
    return source.text[:end] + newline * spaced + block + (source.text[end:] or newline)


def _inside_brackets(cards: Items, entries: list[str]) -> str:
    text, end = cards.source.text, cards.spans[-1][1] if cards else cards.start + 1
    return text[:end] + ", " * bool(cards) + ", ".join(entries) + text[end:]
