"""A deck's own fields, as declared under `fields:`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from deckforge.deck.parsing.convert import Converter, list_of, one_of, to_bool, to_number, to_text
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table, spelled
from deckforge.findings.finding import BadValue, Finding

to_field_type = one_of(
    ("text", "int", "number", "bool", "choice", "card", "list"), string="text", integer="int", boolean="bool"
)
AS_TYPED = "none"


def to_number_format(value: Any) -> str:
    from deckforge.deck.number_formats import shown

    if (code := to_text(value)) != AS_TYPED:
        shown(1, code)
    return code


DECLARATION: dict[str, Converter[Any]] = {
    "type": to_field_type,
    "min": to_number,
    "max": to_number,
    "required": to_bool,
    "of": list_of(to_text, commas=True),
    "public": to_bool,
    "format": to_number_format,
}


@dataclass(frozen=True)
class Field:
    type: str | None = None
    min: float | None = None
    max: float | None = None
    required: bool = False
    of: tuple[str, ...] = ()
    public: bool | None = None
    """Whether the site and the rulebook show it. None leaves that to the layouts."""
    format: str | None = None
    """A spreadsheet's code for how its numbers print, such as 0%."""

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
            fields[name] = Field(**reader.settings(declaration, DECLARATION, "a field's declaration"))
        if fields[name].type == "choice" and not fields[name].of:
            hint = "list them, like {type: choice, of: [sun, moon]}"
            reader.report(Finding("missing-key", f"{name} has no choices", table.key_place(name), hint))
    return fields
