"""A deck's own fields, as declared under `fields:`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from deckforge.deck.parsing.convert import list_of, one_of, schema_of, takes, to_bool, to_number, to_text
from deckforge.deck.parsing.keys import key, keys_of, schemas_of, table_of
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table, spelled
from deckforge.findings.finding import BadValue, Finding

_TYPES: dict[str, dict[str, Any]] = {
    "text": schema_of(to_text),
    "int": {"type": "integer"},
    "number": schema_of(to_number),
    "bool": {"type": ["boolean", "string"]},
    "choice": {},
    "card": schema_of(to_text),
    "list": {},
}
to_field_type = one_of(_TYPES, string="text", integer="int", boolean="bool")
AS_TYPED = "none"


@takes(**schema_of(to_text))
def to_number_format(value: Any) -> str:
    from deckforge.deck.number_formats import shown

    if (code := to_text(value)) != AS_TYPED:
        shown(1, code)
    return code


@dataclass(frozen=True)
class Field:
    type: str | None = key(None, to_field_type)
    min: float | None = key(None, to_number)
    max: float | None = key(None, to_number)
    required: bool = key(False, to_bool)
    of: tuple[str, ...] = key((), list_of(to_text, commas=True), "The choices.")
    public: bool | None = key(None, to_bool, "false keeps it out of the site and the rulebook.")
    """None leaves that to the layouts."""
    format: str | None = key(
        None, to_number_format, "A spreadsheet's code for how its numbers print, such as 0%."
    )

    def schema(self) -> dict[str, Any]:
        """Of its value on a card."""
        given = {"minimum": self.min, "maximum": self.max, "examples": list(self.of) or None}
        bounds = {name: each for name, each in given.items() if each is not None}
        return _TYPES.get(self.type or "", {}) | bounds

    def interpret(self, value: Any, own_format: str | None = None) -> Any:
        """The value as this type reads it. One that does not fit stays as typed."""
        if (code := own_format or self.format) and code != AS_TYPED:
            value = _formatted(value, code)
        with suppress(BadValue):
            match self.type:
                case "bool":
                    return to_bool(value)
                case "text" | "card":
                    return to_text(value)
                case "choice" if isinstance(value, str):
                    return one_of(self.of)(value)
                case "list" if not isinstance(value, list | Mapping):
                    return [value]
        return value


_DECLARATION = keys_of(Field)
FIELD_SCHEMA = {"anyOf": [table_of(schemas_of(_DECLARATION)), schema_of(to_field_type)]}


def _formatted(value: Any, code: str) -> Any:
    from deckforge.deck.number_formats import shown

    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    try:
        return spelled(value, shown(value, code))
    except BadValue:
        return value


def read_fields(table: Table, reader: Reader) -> dict[str, Field]:
    fields = {}
    for name, value in table.items():
        if isinstance(value, str):
            fields[name] = Field(reader.get(table, name, to_field_type, None))
        else:
            declaration = reader.table(table, name, f"{name}: {{type: int, min: 0}}")
            fields[name] = Field(**reader.settings(declaration, _DECLARATION, "a field's declaration"))
        if fields[name].type == "choice" and not fields[name].of:
            hint = "list them, like {type: choice, of: [sun, moon]}"
            reader.report(Finding("missing-key", f"{name} has no choices", table.key_place(name), hint))
    return fields
