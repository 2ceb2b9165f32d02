"""Builds tables and lists from YAML's event stream.

PyYAML's own loaders forget positions, turn `No` into false and `010` into 8, and drop repeated keys.
"""

import gc
import re
from collections.abc import Callable
from dataclasses import replace
from sys import intern
from typing import Any

import yaml

from deckforge import limits
from deckforge.deck.parsing import yaml_advice
from deckforge.deck.parsing.reading import duplicate_key
from deckforge.deck.parsing.values import Items, Table, number_or_text
from deckforge.files.source import encoding_doubts
from deckforge.findings.finding import DeckError, Finding, Place, Source

_KEYWORDS = {"true": True, "false": False, "": None, "null": None, "~": None}
_NUMBER_STARTS = frozenset("0123456789+-.")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
# To YAML these are collections; to a designer they are an icon and a card's name.
_LONE_MARKUP = re.compile(r"\{[\w-]+\}|\[\[[^\W\d][^\[\]\n]*\]\]")
_COMMENT_WITHOUT_SPACE = re.compile(r"[ \t]+(#[^\s#][^\r\n]*)")
_MOST_SLIPS = 50
_MOST_REREADING = 8 * limits.MEGABYTE
_SCALAR: Any = yaml.ScalarEvent
_END_OF_LIST: Any = yaml.SequenceEndEvent
_END_OF_TABLE: Any = yaml.MappingEndEvent
_COLON = re.compile(r"\s*:")


def read_yaml(source: Source, findings: list[Finding]) -> Any:
    """The file's one document. Raises DeckError if it has no meaning; lesser faults go to `findings`."""
    findings += encoding_doubts(source)
    collecting = gc.isenabled()
    gc.disable()  # Nothing made here is garbage, and scanning it takes a third of the time.
    try:
        return _read_past_slips(source, findings)
    finally:
        if collecting:
            gc.enable()


