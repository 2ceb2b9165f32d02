"""Reads JSON within the limits of a YAML file, and says where it is at fault."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

from deckforge import limits
from deckforge.findings.finding import DeckError, Finding, Place

_VALUE_START = re.compile(r"[^ \t\r\n\x1a]")


class _RepeatedKey(Exception):
    pass


class JsonReader:
    def __init__(self, code: str, deepest: int = limits.YAML_DEPTH, **options: Any) -> None:
        """`code` is for what is not JSON, and `options` are the JSONDecoder's."""
        self.code, self.deepest = code, deepest
        self.decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, **options)

    def values(self, stretch: Place) -> Iterator[tuple[Any, Place]]:
        """One value, or several in a row. Raises DeckError on reaching a fault."""
        text, offset = stretch.text, 0

        def place(start: int, end: int) -> Place:
            return Place(stretch.source, stretch.start + start, stretch.start + end)

        if sum(map(text.count, ",[{")) > limits.YAML_VALUES:
            message = f"the file holds more than the limit of {limits.YAML_VALUES:,} values"
            raise DeckError(Finding("limit", message, place(0, 1), "split it"))
        while found := _VALUE_START.search(text, offset):
            opening = place(*found.span())
            try:
                value, offset = self.decoder.raw_decode(text, found.start())
            except json.JSONDecodeError as error:
                at = min(error.pos, len(text.rstrip()))
                raise DeckError(self._not_json(error, place(at, at + 1))) from None
            except _RepeatedKey as repeated:
                raise DeckError(_repeated_key(repeated.args[0], opening, stretch.end)) from None
            except RecursionError:
                raise too_deep(opening, self.deepest) from None
            if is_deeper(value, self.deepest):
                raise too_deep(opening, self.deepest)
            yield value, place(found.start(), offset)

    def _not_json(self, error: json.JSONDecodeError, place: Place) -> Finding:
        hint = "look for a missing or extra comma, quote or bracket here, or a file that was cut short"
        if place.text in ("`", "/", "#"):
            hint = "remove this line: JSON has no comments or code fences"
        elif place.text in ("]", "}") and error.doc[: error.pos].rstrip().endswith(","):
            hint = "remove the comma before this bracket"
        elif place.text in ("'", "“", "”"):
            hint = 'JSON takes only straight double quotes, "like these"'
        elif not place.text.isascii() and not place.text.isprintable():
            hint = f"delete the invisible character here (U+{ord(place.text):04X})"
        problem = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        return Finding(self.code, f"this is not JSON: {problem}", place, hint)


def is_deeper(value: Any, deepest: int) -> bool:
    level = [value]
    for _ in range(deepest + 1):
        if not (nested := [item for item in level if isinstance(item, list | dict)]):
            return False
        level = list(
            chain.from_iterable(item.values() if isinstance(item, dict) else item for item in nested)
        )
    return True


def too_deep(place: Place, deepest: int) -> DeckError:
    message = f"this is nested deeper than the limit of {deepest} levels"
    return DeckError(Finding("limit", message, place, "check for brackets that are never closed"))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        raise _RepeatedKey(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return table


def _repeated_key(key: str, opening: Place, end: int) -> Finding:
    """The decoder does not say where it is. It is found unless a table lies between the two."""
    written = re.escape(json.dumps(key, ensure_ascii=False))
    match = re.compile(rf"{written}\s*:[^{{}}]*?({written})\s*:").search(
        opening.source.text, opening.start, end
    )
    place = Place(opening.source, *match.span(1)) if match else opening
    return Finding("duplicate-key", f'"{key}" is given twice in one entry', place, "keep one")
