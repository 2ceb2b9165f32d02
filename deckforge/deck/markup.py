"""The marks in card text: **bold**, *italic*, {icon}, [[Card Name]] and the backslash."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

_TOKEN = re.compile(
    r"""\\(?P<escaped>[!-/:-@\[-`{-~])
      | (?P<braces>\{\{[^{}]*\}\})
      | \{(?P<icon>[\w-]+)\}
      | (?P<extension>\{[^\W\d]\w*:[^{}\n]*\})
      | \[\[(?P<card>[^\[\]\n]+)\]\]
      | (?P<stars>\*+)""",
    re.VERBOSE,
)
_MARK = re.compile(r"[\\*{\[]")

Kind = Literal["text", "icon", "card", "extension"]


class Span(NamedTuple):
    kind: Kind
    text: str
    """The words, or the name of the icon or card."""
    bold: bool = False
    italic: bool = False


@dataclass
class _Stars:
    unpaired: int
    bold: int = 0
    italic: int = 0
    """How many levels of each these stars open (or, if negative, close)."""


def escape(text: str) -> str:
    """Text that prints exactly as given."""
    return _MARK.sub(lambda mark: "\\" + mark[0], text)


def parse(text: str) -> list[Span]:
    if not _MARK.search(text):
        return [Span("text", text)]
    spans: list[Span] = []
    bold = italic = 0
    for token in _tokens(text):
        if isinstance(token, _Stars):
            bold, italic = bold + token.bold, italic + token.italic
            token = Span("text", "*" * token.unpaired)
        span = Span(token.kind, token.text, bold > 0, italic > 0)
        if spans and span.kind == spans[-1].kind == "text" and span[2:] == spans[-1][2:]:
            span = span._replace(text=spans.pop().text + span.text)
        if span.text:
            spans.append(span)
    return spans


def plain(text: str) -> str:
    """The words alone, with an icon as its name."""
    return "".join(span.text for span in parse(text))


def _tokens(text: str) -> list[Span | _Stars]:
    tokens: list[Span | _Stars] = []
    open_stars: list[_Stars] = []
    position = 0
    for match in _TOKEN.finditer(text):
        tokens.append(Span("text", text[position : match.start()]))
        position = match.end()
        match match.lastgroup:
            case "icon" | "card" | "extension" as kind:
                tokens.append(Span(kind, match[kind].strip()))
            case "escaped" | "braces" as kind:
                tokens.append(Span("text", match[kind]))
            case _:
                # As in Markdown, stars close after a word and open before one, so "2 * 3 * 4" is left alone.
                tokens.append(stars := _Stars(len(match[0])))
                if text[match.start() - 1 : match.start()].strip():
                    _close(stars, open_stars)
                if stars.unpaired and text[position : position + 1].strip():
                    open_stars.append(stars)
    return [*tokens, Span("text", text[position:])]


def _close(closer: _Stars, open_stars: list[_Stars]) -> None:
    while closer.unpaired and open_stars:
        opener = open_stars[-1]
        used = min(opener.unpaired, closer.unpaired, 2)
        for stars, direction in ((opener, 1), (closer, -1)):
            stars.unpaired -= used
            stars.bold += direction * (used == 2)
            stars.italic += direction * (used == 1)
        if not opener.unpaired:
            open_stars.pop()
