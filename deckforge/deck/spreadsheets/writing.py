"""Cards as CSV that is safe to open in a spreadsheet program."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import spelling, to_json

# https://owasp.org/www-community/attacks/CSV_Injection; a negative number is no formula.
_FORMULA = re.compile(r"(?!-[0-9]+(\.[0-9]+)?\Z)\s*'*[-+=@＝＋－＠]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def as_csv(rows: Iterable[Sequence[Any]]) -> str:
    """Text is always quoted, so that a program that splits at semicolons finds no formula after one."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(
        map(_cell, row) for row in rows
    )
    return text.getvalue()


def card_rows(cards: Sequence[Card]) -> list[list[Any]]:
    fields = list(
        dict.fromkeys(("name", "id", "copies", *(field for card in cards for field in card.fields)))
    )
    return [fields, *([card.fields.get(field) for field in fields] for card in cards)]


def _cell(value: Any) -> str | int | float:
    if type(value) is int or type(value) is float:
        return value
    nested = isinstance(value, Mapping | list | tuple)
    text = _CONTROL.sub("", json.dumps(to_json(value), ensure_ascii=False) if nested else spelling(value))
    return f"'{text}" if _FORMULA.match(text) else text
