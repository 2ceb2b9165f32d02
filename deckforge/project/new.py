"""Starts a deck in a new folder."""

import os
import secrets
import shutil
from pathlib import Path

from deckforge.deck.findings import BadValue, DeckError, Finding, shown_path
from deckforge.deck.names import fold_key
from deckforge.engine.ruleset import load_ruleset
from deckforge.lint.schema import SCHEMA_FILE, schema_file
from deckforge.project.atomic import cannot_write
from deckforge.project.project import Project

_PLAIN_STARTER = Path(__file__).with_name("starter")


def new_deck(folder: Path, game: str | None = None) -> list[str]:
    """Copy a built-in game, or else a small starter, into `folder`. Returns the names made there."""
    try:
        plain = {path.name: path for path in sorted(_PLAIN_STARTER.iterdir())}
        parts = load_ruleset(fold_key(game)).starter() if game else plain
    except BadValue as fault:
        raise DeckError(fault.at(None)) from None
    names = [*parts, SCHEMA_FILE]
    if taken := [name for name in names if os.path.lexists(folder / name)]:
        message = f"{shown_path(folder / taken[0])} already exists"
        raise DeckError(Finding("deck-exists", message, hint="choose a new folder: nothing is overwritten"))
    # Copied beside their places first, so that a full disk leaves no half of a deck.
    staging = folder / f".new-{secrets.token_hex(4)}"
    try:
        staging.mkdir(parents=True)
        for name, source in parts.items():
            _copy(source, staging / name)
        (staging / SCHEMA_FILE).write_bytes(schema_file(Project.open(staging).deck.fields))
        for name in names:
            (staging / name).rename(folder / name)
    except OSError as error:
        raise cannot_write(folder, error) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return names


def _copy(source: Path, target: Path) -> None:
    """Without permissions, as an installed package may be read-only."""
    if source.is_dir():
        target.mkdir()
        for child in source.iterdir():
            _copy(child, target / child.name)
    else:
        shutil.copyfile(source, target)
