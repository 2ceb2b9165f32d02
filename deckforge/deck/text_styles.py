"""The styles that `{name:some words}` can name: the built-in ones, and those under `styles:`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from deckforge import limits
from deckforge.deck.parsing.convert import number_between, one_of, to_bool, to_text
from deckforge.deck.parsing.keys import key, keys_of, schemas_of, table_of
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding, Place
from deckforge.names import fold_key

_NAME = re.compile(r"[^\W\d]\w*")


@dataclass(frozen=True)
class InlineStyle:
    """What is None stays as it is in the words around."""

    color: str | None = key(None, to_text, 'A name such as navy, or a code such as "#1f9d63".')
    font: str | None = key(None, to_text, "A family, found as a layout finds one.")
    size: float | None = key(None, number_between(0.3, 3), "As a share of the text's size.", type="number")
    bold: bool | None = key(None, to_bool)
    italic: bool | None = key(None, to_bool)
    underline: bool | None = key(None, to_bool)
    strike: bool | None = key(None, to_bool)
    small_caps: bool | None = key(None, to_bool)
    position: str | None = key(None, one_of(("normal", "raised", "lowered")))
    written: Table | None = field(default=None, compare=False)

    def over(self, outer: InlineStyle) -> InlineStyle:
        given = {name: value for name in STYLE_OPTIONS if (value := getattr(self, name)) is not None}
        return replace(outer, **given)

    def place_of(self, option: str) -> Place | None:
        return None if self.written is None else self.written.place_of(option)


STYLE_OPTIONS = keys_of(InlineStyle)
STYLE_SCHEMA = {"anyOf": [{"type": "string"}, table_of(schemas_of(STYLE_OPTIONS))]}
PLAIN = InlineStyle()
BUILT_IN_STYLES = {
    "bold": InlineStyle(bold=True),
    "italic": InlineStyle(italic=True),
    "underline": InlineStyle(underline=True),
    "strike": InlineStyle(strike=True),
    "small_caps": InlineStyle(small_caps=True),
    "raised": InlineStyle(position="raised"),
    "lowered": InlineStyle(position="lowered"),
    "plain": PLAIN,
    "keyword": InlineStyle(bold=True),
    "reminder": InlineStyle(italic=True, bold=False),
}


def read_styles(document: Table, reader: Reader) -> dict[str, InlineStyle]:
    """By their folded names. A colour alone may stand for a style."""
    table = within_limit(reader.table(document, "styles", "styles: {warning: {color: red}}"), reader)
    styles = {}
    for name, value in table.items():
        if not _NAME.fullmatch(name):
            message, hint = f'"{name}" cannot be the name of a style', "use one word, or join words with _"
            reader.report(Finding("bad-value", message, table.key_place(name), hint))
        elif isinstance(value, str):
            (written := Table(table.source, table.start, table.end)).take(table, name, "color")
            styles[fold_key(name)] = InlineStyle(color=value, written=written)
        else:
            written = reader.table(table, name, f"{name}: {{color: red, bold: true}}")
            values = reader.settings(written, STYLE_OPTIONS, "a style")
            styles[fold_key(name)] = InlineStyle(**values, written=written)
    return styles


def within_limit(table: Table, reader: Reader) -> Table:
    if len(table) <= limits.KEYWORDS:
        return table
    message = f"there are more than the limit of {limits.KEYWORDS:,} here"
    reader.report(Finding("limit", message, table.place, "use fewer"))
    return Table(table.source)
