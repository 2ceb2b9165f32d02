"""Pieces for turning the marks of other card tools into deckforge's."""

import html
import re
from collections.abc import Collection

from deckforge.deck import markup
from deckforge.names import fold

STYLE = re.compile(r"<(/?)(b|strong|i|em)>", re.IGNORECASE)
_STARS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
WRAPPER = re.compile(r"</?(?:p|div|span|font|u|center|small|big)(?:\s[^<>]*)?>", re.IGNORECASE)
ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[0-9]{2,6}|#x[0-9a-fA-F]{2,5});")
ICON = re.compile(r"(?<![\w:/]):([a-zA-Z][\w-]*):(?![\w/])")
RESERVED = re.compile(r"(?<![\\{])\{[^\W\d]\w*:[^{}\n]*\}")
REFERENCE = re.compile(r"(?<!\\)\[\[([^\[\]\n]+)\]\]")


def made_printable(text: str, card_names: Collection[str]) -> str:
    """Escapes the marks that would be errors."""
    text = ENTITY.sub(lambda match: markup.escape(html.unescape(match[0])), text)
    text = RESERVED.sub(r"\\\g<0>", text)
    return REFERENCE.sub(lambda match: "\\" * (fold(match[1]) not in card_names) + match[0], text).strip()


def styled(text: str) -> str:
    """Stars must hug their words and pair up, where tags need not. A star that was typed stays a star."""
    pieces = STYLE.split(re.sub(r"(?<!\\)\*", r"\\*", text))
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
