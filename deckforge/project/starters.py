"""The games that come with deckforge, from which a new deck can be copied."""

from collections.abc import Mapping
from pathlib import Path

from deckforge.engine.ruleset import installed_rulesets, load_ruleset
from deckforge.findings.finding import BadValue
from deckforge.names import fold_key, suggest

EXAMPLES = ("hearts", "crazy-eights", "goofspiel", "duel")
"""Those that have a rules file, and no ruleset of their own."""
_PARTS = ("cards.yaml", "rules.yaml", "scenarios.yaml", "templates", "translations", "art", "fonts", "NOTICE")
_IN_A_WHEEL = Path(__file__).with_name("examples")
_IN_A_CHECKOUT = Path(__file__).parents[2] / "examples"


def parts_of_game(game: str) -> Mapping[str, Path]:
    """The files and folders to copy, by their names in the new deck. Raises BadValue."""
    if fold_key(game) in installed_rulesets():
        return load_ruleset(fold_key(game)).starter()
    for example in EXAMPLES:
        if fold_key(example) == fold_key(game):
            root = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CHECKOUT
            return {part: path for part in _PARTS if (path := root / example / part).exists()}
    hint = suggest(game, [*installed_rulesets(), *EXAMPLES])
    raise BadValue(f'there is no game called "{game}"', hint, "unknown-ruleset")
