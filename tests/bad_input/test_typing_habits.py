"""What word processors, web pages and other programs do to a file gives the clean result, or is named."""

import json
import os
import subprocess
import sys

import pytest

from tests.bad_input.processes import needs_linux
from tests.frozen import frozen_deck
from tests.samples import halves, saved


@pytest.fixture
def column(write, run):
    """Imports these cells under a heading. Gives that field of each card, and what the import said."""

    def import_cells(heading, *cells):
        write("a.csv", f"Name;{heading}\n" + "".join(f"C{n};{cell}\n" for n, cell in enumerate(cells)))
        said = run("import a.csv --into game").output
        cards = json.loads(run("cards --deck game --format json").stdout)
        return [card.get(heading) for card in cards], said

    return import_cells


def test_a_whole_number_with_a_point_is_whole(column):
    assert repr(column("cost", "3.0", "", "0.0", "-1.0", "1.5")[0]) == "[3, None, 0, -1, 1.5]"


def test_a_version_keeps_its_zero(column):
    assert repr(column("version", "1.0", "1.10")[0]) == "[1.0, '1.10']"


@pytest.mark.parametrize("number", ["1,5", "1,200", "1\xa0200", "−1", "(1)", "1-", "$3", "1.5E+00", "１．５"])
def test_a_number_in_another_spelling_prints_as_typed_and_is_pointed_out(column, number):
    values, said = column("cost", "2", number)
    assert values == [2, number] and f'"{number}" prints as typed' in said


def test_copies_that_could_be_one_or_a_thousand_are_not_guessed(write, run):
    write("a.csv", "Name;Qty\nMole;2\nBat;1.000\n")
    assert "could mean 1 or 1000" in run("import a.csv --into game", status=1).stderr


def test_a_terminals_colour_codes_leave_nothing_behind(column):
    assert column("text", "\x1b[32mDig.\x1b[0m")[0] == ["Dig."]


@pytest.mark.parametrize(
    "game",
    ["  title:\xa0Moles", "  title:\xa0Moles\n\n  # Colours\n  homes: {}", "  a: 1\n  title:\xa0Moles"],
)
def test_a_web_pages_space_after_a_colon_is_named(write, run, game):
    write("cards.yaml", f"game:\n{game}\ncards: [name: A]")
    assert "pasted from a web page" in run("cards", status=1).stderr


def test_a_web_pages_space_in_a_slot_is_a_space(write, run):
    write("cards.yaml", "cards: [{name: 'Seat {{\xa0n\xa0}}', deckforge: {each: {n: 1..2}}}]")
    assert [card["name"] for card in json.loads(run("cards --format json").stdout)] == ["Seat 1", "Seat 2"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('{"players": 2,\n}', "remove the comma before"),
        ("{“players”: 2}", "straight double quotes"),
        ('{"players":\xa02}', "U+00A0"),
        ('[\n{"players": 2},\n{"players": 3}\n]', "one on each line"),
    ],
)
def test_a_slip_in_a_record_is_named_once(write, run, text, advice):
    path = write("games.jsonl" if text[0] == "[" else "game.json", text)
    said = run("replay", path.name, "--deck", frozen_deck(), status=1).stderr
    assert advice in said and said.count("error[") == 1


@needs_linux
def test_a_computer_set_to_plain_ascii_names_the_file_that_it_cannot_open(write):
    write("art/żółw.png", saved(halves()))
    write("cards.yaml", "cards: [{name: Żółw}, {name: Крот, art: art/żółw.png}]")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "deckforge", "lint"]
    ended = subprocess.run(command, env=os.environ | ascii_only, capture_output=True, text=True, check=False)
    assert "PYTHONUTF8=1" in ended.stdout and "1 error" in ended.stdout and not ended.stderr
