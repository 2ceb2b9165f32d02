"""Takes a workbook's sheet of keywords into cards.yaml."""

from collections.abc import Mapping, Sequence
from typing import Any

from deckforge.deck.keywords import DeckKeyword, without_number
from deckforge.importing import yaml_text
from deckforge.names import fold


def keywords_section(from_sheet: Sequence[DeckKeyword], written: Mapping[str, Any], *, link: bool) -> str:
    """Empty if the sheet has none. What was `written` by hand stays, where no cell says otherwise."""
    merged = dict(written)
    for keyword in from_sheet:
        name = next((name for name in merged if fold(without_number(name)) == fold(keyword.word)), "")
        before = merged.pop(name, None) or {}
        if not link:  # A linked deck reads them from the sheet.
            merged[keyword.name] = (
                {"reminder": before} if isinstance(before, str) else before
            ) | keyword.entry
    if merged == written:
        return ""
    return f"keywords:\n{yaml_text.block(merged, 2)}" if merged else "keywords: {}\n"
