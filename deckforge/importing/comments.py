"""Carries the designer's comments into the sections of cards.yaml that an update writes anew."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import yaml

from deckforge.deck.parsing.values import Items, Table, spelling
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.files.source import newline_of
from deckforge.findings.finding import Finding, Place, Source
from deckforge.names import default_id, fold_key

_COMMENT = re.compile(r"#[^\r\n]*")
_LINE = re.compile(r"[^\r\n]*")
_Route = tuple[str, ...]
"""The keys that lead to a value. A card's id stands for its place in the list."""


def comments_in(source: Source) -> Iterator[Place]:
    """A # outside every key and value can only start one."""
    text, position = source.text, 0
    for token in yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(token, yaml.ScalarToken | yaml.StreamEndToken) and token.start_mark and token.end_mark:
            start = token.start_mark.index
            if getattr(token, "style", None) in ("|", ">") and (first_line := _LINE.match(text, start)):
                start = first_line.end()
            yield from (Place(source, *found.span()) for found in _COMMENT.finditer(text, position, start))
            position = token.end_mark.index


def with_comments(
    text: str, comments: Sequence[Place], new_ids: Mapping[str, str], findings: list[Finding]
) -> str:
    """Each goes beside or above the key that it was with. If its card has gone, there is a warning."""
    if not comments:
        return text
    old, new = comments[0].source, replace(comments[0].source, text=text)
    starts, routes = zip(*sorted(_keys(read_yaml(old, []))), strict=True)
    lines = {route: new.line_and_column(at)[0] for at, route in sorted(_keys(read_yaml(new, [])))}
    above, beside = defaultdict[int, list[str]](list), defaultdict[int, list[str]](list)
    for comment in comments:
        is_beside = bool(old.text[old.line(comment.line).start : comment.start].strip(" \t-"))
        index = bisect_left(starts, comment.start)
        if is_beside or index == len(routes) or routes[index][0] != routes[index - 1][0]:
            index -= 1
        route = routes[index]
        if route[0] == "cards" and route[1:]:
            route = ("cards", new_ids.get(route[1], route[1]), *route[2:])
        if kept := next(
            (route[:n] for n in range(len(route), min(len(route) - 1, 1), -1) if route[:n] in lines), None
        ):
            (beside if is_beside and kept == route else above)[lines[kept]].append(comment.text.rstrip())
        else:
            message = "this comment was dropped, as what it was beside is no longer in the file"
            hint = f"if you still want it, copy it from {old.path.name}.bak"
            in_backup = replace(comment, source=replace(old, path=old.path.with_name(f"{old.path.name}.bak")))
            findings.append(Finding("lost-comment", message, in_backup, hint, "warning"))

    pieces, position = [], 0
    for number in sorted(above.keys() | beside.keys()):
        line = new.line(number)
        indent = " " * (len(line.text) - len(line.text.lstrip()))
        pieces += [text[position : line.start], *(indent + each + newline_of(new) for each in above[number])]
        pieces.append("  ".join([line.text, *beside[number]]))
        position = line.end
    return "".join(pieces) + text[position:]


def _keys(value: Any, route: _Route = ()) -> Iterator[tuple[int, _Route]]:
    """Where each is written. One that an alias brings from elsewhere is passed over."""
    if isinstance(value, Table):
        for key, (start, _, value_start, _) in value.spans.items():
            if start >= value.start:
                yield start, (*route, fold_key(key))
                if getattr(value[key], "start", -1) >= value_start:
                    yield from _keys(value[key], (*route, fold_key(key)))
    elif isinstance(value, Items) and route == ("cards",):
        for card in (card for card in value if isinstance(card, Table)):
            fields = {fold_key(key): spelling(item) for key, item in card.items()}
            own = (*route, fields.get("id") or default_id(fields.get("name", "")))
            yield card.start, own
            yield from _keys(card, own)
