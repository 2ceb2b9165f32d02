"""A ruleset's settings. One declaration gives a setting's reader, override, schema and host's option."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Self, TypeVar

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import Converter, Schema, describe, schema_of
from deckforge.deck.parsing.keys import Key
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import BadValue, Finding
from deckforge.names import fold_key, suggest

if TYPE_CHECKING:
    from deckforge.engine.hosting import SettingOption

T = TypeVar("T")


@dataclass(frozen=True)
class Setting:
    """A key under `rules:`."""

    name: str
    default: Any
    convert: Converter[Any]
    """Such as `whole_between(1, 10)`, `one_of(["fast", "slow"])` or `to_bool`."""
    description: str = ""
    label: str = ""
    """With one, the host of a table may change it."""
    choices: Mapping[Any, str] = field(default_factory=dict)
    """The values that the host is offered, with their labels, if not the converter's own."""


class Settings(tuple[Setting, ...]):
    """Declarations. Their values are held apart, in a plain mapping by name."""

    @classmethod
    def of(cls, kind: type[Any]) -> Self:
        """Those that a dataclass declares with `setting`."""
        declared = (each for each in fields(kind) if Setting in each.metadata)
        return cls(Setting(each.name, each.default, *each.metadata[Setting]) for each in declared)

    def given(self, deck: Deck, findings: list[Finding]) -> Table:
        """What the designer wrote, which is the same before and after the ruleset is applied."""
        # The loader has already reported a `rules` of the wrong shape.
        rules = Reader([]).table(deck.document, "rules", "")
        return Reader(findings).known_keys(rules, [each.name for each in self], "rules")

    def read(self, deck: Deck, findings: list[Finding]) -> dict[str, Any]:
        """Every value. The default stands in for one that is absent or at fault."""
        rules, reader = self.given(deck, findings), Reader(findings)
        return {each.name: reader.get(rules, each.name, each.convert, each.default) for each in self}

    def overrides(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The values that a record, `--set` or a host gives for one game. Raises BadSetup."""
        from deckforge.engine.game import BadSetup  # Listing cards needs no game.

        by_name, overrides = {fold_key(each.name): each for each in self}, {}
        for key, value in given.items():
            if not (each := by_name.get(fold_key(key))):
                hint = suggest(key, (each.name for each in self))
                hint = "the number of players is given by itself" if fold_key(key) == "players" else hint
                raise BadSetup(f"there is no setting {describe(key)}", hint, "rules", key)
            try:
                overrides[each.name] = each.convert(value)
            except BadValue as fault:
                raise BadSetup(f"{each.name} {fault.message}", fault.hint, "rules", key) from None
        return overrides

    def schema(self) -> dict[str, Schema]:
        """For "rules" in `Ruleset.schema`."""
        return {
            each.name: Key(each.description, each.convert).schema
            | ({} if each.default is None else {"default": each.default})
            for each in self
        }

    def options(self, values: Mapping[str, Any]) -> list[SettingOption]:
        """For `Hosting.options`, given the deck's values."""
        from deckforge.engine.hosting import SettingOption

        return [
            SettingOption(each.name, each.label, values.get(each.name), tuple(_choices(each).items()))
            for each in self
            if each.label
        ]


def setting(
    default: T,
    convert: Converter[T],
    description: str,
    label: str = "",
    choices: Mapping[T, str] | None = None,
) -> T:
    """A `Setting` as a field of a dataclass, for a game that wants typed attributes."""
    return field(default=default, metadata={Setting: (convert, description, label, choices or {})})


def _choices(each: Setting) -> Mapping[Any, str]:
    if (schema := schema_of(each.convert)).get("type") == "boolean":
        return each.choices or {True: "Yes", False: "No"}
    return each.choices or {word: word.replace("_", " ").capitalize() for word in schema.get("enum", ())}
