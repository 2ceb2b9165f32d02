"""The marks in card text: **bold**, *italic*, {icon}, {style:words}, [[Card Name]] and the backslash."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

_TOKEN = re.compile(
    r"""\\(?P<escaped>[!-/:-@\[-`{-~])
      | (?P<braces>\{\{[^{}]*\}\})
      | \{(?P<icon>[\w-]+)\}
      | \{(?P<style>[^\W\d]\w*|(?i:small[- ]caps)|\#[0-9A-Fa-f]{3,8}):[ ]*
      | (?P<brace>[{}])
      | \[\[(?P<card>[^\[\]\n]+)\]\]
      | (?P<stars>\*+)""",
    re.VERBOSE,
)
_MARK = re.compile(r"[\\*{\[]")
# As in Markdown, stars open before a word and close after one. A lone star may also stand for a number
# (`*/*`), or point to a footnote (`2*.`).
_QUOTED = r"""(?<=["'“‘«])\*+(?=["'”’»](?!\w))"""
_NO_OPENER = re.compile(rf"\*++(?!\S)|\*[/)\],;]|(?<=\w)\*[.:!?]|{_QUOTED}")
_NO_CLOSER = re.compile(r"(?<!\S)|(?<=[/(\[])\*(?!\*)")
_TIMES = re.compile(
    r"""(?<=[\w)\]}%])\*(?:[0-9{$€£¼-¾]|-[0-9]|\([0-9]|[A-Z]\b)
      | (?:(?<=[0-9)}%])|(?<=\b[A-Za-zα-ω]))\*[A-Za-zα-ω\[(]""",
    re.VERBOSE,
)
_WORDS = re.compile(r"[^-+=/×*\s]")
_NOT_A_LETTER = re.compile(r"[\W_]")
_SPACE = re.compile(r"\s")
_ANY_MARK = re.compile(r"[\\*{}\[]")
_OPENERS_TRIED = 8
_DEEPEST_STYLE = 8
_STYLE_ALIASES = {
    **dict.fromkeys(("small-caps", "small caps", "smallcaps"), "small_caps"),
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "s": "strike",
    "sup": "raised",
    "sub": "lowered",
}
NOT_RULES = ("reminder", "strike")
"""The styles whose words are printed, but are no part of what a card does."""

Kind = Literal["text", "icon", "card"]


class Span(NamedTuple):
    kind: Kind
    text: str
    """The words, or the name of the icon or card."""
    bold: bool = False
    italic: bool = False
    styles: tuple[str, ...] = ()
    """Their names in lower case, the outermost first."""


@dataclass
class _Brace:
    typed: str
    style: str = ""
    is_paired: bool = False
    """Whether it opens or closes a style. Any other prints as typed."""


@dataclass
class _Stars:
    unpaired: int
    start: int
    end: int
    bold: int = 0
    italic: int = 0
    """How many levels of each these stars open (or, if negative, close)."""


def escape(text: str) -> str:
    """Text that prints exactly as given."""
    return _MARK.sub(lambda mark: "\\" + mark[0], text)


def parse(text: str, without: Collection[str] = ()) -> list[Span]:
    """For reading, not printing: styled words run on with the rest, unless their style is in `without`."""
    spans = parse_styled(text)
    if not any(span.styles for span in spans):
        return spans
    kept = (span for span in spans if not any(style in without for style in span.styles))
    return _joined(Span(*span[:3], span.italic or "italic" in span.styles) for span in kept)


def parse_styled(text: str) -> list[Span]:
    if not _MARK.search(text):
        return [Span("text", text)]
    spans: list[Span] = []
    styles: list[str] = []
    bold = italic = 0
    for token in _tokens(text):
        if isinstance(token, _Stars):
            bold, italic = bold + token.bold, italic + token.italic
            token = Span("text", "*" * token.unpaired)
        elif isinstance(token, _Brace):
            if token.is_paired and token.style:
                styles.append(token.style)
            elif token.is_paired:
                styles.pop()
            token = Span("text", "" if token.is_paired else token.typed)
        spans.append(Span(token.kind, token.text, bold > 0, italic > 0, tuple(styles[-_DEEPEST_STYLE:])))
    return _joined(spans)


def _joined(parts: Iterable[Span]) -> list[Span]:
    spans: list[Span] = []
    for span in parts:
        if spans and span.kind == spans[-1].kind == "text" and span[2:] == spans[-1][2:]:
            span = span._replace(text=spans.pop().text + span.text)
        if span.text:
            spans.append(span)
    return spans


def written(spans: Iterable[Span]) -> str:
    """Text that prints as these do."""
    parts = []
    for span in spans:
        styles = ("bold",) * span.bold + ("italic",) * span.italic + span.styles
        if span.kind == "text":
            words = _ANY_MARK.sub(lambda mark: "\\" + mark[0], span.text)
        else:
            words = f"{{{span.text}}}" if span.kind == "icon" else f"[[{span.text}]]"
        # A style drops the spaces after its colon.
        inner = words.lstrip(" ")
        opening = "".join(f"{{{style}:" for style in styles)
        parts.append(words.removesuffix(inner) + opening + inner + "}" * len(styles))
    return "".join(parts)


def styled_at(text: str, start: int, end: int) -> tuple[str, int, int] | None:
    """The style that opens here and closes before `end`, with the start and end of its words."""
    if not ((opening := _TOKEN.match(text, start, end)) and opening["style"]):
        return None
    depth = 1
    for match in _TOKEN.finditer(text, opening.end(), end):
        if match.lastgroup in ("style", "brace"):
            depth += -1 if match[0] == "}" else 1
        if not 0 < depth <= _DEEPEST_STYLE:
            return None if depth else (style_name(opening["style"]), opening.end(), match.start())
    return None


def style_name(typed: str) -> str:
    return _STYLE_ALIASES.get(name := typed.casefold(), name)


def plain(text: str, without: Collection[str] = ()) -> str:
    """The words alone, with an icon as its name."""
    return "".join(span.text for span in parse(text, without))


def _tokens(text: str) -> list[Span | _Stars | _Brace]:
    tokens: list[Span | _Stars | _Brace] = []
    open_braces: list[_Brace] = []
    open_stars: list[_Stars] = []
    position = 0
    for match in _TOKEN.finditer(text):
        tokens.append(Span("text", text[position : match.start()]))
        position = match.end()
        match match.lastgroup:
            case "icon" | "card" as kind:
                tokens.append(Span(kind, match[kind].strip()))
            case "style" | "brace":
                tokens.append(brace := _Brace(match[0], style_name(match["style"] or "")))
                if brace.typed != "}":
                    open_braces.append(brace)
                elif open_braces and (opener := open_braces.pop()).style:
                    opener.is_paired = brace.is_paired = True
            case "escaped" | "braces" as kind:
                tokens.append(Span("text", match[kind]))
            case _:
                tokens.append(stars := _Stars(len(match[0]), *match.span()))
                if not _NO_CLOSER.match(text, stars.start):
                    _close(text, stars, open_stars)
                if stars.unpaired and not _NO_OPENER.match(text, stars.start):
                    open_stars.append(stars)
    return [*tokens, Span("text", text[position:])]


def _close(text: str, closer: _Stars, open_stars: list[_Stars]) -> None:
    for opener in open_stars[: -_OPENERS_TRIED - 1 : -1]:
        while closer.unpaired and opener.unpaired and _are_marks(text, opener, closer):
            used = min(opener.unpaired, closer.unpaired, 2)
            for stars, direction in ((opener, 1), (closer, -1)):
                stars.unpaired -= used
                stars.bold += direction * (used == 2)
                stars.italic += direction * (used == 1)
            while open_stars and open_stars[-1].start >= opener.start + bool(opener.unpaired):
                open_stars.pop()


def _are_marks(text: str, *pair: _Stars) -> bool:
    """Not the stars of `2*3 and 4*X`, `*+*` or `sh*t and h*ll`."""
    start, end = pair[0].end, pair[1].start
    are_single = all(stars.end - stars.start == 1 for stars in pair)
    if are_single and not _WORDS.search(text, start, end):
        return False
    times = sum(bool(_TIMES.match(text, stars.start)) for stars in pair)
    if all(_is_inside_a_word(text, stars, are_single) for stars in pair) and _NOT_A_LETTER.search(
        text, start, end
    ):
        return False
    return not times if _SPACE.search(text, start, end) else times <= are_single


def _is_inside_a_word(text: str, stars: _Stars, in_any_script: bool) -> bool:
    """Scripts without capitals run their words together, and so their bold ones."""
    beside = text[stars.start - 1 : stars.start], text[stars.end : stars.end + 1].replace("(", "a")
    return all(c.isdigit() or c.lower() != c.upper() or (in_any_script and c.isalpha()) for c in beside)


def is_literal_star(text: str, position: int) -> bool:
    """Whether the lone star there prints as a star."""
    return position in _literal_stars(text)


@lru_cache(maxsize=8)
def _literal_stars(text: str) -> set[int]:
    stars = (token for token in _tokens(text) if isinstance(token, _Stars))
    return {each.start for each in stars if each.unpaired == each.end - each.start == 1}
