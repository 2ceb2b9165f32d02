"""Finds the decks that a commit's files belong to, for `lint --changed`."""

from collections.abc import Sequence
from pathlib import Path

from deckforge.deck.loader import find_deck
from deckforge.findings.finding import DeckError

Review = tuple[Path, list[Path]]
"""A deck, and the submissions to judge. With none, the deck itself is judged."""


def reviews_for(changed: Sequence[Path], deck: Path | None) -> list[Review]:
    """Each file belongs to `deck`, or else to the nearest above it. One in no deck is passed over.

    A folder stands for all that is in it.
    """
    reviews: dict[tuple[Path, bool], list[Path]] = {}
    for path in (path for each in changed for path in _files_in(each)):
        inbox = next((folder for folder in path.parents if folder.name == "submissions"), None)
        # Looking from above submissions/ keeps a submission called cards.yaml from passing for a deck.
        if owner := deck or _nearest_deck((inbox or path).absolute().parents):
            is_submission = bool(inbox) and path.suffix.lower() in (".yaml", ".yml")
            reviews.setdefault((owner, is_submission), []).extend([path] * is_submission)
    return [(owner, submissions) for (owner, _), submissions in reviews.items()]


def _files_in(path: Path) -> list[Path]:
    return sorted(path.rglob("*")) if path.is_dir() else [path]


def _nearest_deck(folders: Sequence[Path]) -> Path | None:
    for folder in folders:
        try:
            return find_deck(folder)
        except DeckError as error:
            if error.findings[0].code != "no-deck":
                return folder  # Lint will say what is wrong with it.
    return None
