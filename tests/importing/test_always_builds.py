"""An import always builds, with its own layout and with the built-in one."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.importing.random_tables import SIZES, random_file
from tests.pdf import Pdf

CROWDED = "Name,Kind,Power,Text\n" + "".join(
    f'{name},Bug,{lines},"' + "Fly.\n" * (lines - 1) + 'Land."\n'
    for name, lines in (("Moth", 1), ("Earwig", 7), ("Quince", 8), ("Locust", 9), ("Jay", 10), ("Midge", 20))
)


@pytest.mark.parametrize("seed", range(len(SIZES)))
def test_any_table_builds_on_any_card(write, run, listed, seed):
    name, content = random_file(Random(seed))
    write(name, content)
    run(f"import {name} --into game --card-size {SIZES[seed % len(SIZES)]}")
    copies = sum(card["copies"] for card in listed())
    assert f": {copies} card" in run("build --deck game --backs duplex").stdout
    shutil.rmtree("game/templates")
    assert f": {copies} card" in run("build --deck game --backs duplex").stdout


def test_text_takes_the_placeholders_room_before_it_is_cut_short(imported, run):
    imported("a.csv", CROWDED)
    run("lint --strict --deck game")
    run("build --deck game")
    assert Pdf("game/build/cards.pdf").text().count("Land.") == 6


def test_a_deck_that_version_1_imported_builds_with_the_layout_that_it_got(write, run):
    shutil.copytree(Path(__file__).with_name("version-1") / "crowded", "game")
    findings = json.loads(run("lint --deck game --format json").stdout)["findings"]
    assert "text-cut-off" not in {finding["code"] for finding in findings}
    run("build --deck game")
    assert all(name in Pdf("game/build/cards.pdf").text() for name in ("Moth", "Quince", "Midge"))


def test_the_built_in_layout_stays_strict_for_a_deck_that_was_not_imported(write, run):
    write("cards.yaml", json.dumps({"cards": [{"name": "Mole", "text": "word " * 900, "art": "gone.png"}]}))
    said = run("build", status=1).stderr
    assert "error[overflow]" in said and "error[missing-art]" in said
