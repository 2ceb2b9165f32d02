"""Translates a chapter one heading, paragraph, list item or table row at a time."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from deckforge.findings.finding import Place, Source
from deckforge.names import default_id
from deckforge.translations.messages import JINJA, Translated, has_words

_CODE = re.compile(rf"^[ \t]*(```|~~~).*?(?:^[ \t]*\1|\Z)|{JINJA.pattern}", re.DOTALL | re.MULTILINE)
_HIDDEN, _HIDDEN_TAG = "\0", "\1"
_START = re.compile(
    r"[ \t]*(?:>[ \t]*)*(?:\x01*(?P<mark>#{1,6}[ \t]+|(?:[-*+]|[0-9]{1,9}[.)])[ \t]+|(?=\|)))?"
)
_NO_PROSE = re.compile(r"[\s\0\x01>]*|[\s=*_-]+")
_NAME = re.compile(r"\s*\{#([\w-]+)\}\s*$")
_SOFT_BREAK = re.compile(r"(?<!\\)(?<! {2})\n[ \t>]*")


class ChapterPart(NamedTuple):
    text: str
    """Without its bullet or its rule's name, and on one line, so that wrapping it anew changes nothing."""
    place: Place
    is_heading: bool
    name: str


@dataclass(frozen=True, eq=False)
class TranslatedSource(Source):
    """Each of its lines leads to where that was written: in the PO file, or in the chapter."""

    origins: tuple[Place, ...] = ()

    def line(self, number: int) -> Place:
        return self.origins[min(number, len(self.origins)) - 1]


def paragraphs_of(source: Source) -> Iterator[ChapterPart]:
    for start, end, is_heading in _spans(source.text):
        written = source.text[start:end]
        name = _NAME.search(written) if is_heading else None
        written = written[: name.start()] if name else written.rstrip()
        if has_words(text := _SOFT_BREAK.sub(" ", re.sub(r"\r\n?", "\n", written))):
            yield ChapterPart(
                text, Place(source, start, start + len(written)), is_heading, name[1] if name else ""
            )


def _spans(text: str) -> list[tuple[int, int, bool]]:
    spans: list[tuple[int, int, bool]] = []
    is_open = False
    for line in re.finditer(r"([^\r\n]*)(?:\r\n?|\n|\Z)", _CODE.sub(_hidden, text)):
        start = _START.match(line[1])
        assert start
        # Within a paragraph, a line that is only {{ a value }} is part of the sentence.
        is_value = is_open and text.startswith("{{", line.start() + start.end())
        if _NO_PROSE.fullmatch(line[1]) and not is_value:
            is_open = False
        elif is_open and start["mark"] is None:
            spans[-1] = (spans[-1][0], line.end(1), False)
        else:
            is_heading = (start["mark"] or "").startswith("#")
            spans.append((line.start() + start.end(), line.end(1), is_heading))
            is_open = not is_heading and start["mark"] != ""
    return spans


def _hidden(code: re.Match[str]) -> str:
    return (_HIDDEN_TAG if code[0].startswith("{%") else _HIDDEN) * len(code[0])


class ChapterTranslator:
    def __init__(self, translate: Callable[[ChapterPart], Translated | None]) -> None:
        self._translate = translate
        self._named: dict[str, tuple[object, int]] = {}
        """The first heading with each name."""

    def translated(self, source: Source, reserved: Collection[str]) -> Source:
        text, position = "", 0
        lines = [source.line(1)]
        for paragraph in paragraphs_of(source):
            naming = self._naming(paragraph, reserved)
            if wording := self._translate(paragraph):
                text += _kept(source, position, paragraph.place.start, lines)
                is_one_line = paragraph.is_heading or paragraph.text.startswith("|")
                words = " ".join(wording.text.split("\n")) if is_one_line else wording.text
                text += (_NAME.sub("", words) if paragraph.is_heading else words) + naming
                lines[-1:] = [wording.place] * (words.count("\n") + 1)
                position = paragraph.place.end
        text += _kept(source, position, len(source.text), lines)
        return TranslatedSource(source.path, text, origins=tuple(lines))

    def _naming(self, paragraph: ChapterPart, reserved: Collection[str]) -> str:
        """A rule that takes its name from its heading keeps that name, so that links to it hold."""
        if not paragraph.is_heading:
            return ""
        name, here = (
            paragraph.name or default_id(paragraph.text),
            (paragraph.place.source.path, paragraph.place.start),
        )
        is_first = self._named.setdefault(name, here) == here
        is_known = not JINJA.search(paragraph.text) and name not in reserved
        return f" {{#{name}}}" if is_first and is_known and not paragraph.name else ""


def _kept(source: Source, start: int, end: int, lines: list[Place]) -> str:
    """A stretch of the original. The lines that start in it are added to `lines`."""
    first, last = (source.line_and_column(offset)[0] for offset in (start, end))
    lines += map(source.line, range(first + 1, last + 1))
    return source.text[start:end]
