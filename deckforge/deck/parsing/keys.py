"""A key of cards.yaml is declared once, for its reader and for the JSON Schema that editors use."""

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, TypeVar, cast

from deckforge.deck.parsing.convert import Converter, Schema, schema_of

T = TypeVar("T")


class Key:
    """A converter with a description. `more` adds to its schema."""

    def __init__(self, description: str = "", convert: Converter[Any] = lambda value: value, **more: Any):
        self.convert = convert
        self.schema = ({"description": description} if description else {}) | schema_of(convert) | more

    def __call__(self, value: Any) -> Any:
        return self.convert(value)


def key(default: Any, convert: Converter[T], description: str = "", **more: Any) -> T:
    """A field of a dataclass that is read from the key of its name."""
    return cast(T, field(default=default, metadata={Key: Key(description, convert, **more)}))


def keys_of(kind: type[Any]) -> dict[str, Key]:
    return {each.name: each.metadata[Key] for each in fields(kind) if Key in each.metadata}


def schemas_of(keys: Mapping[str, Converter[Any]]) -> dict[str, Schema]:
    return {name: schema_of(convert) for name, convert in keys.items()}


def table_of(schemas: Mapping[str, Schema], others: Schema | bool = False) -> Schema:
    return {"type": "object", "properties": dict(schemas), "additionalProperties": others}


def one_or_more(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def as_hints(schemas: Mapping[str, Schema]) -> dict[str, Schema]:
    """They complete, but refuse nothing: a reader takes more spellings than a schema can list."""
    return {
        name: {part: schema[part] for part in ("description", "default", "examples") if part in schema}
        | ({"examples": schema["enum"]} if "enum" in schema else {})
        for name, schema in schemas.items()
    }
