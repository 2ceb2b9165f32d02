"""How two versions of a deck's rules file differ, line by line."""

import difflib

from deckforge.deck.loader import is_rules_file
from deckforge.deck.model import Deck
from deckforge.files.source import read_source


def changed_rules(old: Deck, new: Deck) -> list[str]:
    """Each line that went or came, after a - or a +."""
    before, after = _lines(old), _lines(new)
    changes = []
    for what, start, end, new_start, new_end in difflib.SequenceMatcher(None, before, after).get_opcodes():
        if what != "equal":
            changes += [f"- {line}" for line in before[start:end]]
            changes += [f"+ {line}" for line in after[new_start:new_end]]
    return changes


def _lines(deck: Deck) -> list[str]:
    if not deck.ruleset or not is_rules_file(deck.ruleset):
        return []
    text = read_source(deck.folder.file(deck.ruleset, "unknown-ruleset")).text
    return [line.rstrip() for line in text.splitlines() if line.strip()]
