"""Every code that a finding can have, and what it means."""

from deckforge.deck.check import Check, checks_in
from deckforge.engine.ruleset import installed_rulesets, load_ruleset

GENERAL = "deckforge.lint.checks"

# What no small deck can show: these are about this computer, a command's other inputs, or effort.
OTHER_CODES = {
    "cannot-write": "A file could not be written. Close it in other programs, and check for free space.",
    "deck-exists": "The folder already holds a deck, and nothing is overwritten. Choose another folder.",
    "encoding": "A file is not plain text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.",
    "file-changed": "A file changed while deckforge was about to edit it, so it was left alone. Try again.",
    "no-cards": "There is no card to work on. Check the selection, and that some card has copies.",
    "no-deck": "There is no cards.yaml here or above. Go to the game's folder, or give it with --deck.",
    "system-font": (
        "A font comes from this computer, so the cards may print differently on another. "
        "Copy its file into the deck's fonts/ folder. This is a warning."
    ),
    "unproved-card": (
        "The engine found no game that shows a card at work, and no proof that there is none. "
        "Try deckforge verify with a higher --effort. If you are sure of the card, this error can be ignored."
    ),
    "unreachable-ending": "The engine found no game with one of the endings. deckforge verify says why.",
    "unreadable-file": "A file could not be opened. Check its path, and that you may read it.",
}


def all_checks() -> dict[str, tuple[Check, ...]]:
    """By the decks that they apply to: "" for any, and else a ruleset's name."""
    return {"": checks_in(GENERAL)} | {
        name: checks_in(load_ruleset(name).checks) for name in installed_rulesets()
    }


def all_codes() -> list[str]:
    return sorted([*(check.code for checks in all_checks().values() for check in checks), *OTHER_CODES])
