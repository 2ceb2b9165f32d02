"""Game records: reading them from JSON, finding a value's line, and writing them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from deckforge.deck.parsing.convert import wrong
from deckforge.deck.parsing.json_reader import JsonReader
from deckforge.findings.finding import DeckError, Finding, Place, Source

RECORD_FORMAT = 1
_EXAMPLE = 'a record looks like {"players": 2, "deck": […], "moves": […]}'
_SEPARATORS = re.compile(r"[ \t\r\n,:]*")
_LINE = re.compile(r"[^\s][^\r\n]*")
_SPREAD_OUT = re.compile(r"\s*[\[{] *[\r\n]")  # as after an editor's "format document"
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
    elif source.path.suffix.lower() == ".jsonl" and not _SPREAD_OUT.match(text):
        for line in _LINE.finditer(text):
            yield from _records_in(Place(source, *line.span()))
    else:
        yield from _records_in(Place(source, 0, len(text)))


def new_record(ruleset: str, fingerprint: str, rules: Mapping[str, Any], **setup: Any) -> dict[str, Any]:
    """The keys that every game's record starts with."""
    head = {"format": RECORD_FORMAT, "ruleset": ruleset}
    return head | setup | {"rules": dict(rules), "fingerprint": fingerprint}


def as_json_text(record: Mapping[str, Any]) -> str:
    """A key a line and a move a line, so that an error's line number points at one move."""

    def dump(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def member(key: str, value: Any) -> str:
        if key == "moves" and value:
            return '  "moves": [\n' + ",\n".join(f"    {dump(move)}" for move in value) + "\n  ]"
        return f"  {dump(key)}: {dump(value)}"

    return "{\n" + ",\n".join(member(*pair) for pair in record.items()) + "\n}\n"


def _records_in(stretch: Place) -> Iterator[Record | Finding]:
    try:
        for data, place in _READER.values(stretch):
            if not isinstance(data, dict):
                message = f"a record {wrong(data, 'a set of keys and values', '').message}"
                hint = "for several records, put one on each line, with no [ ] around them or commas between"
                yield Finding("bad-record", message, place, hint if isinstance(data, list) else _EXAMPLE)
                return
            yield Record(data, place)
    except DeckError as error:
        yield from error.findings


def _after_separators(text: str, offset: int) -> int:
    return match.end() if (match := _SEPARATORS.match(text, offset)) else offset


def _members(place: Place) -> Iterator[tuple[str | int, Place]]:
    """The keys or indexes of JSON that is known to be sound, each with its value's place."""
    text, index = place.source.text, 0
    if (opening := text[place.start]) not in "[{":
        return
    offset = place.start + 1
    while (offset := _after_separators(text, offset)) < place.end - 1:
        key: str | int = index
        if opening == "{":
            key, offset = _READER.decoder.raw_decode(text, offset)
        start = _after_separators(text, offset)
        _, offset = _READER.decoder.raw_decode(text, start)
        yield key, Place(place.source, start, offset)
        index += 1


def _whole_number(digits: str) -> int | float:
    # Python refuses an int of thousands of digits; as a float it is refused later, at its own place.
    return int(digits) if len(digits) <= _LONGEST_WHOLE_NUMBER else float(digits)


_READER = JsonReader("bad-record", parse_int=_whole_number)
