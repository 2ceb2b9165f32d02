"""Starts a deck in a new folder."""

import filecmp
import os
import shutil
from pathlib import Path

from deckforge.files.atomic import Changes, writing
from deckforge.files.scratch import scratch_in, taking_turns
from deckforge.findings.finding import DeckError, Finding, reported_at, shown_path
from deckforge.lint.schema import SCHEMA_FILE, schema_file
from deckforge.project.project import Project
from deckforge.project.starters import parts_of_game

_DECK = "cards.yaml"
_PLAIN_STARTER = Path(__file__).with_name("starter")


def new_deck(folder: str | Path, game: str | None = None) -> list[str]:
    """Copy a built-in game, or else a small starter, into `folder`. Returns the names made there."""
    with reported_at(None):
        plain = {path.name: path for path in sorted(_PLAIN_STARTER.iterdir())}
        parts = parts_of_game(game) if game else plain
    folder, names = Path(folder), [*parts, SCHEMA_FILE]
    with writing(folder), scratch_in(folder) as made, taking_turns(folder), Changes(folder) as changes:
        for name, source in parts.items():
            _copy(source, made / name)
        (made / SCHEMA_FILE).write_bytes(schema_file(Project.open(made).deck.fields))
        present = [name for name in names if os.path.lexists(folder / name)]
        # cards.yaml goes last, so a run that was cut short has left only parts that are alike.
        if taken := [name for name in present if name == _DECK or not _alike(made / name, folder / name)]:
            message, hint = f"{shown_path(folder / taken[0])} already exists", "choose a new folder"
            raise DeckError(Finding("deck-exists", message, hint=f"{hint}: nothing is overwritten"))
        for name in sorted(set(names) - set(present), key=lambda name: name == _DECK):
            changes.move(made / name, folder / name)
        changes.commit()
    return names


def _alike(made: Path, present: Path) -> bool:
    if made.is_dir():
        return present.is_dir() and all(_alike(child, present / child.name) for child in made.iterdir())
    return present.is_file() and filecmp.cmp(made, present, shallow=False)


def _copy(source: Path, target: Path) -> None:
    """Without permissions, as an installed package may be read-only."""
    if source.is_dir():
        target.mkdir()
        for child in source.iterdir():
            _copy(child, target / child.name)
    else:
        shutil.copyfile(source, target)
