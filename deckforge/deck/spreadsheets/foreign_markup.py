"""Turns the marks of other card tools (HTML, Squib's, nanDECK's) into deckforge's."""

import html
import re
from collections.abc import Collection

from deckforge.deck import markup
from deckforge.deck.names import fold

_MAY_HAVE_MARKS = re.compile(r"[<%\\&:*\[]")
_LINE_BREAK = re.compile(
    r"(?:(?<! ) ++)?(?:<br\s*/?>\n?|</br>|</(?:p|div)>\s*|%n|\\n|\\13\\) *", re.IGNORECASE
)
_STYLE = re.compile(r"<(/?)(b|strong|i|em)>", re.IGNORECASE)
_STARS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_WRAPPER = re.compile(r"</?(?:p|div|span|font|u|center|small|big)(?:\s[^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{2,6}|#x[0-9a-fA-F]{2,5});")
_ICON = re.compile(r"(?<![\w:/]):([a-zA-Z][\w-]*):(?![\w/])")
_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")
_RESERVED = re.compile(r"(?<![\\{])\{[^\W\d]\w*:[^{}\n]*\}")
_REFERENCE = re.compile(r"(?<!\\)\[\[([^\[\]\n]+)\]\]")


def converted(text: str, card_names: Collection[str]) -> str:
    """`card_names` are those that `[[…]]` may refer to, folded. Whatever is not a mark prints as typed."""
    if not _MAY_HAVE_MARKS.search(text):
        return text
    text = _WRAPPER.sub("", _LINE_BREAK.sub("\n", text))
    if len(_TIMES.findall(text)) > 1:
        text = _TIMES.sub(r"\\*", text)
    text = _ICON.sub(r"{\1}", _styled(text) if _STYLE.search(text) else text)
    text = _ENTITY.sub(lambda match: markup.escape(html.unescape(match[0])), text)
    text = _RESERVED.sub(r"\\\g<0>", text)
    return _REFERENCE.sub(lambda match: "\\" * (fold(match[1]) not in card_names) + match[0], text).strip()


def without_marks(text: str) -> str:
    """For a name, which takes none."""
    text = _STYLE.sub("", _WRAPPER.sub("", _LINE_BREAK.sub(" ", text)))
    return " ".join(_ENTITY.sub(lambda match: html.unescape(match[0]), text).split())


def _styled(text: str) -> str:
    """Stars must hug their words and pair up, where tags need not. A star that was typed stays a star."""
    pieces = _STYLE.split(re.sub(r"(?<!\\)\*", r"\\*", text))
    result, space = "", ""
    wanted: list[str] = []
    written: list[str] = []
    for index in range(0, len(pieces), 3):
        if index:
            closing, stars = pieces[index - 2], _STARS[pieces[index - 1].lower()]
            wanted = [each for each in wanted if each != stars] + ([] if closing else [stars])
        piece = pieces[index]
        if not (words := piece.strip()):
            space += piece
            continue
        while written != wanted[: len(written)]:
            result += written.pop()
        result += space + piece[: len(piece) - len(piece.lstrip())] + "".join(wanted[len(written) :]) + words
        written, space = list(wanted), piece[len(piece.rstrip()) :]
    return result + "".join(reversed(written))
