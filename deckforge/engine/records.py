"""Game records: reading them from JSON, finding a value's line, and writing them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from deckforge.deck.convert import wrong
from deckforge.deck.findings import BadValue, Finding, Place, Source

RECORD_FORMAT = 1
_EXAMPLE = 'a record looks like {"players": 2, "deck": […], "moves": […]}'
_GAP = re.compile(r"[ \t\r\n]*")
_SEPARATOR = re.compile(r"[ \t\r\n,:]*")
_LINE = re.compile(r"[^\s][^\r\n]*")
_LONGEST_WHOLE_NUMBER = 15


@dataclass(frozen=True)
class Record:
    data: Mapping[str, Any]
    place: Place | None = None
    """None for a record that is in no file."""

    def place_of(self, *path: str | int) -> Place | None:
        """Where the value at these keys and indexes is written; failing that, the nearest around it."""
        if (place := self.place) is None:
            return None
        with suppress(RecursionError):  # Nesting that only just fitted when the record was read.
            for wanted in path:
                if (inner := next((at for key, at in _members(place) if key == wanted), None)) is None:
                    break
                place = inner
        return place


def read_records(source: Source) -> Iterator[Record | Finding]:
    """Each record, or what is wrong with it. In a .jsonl file, a bad line does not hide the next."""
    text = source.text
    if not text.strip():
        yield Finding("bad-record", f"{source.name} is empty", Place(source), _EXAMPLE)
    elif source.path.suffix.lower() == ".jsonl":
        for line in _LINE.finditer(text):
            yield from _records_between(source, *line.span())
    else:
        yield from _records_between(source, 0, len(text))


def as_json_text(record: Mapping[str, Any]) -> str:
    """A key a line and a move a line, so that an error's line number points at one move."""

    def dump(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def member(key: str, value: Any) -> str:
        if key == "moves" and value:
            return '  "moves": [\n' + ",\n".join(f"    {dump(move)}" for move in value) + "\n  ]"
        return f"  {dump(key)}: {dump(value)}"

    return "{\n" + ",\n".join(member(*pair) for pair in record.items()) + "\n}\n"


def _records_between(source: Source, start: int, end: int) -> Iterator[Record | Finding]:
    text, offset = source.text[start:end], 0
    while (offset := _after(_GAP, text, offset)) < len(text):
        opening = Place(source, start + offset, start + offset + 1)
        try:
            data, offset = _DECODER.raw_decode(text, offset)
        except json.JSONDecodeError as error:
            at = start + min(error.pos, len(text.rstrip()))
            hint = "look for a missing or extra comma, quote or bracket here, or a file that was cut short"
            if text[error.pos : error.pos + 1] in ("`", "/", "#"):
                hint = "remove this line: JSON has no comments or code fences"
            problem = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
            yield Finding("bad-record", f"this is not JSON: {problem}", Place(source, at, at + 1), hint)
            return
        except RecursionError:
            yield Finding("limit", "this record is nested too deeply to read", opening, _EXAMPLE)
            return
        except BadValue as fault:
            yield fault.at(opening)
            return
        if not isinstance(data, dict):
            fault_of_shape = wrong(data, "a set of keys and values", _EXAMPLE)
            yield Finding("bad-record", f"a record {fault_of_shape.message}", opening, _EXAMPLE)
            return
        yield Record(data, Place(source, opening.start, start + offset))


def _after(pattern: re.Pattern[str], text: str, offset: int) -> int:
    return match.end() if (match := pattern.match(text, offset)) else offset


def _members(place: Place) -> Iterator[tuple[str | int, Place]]:
    """The keys or indexes of JSON that is known to be sound, each with its value's place."""
    text, index = place.source.text, 0
    if (opening := text[place.start]) not in "[{":
        return
    offset = place.start + 1
    while (offset := _after(_SEPARATOR, text, offset)) < place.end - 1:
        key: str | int = index
        if opening == "{":
            key, offset = _DECODER.raw_decode(text, offset)
        start = _after(_SEPARATOR, text, offset)
        _, offset = _DECODER.raw_decode(text, start)
        yield key, Place(place.source, start, offset)
        index += 1


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise BadValue(f'"{key[:60]}" is given twice in this record', "keep one", "duplicate-key")
        table[key] = value
    return table


def _whole_number(digits: str) -> int | float:
    # Python refuses an int of thousands of digits; as a float it is refused later, at its own place.
    return int(digits) if len(digits) <= _LONGEST_WHOLE_NUMBER else float(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_whole_number)
