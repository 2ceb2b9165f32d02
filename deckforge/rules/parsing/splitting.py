"""Cuts a text into sentences of words, leaving out its marks and its reminders."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from deckforge.deck import markup
from deckforge.rules.parsing.english import CONTRACTIONS, ENDINGS

_PLAIN = str.maketrans("‘’ʼ−‐‑", "'''---")
_WORD = re.compile(
    r"""[+-]\d+/[+-]\d+ | \d+/\d+ | \d+\+(?![\d<$€£])
      | \+?<[\w ]{1,40}> | \+?[$€£]\d+
      | (?<![\w)])[+–-]\d+
      | \d+(?:[.,]\d+)+
      | \d+ | (?<=\d)'s\b
      | [^\W\d_]\w*(?:'[^\W\d_]+)* | (?<=s)'(?!\w) | \n | \.\.\. | --+ | (?<!\S)-(?!\S) | [^\s-]""",
    re.VERBOSE,
)
_REMINDER = re.compile(r"\([^()]*\)\.?")
_PUNCTUATION = {
    "—": ":",
    "–": ":",
    "-": ":",
    "--": ":",
    "→": ":",
    "!": ".",
    "&": "and",
    "...": "…",
    "'": "'s",
}
_IGNORED = frozenset('"“”+')
_BULLETS = frozenset("•·*-–—")
_PART_OF_THE_RULE = re.compile(r"\(((?:round\w* (?:up|down)|(?:up )?to a m|max|min|but not)[^()]*)\)")
_FAILING_THAT = re.compile(r"\(or ([^()]*)\)")
_GOES_WITHOUT_SAYING = re.compile(r"\((?:including|counting) this(?: one| card)?\)")
_RANGE = re.compile(r"(?<=\d)[-–](?=\d)")


class Written(NamedTuple):
    text: str
    """In lower case, with contractions spelt out."""
    typed: str
    is_card: bool = False
    """Whether it is a name between [[ and ]]."""
    occurrence: int = 0
    """How often `typed` has stood before in the whole text, by which it is found in the file."""


class SentenceText(NamedTuple):
    words: tuple[Written, ...]
    starts_line: bool

    def __str__(self) -> str:
        return joined([word.typed for word in self.words if word.typed]) + "."


def joined(words: list[str]) -> str:
    text = re.sub(r" (?=[,;:.]|'s\b|'(?!\w))", "", " ".join(words))
    return re.sub(r"(?i)\b(non) ", r"\1-", text)


def words_of(text: str) -> tuple[Written, ...]:
    return tuple(word for sentence in sentences_of(text) for word in sentence.words)


def sentences_of(text: str) -> list[SentenceText]:
    """A line break ends a sentence, as a full stop does. The lines under a colon go on from it."""
    sentences: list[SentenceText] = []
    words: list[Written] = []
    starts_line, is_under_colon, skipped = True, False, -1
    written = [*_written(text), Written("\n", "")]
    for index, word in enumerate(written):
        if index <= skipped:
            continue
        is_end = word.text in (".", "\n")
        if word.text == ";" and not _lists_options(words):
            is_end = written[index + 1].text in ("if", "otherwise")
        if not is_end:
            words.append(word)
        elif not words:
            starts_line |= word.text == "\n"
        else:
            at = next((at for at in range(index, len(written)) if written[at].text not in ".;\n"), None)
            is_broken = word.text == "\n" and at is not None
            is_under_colon |= is_broken and words[-1].text == ":"
            is_bullet = at is not None and written[at].typed in _BULLETS
            if at is not None and (
                (is_bullet and (is_under_colon or _lists_options(words))) or (is_broken and is_under_colon)
            ):
                skipped = at if is_bullet else at - 1
                if words[-1].text not in ":;,":
                    words.append(Written(";", ";") if _lists_options(words) else Written(",", ","))
            elif not (is_broken and words[-1].text in ",;"):
                sentences.append(SentenceText(tuple(words), starts_line))
                words, starts_line, is_under_colon = [], word.text == "\n", False
    return sentences


def _lists_options(words: list[Written]) -> bool:
    return any(word.text in ("choose", "chooses", "pick") for word in words) and any(
        word.text == ":" for word in words
    )


def _written(text: str) -> Iterator[Written]:
    before = ""
    spans = markup.parse(unicodedata.normalize("NFC", text).replace("\u00ad", ""), markup.NOT_RULES)
    index = 0
    while index < len(spans):
        span, index = spans[index], index + 1
        if span.kind == "text" and span.text.lstrip().startswith("(") and span.italic:
            # A reminder may hold icons and bold words, and so run over several spans.
            while ")" not in span.text and index < len(spans) and spans[index].italic:
                span, index = spans[index], index + 1
            span = span._replace(text=span.text.partition(")")[2])
        if span.kind == "card":
            yield Written(span.text.casefold(), span.text, True, before.count(span.text))
        elif span.kind == "icon":
            count = 1
            while index < len(spans) and spans[index][:2] == span[:2]:
                count, index = count + 1, index + 1
            if count > 1 or before.rstrip().endswith("+"):
                yield Written(str(count), "")
            for part in re.split("[-_]", span.text):
                yield Written(part.casefold(), part, False, before.count(part))
            before += span.text * (count - 1)
        else:
            words = _REMINDER.sub("", span.text) if span.italic else span.text
            if index < len(spans) and spans[index].kind == "icon":
                words = words.removesuffix("+")
            for match in _WORD.finditer(plain := _made_plain(words)):
                typed = match[0]
                occurrence = before.count(typed) + plain.count(typed, 0, match.start())
                for number, part in enumerate(_spelt_out(typed)):
                    yield Written(part, "" if number else typed, False, occurrence)
        before += span.text + " " * (span.kind != "text")


def _made_plain(text: str) -> str:
    text = _FAILING_THAT.sub(r", or else \1", _GOES_WITHOUT_SAYING.sub("", text))
    return _RANGE.sub(" to ", _PART_OF_THE_RULE.sub(r" \1 ", text).translate(_PLAIN))


@lru_cache(maxsize=4096)
def _spelt_out(typed: str) -> tuple[str, ...]:
    text = typed.casefold().replace("–", "-") if typed[1:] else typed.casefold()
    if text in _IGNORED:
        return ()
    parts = CONTRACTIONS.get(text, _PUNCTUATION.get(text, text)).split(" ")
    if text.endswith(">") and text[1:]:
        parts = [text.lstrip("+")]
    elif money := re.fullmatch(r"(\+?)([$€£])(\d+)", text):
        parts = [money[1] + money[3], money[2]]
    elif die := re.fullmatch(r"d(\d+)", text):
        parts = [die[1], "sided", "die"]
    elif text[:-1].isdecimal() and text.endswith("+"):
        parts = [text[:-1], "or", "more"]
    elif text not in CONTRACTIONS and parts[0] != "'s":
        for ending, word in (*ENDINGS.items(), ("'s", "'s")):
            if text.endswith(ending) and text != ending:
                parts = [text.removesuffix(ending), word]
    return tuple(parts)