def _read_past_slips(source: Source, findings: list[Finding]) -> Any:
    """YAML stops at its first fault. Where the meaning is plain, the fault is masked and it starts again.

    A mask is as long as what it hides, so that places stay true.
    """
    masked, meant, slips = source, dict[int, str](), list[Finding]()
    while True:
        found: list[Finding] = []
        try:
            document = _Builder(source, masked.text, meant, found).build()
        except (yaml.YAMLError, DeckError) as error:
            slip = error.findings[0] if isinstance(error, DeckError) else yaml_advice.explain(masked, error)
            place = replace(slip.place or Place(source), source=source)
            slips.append(replace(slip, place=place))
            tired = len(slips) >= min(_MOST_SLIPS, _MOST_REREADING // len(source.text))
            if tired or place.start in meant or not (mask := yaml_advice.mask(slips[-1])):
                raise DeckError(*slips) from None
            masked = replace(masked, text=masked.text[: place.start] + mask[0] + masked.text[place.end :])
            meant[place.start] = mask[1]
        else:
            findings += slips + found
            return document


class _Builder:
    def __init__(self, source: Source, text: str, meant: dict[int, str], findings: list[Finding]) -> None:
        self.source, self.meant, self.findings = source, meant, findings
        parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)
        self.next_event: Callable[[], Any] = parser.get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.has_comments = "#" in source.text
        self.values = 0
        self.alias_characters = 0
        self.end = 0

    def build(self) -> Any:
        document = None
        while type(event := self.next_event()) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(self.next_event(), 0)
                if value is not None and document is not None:
                    message = "a line of --- starts a second document, and a file holds only one"
                    raise DeckError(Finding("syntax", message, self.place(event), "remove this line"))
                document = document if value is None else value
        self.findings += map(yaml_advice.lost_to_anchor, self.unused_anchors.values())
        return document

    def place(self, event: Any) -> Place:
        return Place(self.source, event.start_mark.index, event.end_mark.index)

    def value(self, event: Any, depth: int, key: str = "") -> Any:
        """The value that starts with `event`. Leaves the offset of its end in `self.end`."""
        self.values += 1
        if self.values > limits.YAML_VALUES:
            raise self.too_much(event, f"holds more than the limit of {limits.YAML_VALUES:,} values")
        kind = type(event)
        if kind is _SCALAR and event.tag is None and event.anchor is None:  # Most values.
            return self.scalar(event, key)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag is not None and event.tag not in _HARMLESS_TAGS:
            raise DeckError(yaml_advice.needs_quotes(self.place(event), 'a value cannot start with "!"'))
        values, characters = self.values, self.alias_characters
        if kind is _SCALAR:
            value = self.scalar(event, key)
        elif depth >= limits.YAML_DEPTH:
            raise DeckError(yaml_advice.too_deep(self.place(event)))
        else:
            value = self.collection(event, depth + 1)
        if event.anchor:
            size = self.end - event.start_mark.index + self.alias_characters - characters
            self.anchors[event.anchor] = (value, self.values - values, size)
            if kind is _SCALAR:
                self.unused_anchors[event.anchor] = self.place(event)
        return value

    def scalar(self, event: Any, key: str) -> Any:
        text: str = event.value.strip()
        self.end = event.end_mark.index
        if self.meant and event.start_mark.index in self.meant:
            return self.meant[event.start_mark.index]
        value = number_or_text(text) if text[:1] in _NUMBER_STARTS else text
        if event.style:
            return value
        if self.has_comments and value is text and text not in ("true", "false"):
            self.check_comment(event)
        if text in _KEYWORDS and not (text and key.lower() in ("name", "id")):
            return _KEYWORDS[text]
        return value

    def check_comment(self, event: Any) -> None:
        if comment := _COMMENT_WITHOUT_SPACE.match(self.source.text, self.end):
            start = event.start_mark.index if event.value else comment.start(1)
            lost = yaml_advice.before_comment(comment[1])
            place = Place(self.source, start, comment.start(1) + len(lost))
            self.findings.append(yaml_advice.lost_to_comment(place, lost))

    def collection(self, event: Any, depth: int) -> Any:
        reported = len(self.findings)
        is_table = type(event) is yaml.MappingStartEvent
        value = self.table(event, depth) if is_table else self.items(event, depth)
        value.end = self.end
        if event.flow_style and (markup := _LONE_MARKUP.fullmatch(self.source.text, value.start, value.end)):
            del self.findings[reported:]
            return markup[0]
        return value

    def items(self, opening: Any, depth: int) -> Items:
        items = Items(self.source, opening.start_mark.index)
        while type(event := self.next_event()) is not _END_OF_LIST:
            items.append(self.value(event, depth))
            items.spans.append((event.start_mark.index, self.end))
        if opening.flow_style:
            self.end = event.end_mark.index
        return items

    def table(self, opening: Any, depth: int) -> Table:
        table = Table(self.source, opening.start_mark.index)
        spans, merged, without_colon, next_event = table.spans, [], [], self.next_event
        while type(key_event := next_event()) is not _END_OF_TABLE:
            if type(key_event) is not _SCALAR:
                raise DeckError(
                    yaml_advice.needs_quotes(self.place(opening), "this is not a key and a value")
                )
            key = intern(key_event.value.strip())  # Every card has the same few.
            if self.meant:
                key = self.meant.get(key_event.start_mark.index, key)
            self.values += 1
            event = next_event()
            value = self.value(event, depth, key)
            span = (key_event.start_mark.index, key_event.end_mark.index, event.start_mark.index, self.end)
            if value is None and opening.flow_style and not _COLON.match(self.source.text, span[1]):
                without_colon.append(self.place(key_event))
            elif key == "<<":
                merged += self.tables_to_merge(value, key_event)
            elif key in spans:
                self.findings.append(duplicate_key(key, table.key_place(key), self.place(key_event)))
            else:
                table[key], spans[key] = value, span
        if opening.flow_style:
            self.end = key_event.end_mark.index
        if without_colon:
            self.findings.append(yaml_advice.key_without_value(without_colon[0]))
        for other in merged:
            for key in other:
                if key not in table:
                    table.take(other, key)
        return table

    def tables_to_merge(self, value: Any, key_event: Any) -> list[Table]:
        tables = value if isinstance(value, list) else [value]
        if all(isinstance(table, Table) for table in tables):
            return tables
        hint = "write <<: *name, where &name marks a set of fields further up"
        raise DeckError(Finding("syntax", "<< needs fields to copy", self.place(key_event), hint))

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            message = f'a value that starts with "*" repeats an earlier &{event.anchor}, and there is none'
            raise DeckError(yaml_advice.needs_quotes(self.place(event), message))
        value, values, characters = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.values += values
        self.alias_characters += characters
        if self.values > limits.YAML_VALUES or self.alias_characters > limits.YAML_BYTES:
            megabytes = limits.YAML_BYTES // limits.MEGABYTE
            limit = f"{limits.YAML_VALUES:,} values or {megabytes} MB"
            raise self.too_much(event, f"grows past the limit of {limit} when its aliases are written out")
        self.end = event.end_mark.index
        return value

    def too_much(self, event: Any, what: str) -> DeckError:
        return DeckError(
            Finding("limit", f"the file {what}", self.place(event), "simplify or split the deck")
        )
