"""Finds the lists of cards in JSON and YAML, however they are wrapped."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.json_reader import JsonReader, is_deeper, too_deep
from deckforge.deck.parsing.values import spelling
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.deck.spreadsheets.sheet import Row, Sheet, too_many, unreadable
from deckforge.deck.spreadsheets.vocabulary import role_of
from deckforge.findings.finding import DeckError, Finding, Place, Source, has_errors
from deckforge.names import fold

_DEEPEST = limits.YAML_DEPTH - 5  # A card's fields lie a few levels down in cards.yaml.
_JSON = JsonReader(
    "syntax", _DEEPEST, parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


def read_json(source: Source) -> list[Sheet]:
    values = [value for value, _ in _JSON.values(Place(source, 0, len(source.text)))]
    return _sheets(source, values[0] if len(values) == 1 else values)


def read_yaml_records(source: Source) -> list[Sheet]:
    findings: list[Finding] = []
    document = read_yaml(source, findings)
    if has_errors(findings):
        raise DeckError(*(finding for finding in findings if finding.code != "guessed-encoding"))
    if is_deeper(document, _DEEPEST):
        raise too_deep(Place(source), _DEEPEST)
    return _sheets(source, document)


def structured(text: str) -> Any:
    """The list or table that a cell spells in JSON, as `deckforge cards` writes them; else None."""
    if text[:1] in ("[", "{") and text.count("[") + text.count("{") < _DEEPEST:
        with suppress(ValueError):
            return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    return None


def _as_cell(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_cell(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_cell(item) for item in value]
    return value if isinstance(value, bool) else spelling(value).strip()


def _sheets(source: Source, document: Any) -> list[Sheet]:
    document, sheets = _as_cell(document), []
    for name, items in [*_lists(document, "")] or _lone_card_or_names(document):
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
    return [*sheets, *_bare_lists(source, document, sheets)]


def _bare_lists(source: Source, document: Any, others: list[Sheet]) -> Iterator[Sheet]:
    """Such as the white cards of a party game, beside its black ones."""
    if not others or not isinstance(document, dict) or not any(sheet.name in document for sheet in others):
        return
    has_names = any(role_of(key) == "name" for sheet in others for key in sheet.headings or ())
    for key, items in document.items():
        is_new = all(sheet.name != key for sheet in others)
        if is_new and isinstance(items, list) and _all_are(str, items) and len(items) <= limits.SHEET_ROWS:
            rows = [Row(n, n, [item]) for n, item in enumerate(items, 1) if item]
            yield Sheet(
                source.path, "records", key, rows, ["name" if has_names else "text"], is_bare_list=True
            )


def tidied_records(sheets: list[Sheet]) -> list[Sheet]:
    return [_with_keys_merged(sheet) if sheet.headings else sheet for sheet in _with_fields_joined(sheets)]


def _with_keys_merged(sheet: Sheet) -> Sheet:
    """`Cost` on one card and `cost` on the next are one column."""
    alike: dict[str, list[int]] = {}
    for column, key in enumerate(sheet.headings or ()):
        alike.setdefault(fold(key), []).append(column)
    if not sheet.headings or len(alike) == len(sheet.headings):
        return sheet
    filled = [[[c for n in ns if (c := row.cell(n)) != ""] for ns in alike.values()] for row in sheet.rows]
    if any(len(cells) > 1 for row in filled for cells in row):
        return sheet
    rows = [
        row._replace(cells=[next(iter(c), "") for c in cells])
        for row, cells in zip(sheet.rows, filled, strict=True)
    ]
    return replace(sheet, rows=rows, headings=[sheet.headings[columns[0]] for columns in alike.values()])


def _with_fields_joined(sheets: list[Sheet]) -> list[Sheet]:
    """For YAML in which each field of a card starts with a dash, so that every card seems a list of cards."""
    cards = {}
    for sheet in sheets:
        cells = [
            (key, cell)
            for row in sheet.rows
            for key, cell in zip(sheet.headings or (), row.cells, strict=False)
            if cell != ""
        ]
        cards[sheet.name] = dict(cells)
        if len(sheets) < 2 or not len(cells) == len(sheet.rows) == len(cards[sheet.name]) > 1:
            return sheets
    return _sheets(Source(sheets[0].path, ""), _keyed(cards)) if cards else []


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


def _lone_card_or_names(document: Any) -> list[tuple[str, list[Any]]]:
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
