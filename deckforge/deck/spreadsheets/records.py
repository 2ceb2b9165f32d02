"""Finds the lists of cards in JSON and YAML, however they are wrapped."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from deckforge.deck import limits
from deckforge.deck.findings import DeckError, Finding, Place, Source, has_errors
from deckforge.deck.spreadsheets.sheet import Row, Sheet, too_many, unreadable
from deckforge.deck.spreadsheets.vocabulary import role_of
from deckforge.deck.values import spelling
from deckforge.deck.yaml_reader import read_yaml

_DEEPEST = limits.YAML_DEPTH - 5  # A card's fields lie a few levels down in cards.yaml.


def read_json(source: Source) -> list[Sheet]:
    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(result := dict(pairs)) < len(pairs):
            raise DeckError(_repeated_key(source, pairs))
        return result

    if source.text.count(",") > limits.YAML_VALUES:
        raise too_many(source.path, limits.YAML_VALUES, "values")
    decoder = json.JSONDecoder(
        object_pairs_hook=table, parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
    )
    values, position = [], 0
    try:
        while start := re.compile(r"\S").search(source.text, position):  # One value, or one a line.
            value, position = decoder.raw_decode(source.text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        hint = "look for a comma too many or too few, or a quote or bracket that is not closed"
        place = Place(source, error.pos, error.pos + 1)
        raise DeckError(Finding("syntax", f"this is not JSON: {error.msg.lower()}", place, hint)) from None
    except RecursionError:
        raise _too_deep(source) from None
    return _sheets(source, values[0] if len(values) == 1 else values)


def _repeated_key(source: Source, pairs: list[tuple[str, Any]]) -> Finding:
    seen: set[str] = set()
    key = next(key for key, _ in pairs if key in seen or seen.add(key))  # type: ignore[func-returns-value]
    written = re.escape(json.dumps(key, ensure_ascii=False))
    match = re.search(rf"{written}\s*:[^{{}}]*?({written})\s*:", source.text)
    place = Place(source, *(match.span(1) if match else (0, 0)))
    return Finding("duplicate-key", f'"{key}" is given twice in one entry', place, "keep one")


def read_yaml_records(source: Source) -> list[Sheet]:
    findings: list[Finding] = []
    document = read_yaml(source, findings)
    if has_errors(findings):
        raise DeckError(*findings)
    return _sheets(source, document)


def structured(text: str) -> Any:
    """The list or table that a cell spells in JSON, as `deckforge cards` writes them; else None."""
    if text[:1] in ("[", "{") and text.count("[") + text.count("{") < _DEEPEST:
        with suppress(ValueError):
            return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    return None


def _too_deep(source: Source) -> DeckError:
    return unreadable(
        source.path, f"is nested deeper than the limit of {_DEEPEST} levels", "simplify it", "limit"
    )


def _sheets(source: Source, document: Any) -> list[Sheet]:
    def as_cell(value: Any, depth: int) -> Any:
        if depth > _DEEPEST:
            raise _too_deep(source)
        if isinstance(value, dict):
            return {key: as_cell(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [as_cell(item, depth + 1) for item in value]
        return value if isinstance(value, bool) else spelling(value).strip()

    document, sheets = as_cell(document, 0), []
    for name, items in [*_lists(document, "")] or _last_resort(document):
        headings = None
        if len(items) > limits.SHEET_ROWS:
            raise too_many(source.path, limits.SHEET_ROWS, "rows")
        if isinstance(items[0], dict):
            headings = list(dict.fromkeys(key for item in items for key in item))
            if len(headings) * len(items) > limits.SHEET_AREA:
                raise unreadable(
                    source.path, "has too many different keys", "give cards the same keys", "limit"
                )
            items = [[item.get(key, "") for key in headings] for item in items]
        rows = [Row(n, n, cells) for n, cells in enumerate(items, 1) if any(cell != "" for cell in cells)]
        sheets.append(Sheet(source.path, "records", name, rows, headings))
    return sheets


def _all_are(kind: type, values: Any) -> bool:
    return bool(values) and all(isinstance(value, kind) for value in values)


def _wraps_cards(table: dict[str, Any]) -> bool:
    return any(key.lower() == "cards" and isinstance(value, list | dict) for key, value in table.items())


def _lists(value: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    """Each list of records or of rows, with the key that it is under."""
    if isinstance(value, list):
        items = [item for item in value if item != ""]
        if _all_are(dict, items) and all(map(_wraps_cards, items)):
            for number, group in enumerate(items, 1):
                yield from _lists(group, spelling(group.get("name")) or str(number))
        elif _all_are(list, items):
            yield name, items
        elif any(isinstance(item, dict) for item in items) or (items and name.lower() == "cards"):
            key = next((k for i in items if isinstance(i, dict) for k in i if role_of(k) == "name"), "name")
            yield name, [item if isinstance(item, dict) else {key: item} for item in items]
    elif isinstance(value, dict):
        if _is_keyed(value, name):
            yield name, _keyed(value)
        elif _is_columns(value):
            yield name, [dict(zip(value, cells, strict=True)) for cells in zip(*value.values(), strict=True)]
        else:
            for key, item in value.items():
                yield from _lists(item, name if name and key.lower() == "cards" else key)


def _is_keyed(table: dict[str, Any], name: str) -> bool:
    """Like {"Goblin": {"cost": 1}, "Dragon": {"cost": 7}}."""
    values = list(table.values())
    if not _all_are(dict, values) or _wraps_cards(table) or any(map(_wraps_cards, values)):
        return False
    return name.lower() == "cards" or len(set().union(*values)) < sum(map(len, values))


def _keyed(table: dict[str, Any]) -> list[Any]:
    keys = set().union(*table.values())
    roles = set(map(role_of, keys))
    heading = "name" if "name" not in roles else "id" if "id" not in roles else "entry"
    return [{heading: key, **record} for key, record in table.items()]


def _is_columns(table: dict[str, Any]) -> bool:
    """Like {"name": ["Goblin", "Dragon"], "cost": [1, 7]}."""
    if not _all_are(list, table.values()) or len(set(map(len, table.values()))) > 1:
        return False
    return any(role_of(key) == "name" and _all_are(str, cells) for key, cells in table.items())


def _last_resort(document: Any) -> list[tuple[str, list[Any]]]:
    """One card alone, or names alone."""
    if isinstance(document, list):
        return [("", [{"name": item} for item in document])] if document else []
    if not isinstance(document, dict) or not document or _wraps_cards(document):
        return []
    if any(role_of(key) == "name" for key in document):
        return [("", [document])]
    if _all_are(dict, document.values()):
        return [("", _keyed(document))]
    lists = {key: items for key, items in document.items() if isinstance(items, list) and items}
    return [(key, [{"name": item} for item in items]) for key, items in lists.items()]
