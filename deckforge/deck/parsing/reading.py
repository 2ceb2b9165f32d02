"""Takes typed values out of tables, collecting a finding for each fault instead of stopping at the first."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from deckforge.deck.parsing.convert import Converter, wrong
from deckforge.deck.parsing.values import Items, Table
from deckforge.findings.finding import BadValue, Finding, Note, Place
from deckforge.names import closest, fold_key, suggest

T = TypeVar("T")
D = TypeVar("D")


class Reader:
    def __init__(self, findings: list[Finding], card: str | None = None) -> None:
        self.findings = findings
        self.card = card

    def report(self, finding: Finding) -> None:
        self.findings.append(replace(finding, card=self.card) if self.card else finding)

    def convert(self, value: Any, place: Place, subject: str, convert: Converter[T]) -> T | None:
        try:
            return convert(value)
        except BadValue as fault:
            self.report(fault.at(place, subject))
            return None

    def get(self, table: Table, key: str, convert: Converter[T], default: D) -> T | D:
        """The converted value; `default` if it is absent or at fault."""
        if table.get(key) is None:
            return default
        value = self.convert(table[key], table.place_of(key), key, convert)
        return default if value is None else value

    def settings(self, table: Table, converters: Mapping[str, Converter[Any]], where: str) -> dict[str, Any]:
        """Those of `converters`' keys that the table gives a good value."""
        table = self.known_keys(table, converters, where)
        values = {key: self.get(table, key, converters[key], None) for key in table}
        return {key: value for key, value in values.items() if value is not None}

    def table(self, parent: Table, key: str, example: str) -> Table:
        """The table under `key`; an empty one if it is absent or at fault."""
        value, place = parent.get(key), parent.place_of(key)
        if isinstance(value, Table):
            return value
        if value is not None:
            self.report(wrong(value, "a set of keys and values", f"write it like {example}").at(place, key))
        return Table(place.source, place.start, place.end)

    def respelled(self, table: Table, spellings: Mapping[str, str]) -> Table:
        """The table with each key under its proper spelling; `spellings` is by `fold_key`."""
        result = Table(table.source, table.start, table.end)
        for key in table:
            proper = spellings.get(fold_key(key), key)
            if proper in result:
                self.report(duplicate_key(proper, result.key_place(proper), table.key_place(key)))
            else:
                result.take(table, key, proper)
        return result

    def known_keys(
        self, table: Table, known: Collection[str], where: str, code: str = "unknown-key"
    ) -> Table:
        """The table with its keys properly spelt, less those that are not in `known`."""
        table = self.respelled(table, {fold_key(key): key for key in known})
        for key in [key for key in table if key not in known]:
            message = f'there is no "{key}" in {where}'
            self.report(Finding(code, message, table.key_place(key), suggest(key, known)))
            # Reading on as if it were spelt right avoids a second finding about what is missing.
            if (meant := closest(key, known)) and meant not in table:
                table.take(table, key, meant)
            del table[key]
        return table


def entries(table: Table, key: str) -> Iterator[tuple[Any, Place]]:
    """Each item of a list with its place. One item needs no brackets."""
    value = table.get(key)
    if isinstance(value, Items):
        yield from ((item, value.place_of(index)) for index, item in enumerate(value) if item is not None)
    elif value is not None:
        yield value, table.place_of(key)


def duplicate_key(key: str, first: Place, second: Place) -> Finding:
    return Finding(
        "duplicate-key",
        f'"{key}" is given twice, on lines {first.line} and {second.line}',
        second,
        'keep one; if a new card or entry starts here, put "- " before it',
        notes=(Note("first given here", first),),
    )
