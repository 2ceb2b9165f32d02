"""Writes the icons in a text as words, where no picture can stand."""

import re

from deckforge.deck import markup

_MARK = "\0"
_ICON = re.compile(f"{_MARK}([^{_MARK}]*){_MARK}")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"(\w*)\s?$"), re.compile(r"\s?(\w*)")
_LONGEST_WORD = 60


def readable(text: str) -> str:
    """As `markup.plain`, but an icon's name is a word of its own."""
    return with_icons_named(with_icons_marked(text)) if "{" in text else markup.plain(text)


def with_icons_marked(text: str) -> str:
    spans = markup.parse(text.replace(_MARK, ""))
    return "".join(f"{_MARK}{span.text}{_MARK}" if span.kind == "icon" else span.text for span in spans)


def with_icons_named(line: str) -> str:
    """An icon beside its own word, as in "15 pearls {pearl}", says nothing more."""

    def named(icon: re.Match[str]) -> str:
        name = icon[1].replace("_", " ")
        before, after = line[max(icon.start() - _LONGEST_WORD, 0) : icon.start()], line[icon.end() :]
        beside = (_WORD_BEFORE.search(before), _WORD_AFTER.match(after))
        if any(word and word[1].casefold().removesuffix("s") == name.casefold() for word in beside):
            return ""
        return " " * before[-1:].isalnum() + name + " " * (after[:1].isalnum() or after[:1] == _MARK)

    return re.sub(r" +(?=[ .,])(?!\.\w)", "", _ICON.sub(named, line)) if _MARK in line else line
