"""Tells what each column is to a player: a number that matters, a type, a rule, or mere bookkeeping."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from deckforge import limits
from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.column_roles import BACK_ART, FOR_A_PROGRAM, bare_words
from deckforge.deck.spreadsheets.columns import is_picture
from deckforge.deck.spreadsheets.vocabulary import WORD_START, meaning_of, without_language, words_of
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import to_color
from deckforge.layout.summary import are_ticks, is_figure

Use = Literal["stat", "tag", "tick", "trait", "lines", "note", "records", "detail"]

_TYPES = re.compile(
    r"""\b((sub\ ?|super\ ?)?(types?|typ|tipo|kind|class|classe|klasse|cat[eé]gor(y|ie|[ií]a)|kategori[ea])
      |suit|faction|element|house|tribe|race|school|realm|family|role|colou?r|couleur|farbe|sub\ ?title
      |keywords?|tags?|traits?|rarity|sheet|тип|категория)\b | 種類 | タイプ | 类型 | 類型 | 种类 | 类别""",
    re.VERBOSE,
)
_SERIAL = re.compile(r"\b(number|no|nr|num|nummer|num[eé]ro|n|lp|index|idx|order|row|id|key)$")
_BOOKKEEPING = re.compile(
    r"""(card\ |my\ |collector\ )?(id|uid|uuid|guid|code|key|slug|entry|set|set\ code|set\ name|version|ver
      |rev|revision|edition|expansion|sources?|page|date|copyright|collector|license|(game\ )?ic[oô]ne?|verso)
      | .*\b(qty|quantity|copies|print)\b.* | .*(番号|順|编号|序号|[^\0-~]id)""",
    re.VERBOSE,
)
_FOR_A_LAYOUT = re.compile(
    r"\b(layout|template|font|css|offset|pos|\w*file(name)?|path|bg|border|scale|\w+colou?r)\b"
    r"|(name|title|text) length"
)
_CALCULATION = re.compile(
    r"\b(sum|net|avg|average|ratio|efficiency|delta|expected|est|estimated|total value)\b"
)
_AMOUNT = re.compile(r"(.+) (num|number|amount|value|qty|count)")
_NUMBERED_LINE = re.compile(r"(line|text|effect|ability|rule|description|desc|body) ?[0-9]+")
_COLOR_CODE = re.compile(r"#[0-9a-f]{3,8}|\w+_(colou?r|text)", re.IGNORECASE)
_LONG_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]{4,}")
_LONGEST_TAG = 32
_LONGEST_TRAIT = 24
_NEARLY_ALL = 0.9
_MOST_KEYS = 12
_DEEPEST = 3
_ROWS_TO_TRUST_A_REPEAT = 8


@dataclass(eq=False)
class Column:
    field: str
    path: str
    """What follows `card.`"""
    heading: str
    values: dict[int, Any]
    """By card."""
    amount: Column | None = None
    """The column that says how many of this there are."""

    @cached_property
    def texts(self) -> list[str]:
        return [spelling(value) for value in self.values.values()]

    @cached_property
    def words(self) -> str:
        return " ".join(words_of(self.heading))

    @cached_property
    def longest(self) -> int:
        """As printed, with an icon as two letters."""
        spans = (markup.parse(text) for text in set(self.texts))
        return max(sum(2 if span.kind == "icon" else len(span.text) for span in each) for each in spans)

    @property
    def label(self) -> str:
        """Safe in a layout's text, and in its expressions."""
        words = re.sub(
            r"""[_{}\[\]*\\:\x00-\x1f\x7f-\x9f\ud800-\udfff]""", " ", WORD_START.sub(" ", self.heading)
        )
        words = " ".join(words.replace("'", "’").replace('"', "”").split())[:40]
        words = "" if re.fullmatch("Column [A-Z]+", words) and not _is_stat(self) else words.removesuffix("?")
        return words[:1].upper() + words[1:]

    @property
    def is_pictured(self) -> bool:
        """Whether its heading is an emoji or a sign, which needs more room than a word."""
        return not self.words

    @property
    def is_list(self) -> bool:
        return all(isinstance(value, list) for value in self.values.values())

    @property
    def is_prose(self) -> bool:
        """Whether its texts, or the items of its lists, are too long to share a line."""
        items = (item for value in self.values.values() for item in (value if self.is_list else [value]))
        return any(len(text := spelling(item)) > _LONGEST_TRAIT or "\n" in text for item in items)

    @property
    def is_typed(self) -> bool:
        return bool(_TYPES.search(self.words))

    @property
    def are_colors(self) -> bool:
        with suppress(BadValue):
            return all(to_color(text).alpha == 1 and not text.isdigit() for text in set(self.texts))
        return False


def columns_of(entries: Sequence[Mapping[str, Any]], headings: Mapping[str, str]) -> Iterator[Column]:
    for field, heading in headings.items():
        values = {n: entry[field] for n, entry in enumerate(entries) if field in entry}
        if values and field not in (*STANDARD_FIELDS, BACK_ART):
            yield from _flattened(Column(field, field, heading, values))


