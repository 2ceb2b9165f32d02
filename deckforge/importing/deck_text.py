"""The text of cards.yaml: for a new deck, and for one whose spreadsheet has changed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from deckforge.deck.parsing.reading import entries
from deckforge.deck.parsing.values import Table
from deckforge.deck.spreadsheets.recipe import SOURCE_OPTIONS, SOURCE_TABLES, Recipe
from deckforge.files.source import newline_of
from deckforge.findings.finding import Finding, Place
from deckforge.importing import yaml_text
from deckforge.importing.comments import comments_in, with_comments
from deckforge.importing.matching import Entry

_LINE_END = re.compile(r"\r\n?|\n")
_NEW_DECK = """\
# yaml-language-server: $schema=cards.schema.json
# {advice}
format: 1

game:
  title: {title}

print:
  card: {card}      # poker, standard, bridge, tarot, mini, square, or a size like 63x88mm
  paper: {paper}        # or letter
{backs}  outputs: [sheets]

# How the spreadsheet is read, and which column became which field.
{source}
# Your own fields. templates/cards/front.yaml says where each is printed.
{fields}"""
_OWN_CARDS = "# Cards below this line are your own: --update leaves them alone."
_COPIED = "Change cards here, or change the spreadsheet and run: deckforge import FILE --update"
_FETCHED = "To take in changes to the sheet, run: deckforge import --update"
_LINKED = "The cards are read from the spreadsheet under source:, each time you run: deckforge build"


def new_text(
    title: str,
    printing: Mapping[str, str],
    recipe: Recipe,
    declared: Mapping[str, Any],
    cards: Sequence[Entry],
    keywords: str,
) -> str:
    """`printing` has the card, the paper and perhaps the backs."""
    text = _NEW_DECK.format(
        advice=_advice(recipe),
        title=yaml_text.inline(title),
        card=yaml_text.inline(printing["card"]),
        paper=printing["paper"],
        backs=yaml_text.block({"backs": printing["backs"]}, 2) if "backs" in printing else "",
        source=_source(recipe),
        fields=_fields(declared),
    )
    text += f"\n{keywords}" if keywords else ""
    return text if recipe.link else f"{text}\n{_cards(cards)}"


def _advice(recipe: Recipe) -> str:
    if recipe.url:
        return _FETCHED
    return _LINKED if recipe.link else _COPIED


def _source(recipe: Recipe) -> str:
    settings = {
        key: v for key in SOURCE_OPTIONS if (v := getattr(recipe, key)) or (v == 0 and v is not False)
    }
    tables = {key: table for key in SOURCE_TABLES if (table := getattr(recipe, key))}
    lines = "".join(f"  {key}:\n{yaml_text.block(table, 4)}" for key, table in tables.items())
    return f"source:\n{yaml_text.block(settings, 2)}{lines}"


def _fields(declared: Mapping[str, Any]) -> str:
    return f"fields:\n{yaml_text.block(declared, 2)}" if declared else "fields: {}\n"


def _cards(cards: Sequence[Entry]) -> str:
    listed = "".join(f"{yaml_text.item({'name': card['name'], **card}, 2)}\n" for card in cards)
    return f"cards:\n{listed}  {_OWN_CARDS}\n"


def cards_in(document: Table) -> tuple[list[Table], list[Table]]:
    """Those that an update writes anew, and those below the line that it leaves alone."""
    cards = [entry for entry, _ in entries(document, "cards")]
    end = _extent(document, "cards")[1] if cards else 0
    below = [card for card in cards if card.start >= end]
    return cards[: len(cards) - len(below)], below


def updated_text(
    document: Table,
    recipe: Recipe,
    changed_fields: Mapping[str, Any],
    cards: Sequence[Entry] | None,
    new_ids: Mapping[str, str],
    findings: list[Finding],
    keywords: str,
) -> str:
    """Only `source:`, `fields:`, `keywords:` and `cards:` are written anew, and get their comments back."""
    sections = {"source": _source(recipe)}
    if changed_fields:
        sections["fields"] = _fields({**(document.get("fields") or {}), **changed_fields})
    if keywords:
        sections["keywords"] = keywords
    if cards is not None:
        sections["cards"] = _cards(cards)
    text, comments = document.source.text, list(comments_in(document.source))
    displaced: list[Place] = []
    for key in sorted(sections.keys() & document.keys(), key=lambda key: -document.spans[key][0]):
        start, end = _extent(document, key)
        text = text[:start] + sections.pop(key) + text[end:]
        displaced[:0] = (each for each in comments if start <= each.start < end and each.text != _OWN_CARDS)
    text = text.rstrip("\r\n") + "\n" + "".join(f"\n{section}" for section in sections.values())
    return with_comments(_LINE_END.sub(newline_of(document.source), text), displaced, new_ids, findings)


def _extent(document: Table, key: str) -> tuple[int, int]:
    """From a key to the end of the last line of its value, or of the cards that were imported."""
    start, key_end, _, end = document.spans[key]
    text = document.source.text
    end = len(text[: max(end, key_end)].rstrip())
    following = min((span[0] for span in document.spans.values() if span[0] > start), default=len(text))
    if (marker := text.find(_OWN_CARDS, start, following)) >= 0:
        end = marker
    return start, line_end.end() if (line_end := _LINE_END.search(text, end)) else len(text)
