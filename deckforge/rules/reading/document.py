"""The rules file as it is being read: its named entries, and where its faults are reported."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from deckforge import limits
from deckforge.deck.parsing.reading import Reader, entries
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import DeckError, Finding, Place
from deckforge.rules.parsing.splitting import words_of

_LONGEST_NAME = 8
_OF_ONE_NAMESPACE = {"term", "marker", "setting", "counter"}


class Declared(NamedTuple):
    """An entry such as "coins / $: 0"."""

    names: list[str]
    key: str
    place: Place
    value: Any
    value_place: Place


class RulesDocument:
    def __init__(self, table: Table, reader: Reader) -> None:
        self.table, self.reader = table, reader
        self._taken: dict[str, tuple[str, Place]] = {}

    def given(self, key: str) -> tuple[Any, Place]:
        return self.table.get(key), self.table.place_of(key)

    def fault(self, place: Place, message: str, hint: str, code: str = "bad-rules") -> None:
        self.reader.report(Finding(code, message, place, hint))

    @contextmanager
    def going_on_after_faults(self) -> Iterator[None]:
        try:
            yield
        except DeckError as error:
            self.reader.findings.extend(error.findings)

    def declared(self, key: str, what: str, parent: Table | None = None) -> Iterator[Declared]:
        """From a list of names, or from names with values."""
        parent = self.table if parent is None else parent
        listed: list[Declared] = []
        for item, place in entries(parent, key):
            if isinstance(item, Table):
                listed += (
                    Declared([], name, item.key_place(name), item[name], item.place_of(name)) for name in item
                )
            else:
                listed += (Declared([], name, place, None, place) for name in spelling(item).split(","))
        if len(listed) > limits.GAME_NAMES:
            message = f"there are more than the limit of {limits.GAME_NAMES} here"
            self.fault(parent.key_place(key), message, "use fewer", "limit")
        for each in listed[: limits.GAME_NAMES]:
            names = [name.strip() for name in each.key.split(" / ")]
            if what != "word":
                names = [re.sub(r"(?i)^(?:the|an?) ", "", name.replace("_", " ")) for name in names]
            if all(self._take(name, what, each.place) for name in names):
                yield each._replace(names=names)

    def _take(self, name: str, what: str, place: Place) -> bool:
        words = [word.text for word in words_of(name)]
        key = " ".join(words)
        other, line = self._taken.get(key, ("", place))
        if what != "word" and (not 0 < len(words) <= _LONGEST_NAME or {*words} & {*",:;()"}):
            self.fault(place, f'"{name[:60]}" cannot be the name of a {what}', "use a few plain words")
        elif key == "box" and what == "zone":
            self.fault(
                place, "every game already has a box, for the cards that are not in use", "leave it out"
            )
        elif other == what or {other, what} <= _OF_ONE_NAMESPACE:
            message = f'there is already a {other} called "{name}", on line {line.line}'
            self.fault(place, message, "rename one of them")
        else:
            self._taken[key] = (what, place)
            return True
        return False