def _flattened(column: Column) -> Iterator[Column]:
    """A table of values, such as points by track, counts as several columns."""
    tables = [value for value in column.values.values() if isinstance(value, Mapping)]
    keys = dict.fromkeys(key for table in tables for key in table)
    is_regular = len(keys) <= _MOST_KEYS and all(key.isidentifier() for key in keys)
    if len(tables) < len(column.values) or not is_regular or column.path.count(".") == _DEEPEST:
        yield column
        return
    for key in keys:
        part = {n: table[key] for n, table in column.values.items() if key in table}
        heading = key if meaning_of(key)[0] == "text" else f"{column.heading} {key}"
        yield from _flattened(Column(column.field, f"{column.path}.{key}", heading, part))


def paired(columns: list[Column]) -> list[Column]:
    """Bonus Amount and Bonus Type are read together, as "Bonus: 2 wood"."""
    by_words, absorbed = {column.words: column for column in columns}, []
    for column in columns:
        if (match := _AMOUNT.fullmatch(column.words)) and (kind := by_words.get(f"{match[1]} type")):
            kind.amount, kind.heading = column, match[1]
            absorbed.append(column)
    return [column for column in columns if column not in absorbed]


def reason_to_leave_off(column: Column, shown: Sequence[Column]) -> str | None:
    """`shown` are the columns that are on the card already, its name and text among them."""
    texts = column.texts

    def mostly(test: Any) -> bool:
        return 2 * sum(bool(test(text)) for text in texts) > len(texts)

    if mostly(lambda text: is_picture(text) or ("://" in text and " " not in text)):
        return "names files or links"
    if mostly(_COLOR_CODE.fullmatch) or (
        _FOR_A_LAYOUT.search(column.words) and not mostly(lambda t: " " in t)
    ):
        return "seems to be for a layout"
    if mostly(FOR_A_PROGRAM.match):
        return "seems to be for a program"
    has_long_decimals = 4 * sum(bool(_LONG_DECIMAL.fullmatch(text)) for text in texts) > len(texts)
    if has_long_decimals or (_CALCULATION.search(column.words) and mostly(is_figure)):
        return "seems to be a calculation"
    if re.search(r". (old|previous|backup)$", column.words):
        return "seems to be out of date"
    for other in shown:
        if _repeats(column, other):
            return f'repeats "{other.heading}"'
        if (
            without_language(column.heading)
            == without_language(other.heading)
            != "".join(words_of(column.heading))
        ):
            return f'seems to translate "{other.heading}"'
    return None


def is_too_long(column: Column) -> bool:
    return max(map(len, column.texts)) > limits.TEXT_CHARACTERS / 2


def _repeats(column: Column, other: Column) -> bool:
    """Short values may agree by chance, and numbers and ticks do."""
    if not column.values.keys() <= other.values.keys() or any(
        not isinstance(v, str) for v in column.values.values()
    ):
        return False
    if any(bare_words(value) != bare_words(other.values[n]) for n, value in column.values.items()):
        return False
    words = {bare_words(text) for text in column.texts} - {""}
    is_no_chance = (
        column.is_prose or other.field in ("name", "text") or len(column.values) >= _ROWS_TO_TRUST_A_REPEAT
    )
    return (
        is_no_chance
        and bool(words)
        and not are_ticks(column.words, column.values.values())
        and not _is_stat(column)
    )


def use_of(column: Column, cards: int, has_text: bool, insisted: Collection[str]) -> Use:
    values = column.values.values()
    if column.amount:
        return "trait"
    if column.is_list and all(isinstance(item, Mapping) for value in values for item in value):
        return "records"
    if _NUMBERED_LINE.fullmatch(column.words) and not _is_stat(column):
        return "lines"
    if meaning_of(column.heading)[0] == "text" and column.is_prose and (column.is_list or not has_text):
        return "lines"
    if column.field not in insisted and _is_bookkeeping(column, cards):
        return "detail"
    if are_ticks(column.words, values) or (column.heading.endswith("?") and set(column.texts) <= {"0", "1"}):
        return "tick"
    if _is_stat(column):
        return "stat"
    limit = _LONGEST_TAG * (1 + column.is_list)
    words = sum(isinstance(v, str | list) and len(spelling(v)) <= limit for v in values)
    if column.is_typed and words >= _NEARLY_ALL * len(values) and 1 < column.longest <= 4 * limit:
        return "tag"
    return "note" if column.is_prose else "trait"


def _is_bookkeeping(column: Column, cards: int) -> bool:
    if column.longest > 2 * _LONGEST_TAG:
        return False
    numbers = [value for value in column.values.values() if isinstance(value, int)]
    counts_up = 2 * sum(second == first + 1 for first, second in pairwise(numbers)) >= max(cards - 1, 2)
    is_serial = counts_up or len(set(column.texts)) == cards > _ROWS_TO_TRUST_A_REPEAT
    is_constant = len(column.values) == cards > 2 * _ROWS_TO_TRUST_A_REPEAT and len(set(column.texts)) == 1
    return bool(
        _BOOKKEEPING.fullmatch(column.words)
        or (_SERIAL.search(column.words) and is_serial)
        or (is_constant and not column.is_typed and not _is_stat(column))
    )


def _is_stat(column: Column) -> bool:
    """A rank may be "queen" now and then."""
    values = list(column.values.values())
    if any(isinstance(value, list | Mapping | bool) for value in values):
        return False
    values = [value for value in values if value not in ("-", "–", "—")] or [""]
    figures = sum(is_figure(value) or value == "X" for value in values)
    return 2 * figures >= len(values) and column.longest <= (12 if figures == len(values) else 8)
