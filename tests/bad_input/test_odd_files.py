"""Where a deck's file should be, there is a link out of the folder, a folder, a pipe, or rubbish."""

import os
from pathlib import Path

import pytest

from tests.bad_input.processes import needs_linux
from tests.samples import block_font, halves, saved, svg

pytestmark = needs_linux
DECK = "source: {file: more.csv, link: true}\ncards: [{name: A, art: art/a.svg, text: '{coin}'}]"
FILES = {
    "cards.yaml": DECK,
    "more.csv": "Name\nC\n",
    "templates/cards/front.yaml": "extends: base",
    "templates/cards/base.yaml": "extends: default",
    "art/a.svg": svg('<image href="b.png" width="9" height="9"/>'),
    "art/b.png": saved(halves((8, 8))),
    "art/icons/coin.svg": svg('<rect width="9" height="9"/>'),
    "fonts/own.otf": block_font("Own", "も"),
}


@pytest.fixture(autouse=True)
def deck(write):
    for name, content in FILES.items():
        write(f"game/{name}", content)


def test_the_deck_is_sound_to_begin_with(run):
    assert "2 cards: all is well" in run("lint --strict --deck game").stdout


@pytest.mark.parametrize("name", [*FILES, "art", "art/icons", "templates", "templates/cards", "fonts"])
def test_a_link_out_of_the_folder_is_refused(run, name):
    outside = Path("game", name).rename("outside").absolute()
    Path("game", name).symlink_to(outside)
    assert "error[outside-deck]" in run("lint --deck game", status=1).stdout


@pytest.mark.parametrize("font", ["../own.otf", "/own.otf"])
def test_a_font_named_by_a_path_outside_is_refused(write, run, font):
    write("own.otf", FILES["fonts/own.otf"])
    write("game/templates/cards/front.yaml", f"layers: [text: {{value: A, font: {font}}}]")
    assert "error[outside-deck]" in run("lint --deck game", status=1).stdout


SPOILERS = {
    "a folder": Path.mkdir,
    "a pipe": lambda path: os.mkfifo(path),
    "a link to itself": lambda path: path.symlink_to(path.name),
    "rubbish": lambda path: path.write_bytes(bytes(range(256)) * 9),
}


@pytest.mark.parametrize("spoil", SPOILERS)
@pytest.mark.parametrize("name", FILES)
def test_what_is_no_such_file_is_named(run, name, spoil):
    (path := Path("game", name)).unlink()
    SPOILERS[spoil](path)
    said = run("lint --deck game", status=1).stdout
    assert said.startswith("error[") and path.stem in said


def test_a_font_with_a_damaged_index_is_named(write, run):
    write("game/fonts/own.otf", FILES["fonts/own.otf"].replace(b"post", b"pos\xff", 1))
    assert "own.otf" in run("lint --deck game", status=1).stdout


@pytest.mark.parametrize(("closed", "command"), [("game/templates/cards", "lint"), ("ideas", "lint ideas")])
def test_a_folder_that_may_not_be_opened_is_not_taken_for_empty(write, run, monkeypatch, closed, command):
    write("ideas/b.yaml", "name: C")
    scandir = os.scandir

    def refusing(path):  # Tests may run as root, whom no permission stops.
        if Path(path) == Path(closed).absolute():
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    assert f"{closed} cannot be read" in run(f"{command} --deck game", status=1).stdout
