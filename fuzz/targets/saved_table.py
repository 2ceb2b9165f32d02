"""A saved table of any kind of game: everyone at it can be shown it, and it can be saved and opened again."""

import json
from functools import cache
from pathlib import Path

from deckforge.findings.finding import DeckError
from deckforge.project.project import Project
from deckforge.table.hosted_game import HostedGame
from deckforge.table.saved import as_saved
from deckforge.table.store import Store
from deckforge.table.visibility import seen_by
from fuzz.common import accepted, refusing_politely, sample, write
from tests.table.serving import FROZEN

_FOLDERS = {"chairman": "chairman", "rules.yaml": "own-rules", '"none"': "no-rules"}


@cache
def _hosted(folder):
    return HostedGame.of(Project.open(FROZEN / folder))


def seeds():
    return [json.dumps(json.loads(sample(path)), indent=0) for path in sorted(FROZEN.rglob("table-1.json"))]


def _resumed(hosted, text):
    write("tables/table-1.json", text)
    store = Store(Path("tables"))
    try:
        return store.resume(hosted, 0)
    finally:
        store.close()


@refusing_politely
def check(text):
    hosted = _hosted(next((folder for name, folder in _FOLDERS.items() if name in text), "singularity"))
    (table,), _, findings = _resumed(hosted, text)
    assert all(json.dumps(seen_by(table, key, ())) for key in table.people)
    saved = json.dumps(as_saved(table))
    try:
        (again,), _, _ = _resumed(hosted, saved)
    except DeckError as error:
        raise AssertionError("what was saved does not open") from error
    assert json.dumps(as_saved(again)) == saved
    return accepted(findings)
