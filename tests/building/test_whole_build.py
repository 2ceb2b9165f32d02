"""Which outputs a build makes, when it skips them, and how it treats the site's folder."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from deckforge.files.cache import FOLDER
from tests.rulebook.conftest import SMALL_DECK, files_in, pond  # noqa: F401

pytestmark = pytest.mark.usefixtures("pond")


def test_a_build_is_skipped_only_while_nothing_has_changed(run, write):
    def rebuilds():
        return "up to date" not in run("build --only site").output

    assert rebuilds()
    assert not rebuilds()
    write("notes.txt", "No part of the build.")
    assert not rebuilds()
    write("templates/rulebook/01.md", "# A new chapter")
    assert rebuilds()
    write("templates/rulebook/01.md", "# An old chapter")
    assert rebuilds()
    write("templates/cards/front.yaml", "layers: [{rect: {box: bleed, fill: red}}]")
    assert rebuilds()
    Path("build/site/cards/frog.webp").unlink()
    assert rebuilds()
    write("cards.yaml", SMALL_DECK.replace("Pond", "Lake"))
    assert rebuilds()
    assert not rebuilds()


def test_a_skipped_build_still_warns(run, monkeypatch):
    monkeypatch.setattr("deckforge.building.rulebooks.MOST_LISTED_CARDS", 1)
    assert "long-card-list" in run("build").output
    again = run("build").output
    assert "up to date" in again
    assert "long-card-list" in again


def test_the_site_is_replaced_whole_but_for_the_users_files(run, write):
    run("build")
    write("build/site/CNAME", "pond.example.org")
    write("build/site/cards/notes.txt", "mine")
    write("cards.yaml", "cards: [{name: Newt}]")
    run("build")
    site = files_in("build/site")
    assert not any("frog" in name for name in site)
    assert (site["CNAME"], site["cards/notes.txt"]) == (b"pond.example.org", b"mine")
    assert {path.name for path in Path("build").iterdir()} == {"cards.pdf", "rulebook.pdf", "site", FOLDER}

    before = files_in("build")
    write("cards.yaml", SMALL_DECK)
    write("templates/rulebook/theme/downloads.html", "{{ no_such_thing }}")
    assert "templates/rulebook/theme/downloads.html:1" in run("build", status=1).output
    assert files_in("build") == before


def test_someone_elses_site_is_not_overwritten(run, write):
    write("build/site/index.html", "My own page")
    assert "deckforge did not write it" in run("build", status=1).output
    assert files_in("build") == {"site/index.html": b"My own page"}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--only sheets", {"cards.pdf"}),
        ("--only rulebook", {"rulebook.pdf"}),
        ("--only site", {"site", FOLDER}),
        ("--cards Frog", {"cards.pdf"}),
        ("--where cost=1", {"cards.pdf"}),
        ("--calibration", {"cards.pdf", "calibration.pdf"}),
        ("--draft", {"cards-draft.pdf"}),
        ("--cards Frog --only sheets,rulebook", {"cards.pdf", "rulebook.pdf"}),
    ],
)
def test_flags_choose_the_outputs(run, flags, expected):
    run(f"build {flags}")
    assert {path.name for path in Path("build").iterdir()} == expected


def test_the_deck_can_choose_its_outputs(run, write):
    write("cards.yaml", SMALL_DECK + "print: {outputs: [rulebook]}")
    run("build")
    assert files_in("build").keys() == {"rulebook.pdf"}
    assert "only sheets" in run("build --draft --only site", status=2).output


def test_sheets_alone_import_nothing_of_the_rulebook():
    command = [sys.executable, "-X", "importtime", "-m", "deckforge", "build", "--only", "sheets"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "deckforge.press" in imported
    assert not re.search(r"deckforge\.rulebook|weasyprint", imported)


def test_changed_since_prints_only_what_is_new(run, write):
    write("old/cards.yaml", SMALL_DECK)
    assert "nothing to print" in run("build --changed-since old").output
    write("cards.yaml", SMALL_DECK.replace("copies: 3", "copies: 5"))
    assert "2 cards on 1 sheet" in run("build --changed-since old").output
    assert files_in("build").keys() == {"cards-changed.pdf"}
