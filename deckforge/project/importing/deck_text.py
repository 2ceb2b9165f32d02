"""The text of cards.yaml: for a new deck, and for one whose spreadsheet has changed."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from deckforge.deck.findings import Finding, Place
from deckforge.deck.model import STANDARD_FIELDS, Deck
from deckforge.deck.names import default_id
from deckforge.deck.source import newline_of
from deckforge.deck.spreadsheets.recipe import Recipe
from deckforge.deck.values import Table, spelling
from deckforge.project.importing import yaml_text
from deckforge.project.importing.comments import comments_in, with_comments

Entry = Mapping[str, Any]

_LINE_END = re.compile(r"\r\n?|\n")
_NEW_DECK = """\
# yaml-language-server: $schema=cards.schema.json
# {advice}
format: 1

game:
  title: {title}

print:
  card: {card}      # poker, standard, bridge, tarot, mini, square, or a size like 63x88mm
  paper: a4        # or letter
  outputs: [sheets]

# Which column became which field.
{source}
# Your own fields. templates/cards/front.yaml says where each is printed.
{fields}"""
_OWN_CARDS = "# Cards below this line are your own: --update leaves them alone."
_COPIED = "Change cards here, or change the spreadsheet and run: deckforge import FILE --update"
_LINKED = "The cards are read from the spreadsheet under source:, each time you run: deckforge build"


def declarations(entries: Sequence[Entry], fields: Iterable[str]) -> dict[str, dict[str, str]]:
    """A type for each field whose values are all of one."""
    declared = {}
    for field in fields:
        if field not in STANDARD_FIELDS:
            types = {_type_of(entry[field]) for entry in entries if field in entry}
            types = {"number"} if types == {"int", "number"} else types
            declared[field] = {"type": only} if len(types) == 1 and (only := types.pop()) else {}
    return declared


def _type_of(value: Any) -> str | None:
    kinds = {bool: "bool", int: "int", float: "number", str: "text", list: "list"}
    return next((name for kind, name in kinds.items() if isinstance(value, kind)), None)


def new_text(
    title: str, card: str, recipe: Recipe, declared: Mapping[str, Any], entries: Sequence[Entry]
) -> str:
    text = _NEW_DECK.format(
        advice=_LINKED if recipe.link else _COPIED,
        title=yaml_text.inline(title),
        card=yaml_text.inline(card),
        source=_source(recipe),
        fields=_fields(declared),
    )
    return text if recipe.link else f"{text}\n{_cards(entries)}"


def _source(recipe: Recipe) -> str:
    settings = {"file": recipe.file, "link": recipe.link or None, "sheets": recipe.sheets or None}
    given = {key: v for key, v in (settings | {"header_row": recipe.header_row}).items() if v is not None}
    return f"source:\n{yaml_text.block(given, 2)}  columns:\n{yaml_text.block(recipe.columns, 4)}"


def _fields(declared: Mapping[str, Any]) -> str:
    return f"fields:\n{yaml_text.block(declared, 2)}" if declared else "fields: {}\n"


def _cards(entries: Sequence[Entry]) -> str:
    def name_first(entry: Entry) -> Entry:
        return {"name": entry["name"], **entry}

    listed = "".join(f"{yaml_text.item(name_first(entry), 2)}\n" for entry in entries)
    return f"cards:\n{listed}  {_OWN_CARDS}\n"


def updated_text(
    deck: Deck,
    earlier: Recipe,
    recipe: Recipe,
    declared: Mapping[str, Any],
    entries: Sequence[Entry],
    findings: list[Finding],
) -> str:
    """Only `source:`, `fields:` and `cards:` are written anew, and get their comments back."""
    document = deck.document
    sections = {"source": _source(recipe)}
    written = document.get("fields") or {}
    # A declaration that says more than a type is the designer's own.
    stale = {f: d for f, d in declared.items() if f not in written or _is_outdated(written[f], d)}
    if stale := {field: d for field, d in stale.items() if field not in deck.ruleset_fields}:
        sections["fields"] = _fields({**written, **stale})
    if not recipe.link:
        sections["cards"] = _cards(_with_additions(entries, deck, {*earlier.columns, *recipe.columns}))
    elif not earlier.link:
        sections["cards"] = _cards([])
    text, comments = document.source.text, list(comments_in(document.source))
    displaced: list[Place] = []
    for key in sorted(sections.keys() & document.keys(), key=lambda key: -document.spans[key][0]):
        start, end = _extent(document, key)
        text = text[:start] + sections.pop(key) + text[end:]
        displaced[:0] = (each for each in comments if start <= each.start < end and each.text != _OWN_CARDS)
    text = text.rstrip("\r\n") + "\n" + "".join(f"\n{section}" for section in sections.values())
    return with_comments(_LINE_END.sub(newline_of(document.source), text), displaced, findings)


def _is_outdated(written: Any, declaration: Mapping[str, str]) -> bool:
    if not isinstance(written, Mapping) or set(written) != {"type"} or written == declaration:
        return False
    return written["type"] in ("int", "number") and declaration.get("type") != "int"


def _extent(document: Table, key: str) -> tuple[int, int]:
    """From a key to the end of the last line of its value, or of the cards that were imported."""
    start, key_end, _, end = document.spans[key]
    text = document.source.text
    end = len(text[: max(end, key_end)].rstrip())
    following = min((span[0] for span in document.spans.values() if span[0] > start), default=len(text))
    if (marker := text.find(_OWN_CARDS, start, following)) >= 0:
        end = marker
    return start, line_end.end() if (line_end := _LINE_END.search(text, end)) else len(text)


def _with_additions(entries: Sequence[Entry], deck: Deck, from_sheet: Collection[str]) -> list[Entry]:
    """What was added to a card by hand, such as its art or its layout, stays with it."""
    by_id = {card.id: card.entry for card in deck.cards}
    merged: list[Entry] = []
    for entry in entries:
        earlier: Entry = by_id.get(spelling(entry.get("id")) or default_id(entry["name"]), {})
        own = {
            key: v
            for key, v in earlier.items()
            if key not in from_sheet and key not in entry and v is not None
        }
        merged.append({**entry, **own})
    return merged
