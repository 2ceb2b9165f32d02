"""The module being made: its tables, the functions that it has asked for, and its size."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from deckforge import limits
from deckforge.rules.compiling.numbering import Numbering
from deckforge.rules.compiling.program import AbilityCode, HostedWord, Listeners, Program
from deckforge.rules.compiling.survey import Usage, topic_of
from deckforge.rules.tree.parts import CardField, Citation, Sort, ZoneKind
from deckforge.rules.tree.steps import NO_CITATION, CardAbility, Word
from deckforge.rules.tree.values import Named, Value


class TooIntricate(Exception):
    """The rules, spelt out, are too long or too deeply nested to compile."""

    def __init__(self, citation: Citation) -> None:
        super().__init__(citation.text)
        self.citation = citation


def name_of(name: Named) -> str:
    """Those that the compiler makes up have negative numbers."""
    return f"v{int(name.number)}" if name.number >= 0 else f"h{-int(name.number)}"


class Unit:
    def __init__(
        self, numbering: Numbering, helpers: Mapping[str, Any], hosted: Mapping[Word, HostedWord]
    ) -> None:
        self.numbering, self.usage = numbering, Usage(numbering.tree, hosted)
        self.program = Program(numbering)
        self.namespace: dict[str, Any] = {**helpers, "K": numbering.kinds}
        self.unwritten: list[tuple[str, tuple[Any, ...]]] = []
        """Each function's name, with its form and what it is of."""
        self.unlinked: list[tuple[AbilityCode, str, str]] = []
        """Each ability, with the names of its test and its body."""
        self.citation = NO_CITATION
        """The sentence that is being compiled, or was last."""
        self.sentence: Citation | None = None
        """The one that is being compiled, if any is."""
        self.tables_by_test: dict[Value, str] = {}
        self._hosted = hosted
        self._tables: dict[tuple[Any, ...], str] = {}
        self._by_kind: dict[tuple[Any, ...], str] = {}
        self._functions: dict[tuple[Any, ...], str] = {}
        self._abilities: dict[tuple[Any, ...], AbilityCode] = {}
        self._indexes: dict[tuple[int, Any], int] = {}
        self._names = self._size = 0

    def spend(self, size: int) -> None:
        self._size += size
        if self._size > limits.RULES_CODE:
            raise TooIntricate(self.citation)

    @contextmanager
    def within(self, citation: Citation) -> Iterator[None]:
        outer = self.sentence
        if citation.place:
            self.citation = self.sentence = citation
        yield
        self.sentence = outer

    def new_name(self, sort: Sort = "number", is_group: bool = False) -> Named:
        self._names += 1
        return Named(-self._names, sort, is_group)

    def read(self, name: Named) -> str:
        """One that a function never sets, as from a sentence that was not done, is no card or no cards."""
        self.namespace[text := name_of(name)] = () if name.is_group else 0
        return text

    def table(self, values: Sequence[Any]) -> str:
        """The name of a list in the module."""
        if (key := tuple(values)) not in self._tables:
            self.spend(len(key))
            self._tables[key] = name = f"T{len(self._tables)}"
            self.namespace[name] = list(key)
        return self._tables[key]

    def by_card(self, by_kind: Sequence[Any]) -> str:
        """A table from values by kind of card, of which the last is for a player or no card."""
        if (key := tuple(by_kind)) not in self._by_kind:
            self._by_kind[key] = self.table([key[kind] for kind in self.numbering.kinds])
        return self._by_kind[key]

    def printed(self, field: CardField) -> str:
        return self.by_card([*field.values, 0])

    def look_up(self, table: str) -> str:
        """The name of a function that looks in the table, for `filter` and `map`."""
        self.namespace.setdefault(name := f"in_{table}", self.namespace[table].__getitem__)
        return name

    def look_ups(self, field: CardField) -> str:
        """The name of a mapping to such functions: by each of the field's choices, whether a card has it."""
        tables = (
            self.by_card([value == choice for value in (*field.values, 0)])
            for choice in range(len(field.choices) + 1)
        )
        functions = [self.namespace[self.look_up(table)] for table in tables]
        self.namespace[name := f"by_{self.printed(field)}"] = dict(enumerate(functions))
        return name

    def function(self, form: str, *parts: Any) -> str:
        """The name of one of the module's functions, which is written later."""
        new = f"f{len(self._functions)}"
        # Steps are equal whatever their words, but each card's questions must quote its own.
        key = (new,) if form in ("steps", "needs") else (form, *parts)
        if (name := self._functions.setdefault(key, new)) != new:
            return name
        if form in ("word", "can") and (hosted := self._hosted.get(parts[0])):
            self.namespace[name] = hosted.can if form == "can" else hosted.do
        else:
            self.unwritten.append((name, (form, *parts)))
        return name

    def ability(
        self, own: CardAbility, zones: tuple[ZoneKind, ...] | None, captured: tuple[Named, ...] = ()
    ) -> AbilityCode:
        key, ability = (own, zones, own.citation), own.ability
        if not (code := self._abilities.get(key)):
            topic, is_set = self.topic(topic_of(ability)), getattr(ability, "is_set", False)
            code = AbilityCode(bool, None, zones, own.citation, is_set, topic, self.cited(own.citation))
            test = self.function("test", ability, captured, own.citation)
            body = self.function("body", ability, captured, own.citation) if hasattr(ability, "body") else ""
            self._abilities[key] = code
            self.unlinked.append((code, test, body))
        return code

    def index(self, table: list[Any], item: Any) -> int:
        """Where it is in one of the program's lists, to which it is added if need be."""
        number = self._indexes.setdefault((id(table), item), len(table))
        if number == len(table):
            table.append(item)
        return number

    def cited(self, citation: Citation) -> int:
        return self.index(self.program.citations, citation)

    def topic(self, topic: Any) -> int:
        if topic not in self.program.topics:
            self.program.topics[topic] = len(self.program.listeners)
            self.program.listeners.append(Listeners())
        return self.program.topics[topic]
