"""Works out `fields:` for imported cards: each field's type, who sees it, and how its numbers print."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from deckforge.deck.fields import AS_TYPED, Field
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.parsing.values import number_or_text, spelling
from deckforge.deck.spreadsheets.shown_cells import FormattedFloat, FormattedInt
from deckforge.importing.matching import Entry

Declarations = dict[str, dict[str, Any]]


def declarations(
    entries: Sequence[Entry], fields: Iterable[str], public: Mapping[str, bool], formats: Mapping[str, str]
) -> Declarations:
    """A field has a type if its values are all of one."""
    declared = {}
    for field in (field for field in fields if field not in STANDARD_FIELDS):
        types = {_type_of(entry[field]) for entry in entries if field in entry}
        types = {"number"} if types == {"int", "number"} else types
        settings = {"type": types.pop() if len(types) == 1 else None, "format": formats.get(field)}
        settings = {key: value for key, value in settings.items() if value}
        declared[field] = settings | ({"public": public[field]} if field in public else {})
    return declared


def _type_of(value: Any) -> str | None:
    kinds = {bool: "bool", int: "int", float: "number", str: "text", list: "list"}
    return next((name for kind, name in kinds.items() if isinstance(value, kind)), None)


def brought_up_to_date(
    written: Mapping[str, Any],
    declared: Declarations,
    last_formats: Mapping[str, str],
) -> dict[str, Any]:
    """The declarations that must change. One that says more than an import would is the designer's own."""
    changed = {}
    for field, new in declared.items():
        old = written.get(field) or {}
        own = dict(old) if isinstance(old, Mapping) else {"type": old}
        is_plain = own.keys() <= {"type", "format", "public"}
        if is_plain and own.get("type") in ("int", "number") and new.get("type") not in ("int", own["type"]):
            own = {key: value for key, value in (own | new).items() if key != "type" or key in new}
        if "format" in new or spelling(own.get("format")) == last_formats.get(field):
            own.pop("format", None)
        own |= {key: value for key, value in new.items() if key != "type"}
        if field not in written or own != (old if isinstance(old, Mapping) else {"type": old}):
            changed[field] = own if field in written else new
    return changed


def with_plain_numbers(entries: Sequence[Entry]) -> tuple[list[Entry], dict[str, str]]:
    """For cards.yaml, where a number is written as it is stored, and its format is declared.

    Gives each field's usual format too. A card whose number has another says so under `deckforge`.
    """
    uses: dict[str, Counter[str]] = {}
    for entry in entries:
        for field, value in entry.items():
            if _format_of(value):
                uses.setdefault(field, Counter())[_format_of(value)] += 1
    usual = {field: counts.most_common(1)[0][0] for field, counts in uses.items()}
    return [_plain(entry, usual) for entry in entries] if usual else list(entries), usual


def _format_of(value: Any) -> str:
    return value.format if isinstance(value, FormattedInt | FormattedFloat) else ""


def _plain(entry: Entry, usual: Mapping[str, str]) -> Entry:
    card, own = dict(entry), {}
    for field in usual.keys() & entry.keys():
        value = entry[field]
        if _format_of(value):
            card[field] = number_or_text(f"{Decimal(repr(value + 0)):f}")
        if spelling(Field(format=usual[field]).interpret(card[field])) != spelling(value):
            own[field] = _format_of(value) or AS_TYPED
    return card | ({"deckforge": {"formats": dict(sorted(own.items()))}} if own else {})
