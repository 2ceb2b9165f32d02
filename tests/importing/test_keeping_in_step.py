"""`--update`, `--link`, and the way back to a spreadsheet."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.pdf import Pdf
from tests.workbooks import xlsx

BEFORE = "Name,Qty,Cost,Note\nMole,2,1,old\nBat,1,2,old\n"
ROWS = [["Name", "Qty", "Cost", "Text"], ["Mole", 2, 1, "Dig."], ["Bat", 1, 2, "Fly."]]


def change(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new, 1))


def test_an_update_keeps_layouts_settings_and_what_was_added_by_hand(imported, write, run, listed):
    imported("a.csv", BEFORE)
    change("game/cards.yaml", "paper: a4 ", "paper: letter  # my printer")
    change("game/cards.yaml", "- name: Mole\n", "- name: Mole\n    artist: Ann\n")
    change("game/templates/cards/front.yaml", "#252a38", "#123456")
    layout, earlier = Path("game/templates/cards/front.yaml").read_text(), Path("game/cards.yaml").read_text()
    write("a.csv", "Name,Qty,Cost,Speed\nMole,3,X,1\nOwl,1,4,2\n")
    assert "1 added, 1 removed, 1 changed" in run("import a.csv --into game --update").stdout
    assert listed() == [
        {"name": "Mole", "id": "mole", "copies": 3, "cost": "X", "speed": 1, "artist": "Ann"},
        {"name": "Owl", "id": "owl", "copies": 1, "cost": 4, "speed": 2},
    ]
    assert "paper: letter  # my printer" in Path("game/cards.yaml").read_text()
    assert Path("game/templates/cards/front.yaml").read_text() == layout
    assert Path("game/cards.yaml.bak").read_text() == earlier
    run("lint --strict --deck game")


COMMENTED = """\
source:
  file: a.csv  # from Ann
  columns:
    name: Name
    cost: Cost
    text: Text
fields:
  # in acorns
  cost: {type: int}
cards:  # all of them
  # Diggers
  - name: Mole  # the first
    # too cheap?
    cost: 1  # was 2
    text: |  # two lines
      Dig #1,
      # then rest.

  # Fliers
  - name: Bat
    cost: 2  # or free
    text: "Fly # high"

  # to be cut
  - name: Owl
    cost: 3
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_an_update_keeps_comments_and_names_those_that_it_cannot(write, run, newline):
    deck = write("game/cards.yaml", COMMENTED.replace("\n", newline).encode())
    write("a.csv", 'Name,Cost,Text\nBat,,Fly # high\nMole,X,"Dig #1,\n# then rest."\n')
    said = run("import a.csv --into game --update").stderr
    assert said.count("lost-comment") == 1 and "cards.yaml.bak:24:3" in said and "# to be cut" in said
    head, _, cards = deck.read_bytes().decode().replace(newline, "\n").partition("cards:")
    assert "a.csv  # from Ann\n" in head and "  # in acorns\n  cost: {type: text}" in head
    assert cards.splitlines()[:-1] == [
        "  # all of them",
        "  # Fliers",
        "  # or free",
        "  - name: Bat",
        '    text: "Fly # high"',
        "",
        "  # Diggers",
        "  - name: Mole  # the first",
        "    # too cheap?",
        "    cost: X  # was 2",
        "    text: |  # two lines",
        "      Dig #1,",
        "      # then rest.",
        "",
    ]
    assert "is up to date" in run("import a.csv --into game --update").stdout


def test_an_update_keeps_the_cards_below_the_imported_ones(imported, write, run, listed):
    imported("a.csv", BEFORE)
    with Path("game/cards.yaml").open("a") as deck:
        deck.write("  - name: Marker  # mine\n")
    write("a.csv", "Name\nOwl\n")
    run("import a.csv --into game --update")
    assert [card["name"] for card in listed()] == ["Owl", "Marker"]
    run("import a.csv --into game --update --link")
    write("game/a.csv", "Name\nNewt\n")
    assert [card["name"] for card in listed()] == ["Newt", "Marker"]
    assert "Marker  # mine" in Path("game/cards.yaml").read_text()


def test_an_update_remembers_the_flags_and_changes_nothing_if_nothing_changed(imported, run):
    imported("a.csv", BEFORE, "--copies Cost --text Note")
    text = Path("game/cards.yaml").read_text()
    assert "is up to date" in run("import a.csv --into game --update").stdout
    assert Path("game/cards.yaml").read_text() == text


def test_a_failed_update_leaves_the_deck_as_it_was(imported, write, run, listed):
    cards = imported("a.csv", BEFORE)
    write("a.csv", BEFORE + "Owl,480213,1,\n")
    run("import a.csv --into game --update", status=1)
    assert listed() == cards


def test_a_linked_spreadsheet_stays_the_source(imported, write, run):
    imported("game/cards.xlsx", xlsx({"Deck": ROWS}), "--link")
    assert "Mole" not in Path("game/cards.yaml").read_text()
    write("game/cards.xlsx", xlsx({"Deck": [*ROWS, ["Owl", 1, 3, "<b>See.</b>"]]}))
    assert "4 cards" in run("build --deck game").stdout
    assert "Bold" in Pdf("game/build/cards.pdf").find("See.")[0].font


def test_findings_name_the_sheet_and_cell_and_fixes_leave_the_spreadsheet_alone(imported, write, run):
    imported("game/cards.xlsx", xlsx({"Deck": ROWS}), "--link")
    book = write(
        "game/cards.xlsx", data := xlsx({"Deck": [*ROWS, [], ["Owl", 1, "lots", "Eat a [[Molle]]."]]})
    )
    assert "game/cards.xlsx:Deck!C5" in run("build --deck game", status=1).stderr
    findings = json.loads(run("lint --deck game --fix --format json", status=1).stdout)["findings"]
    assert ("Deck!C5", 5, 3) in [(found.get("cell"), found["line"], found["column"]) for found in findings]
    assert ("unknown-card", "Deck!D5") in [(found["code"], found.get("cell")) for found in findings]
    assert book.read_bytes() == data


def test_a_spreadsheet_to_be_linked_is_brought_into_the_folder(imported):
    assert len(imported("a.csv", BEFORE, "--link")) == 2
    assert "edit that copy" in imported.said
    assert Path("game/a.csv").read_text() == BEFORE


def test_a_link_cannot_leave_the_folder(write, run):
    write("a.csv", BEFORE)
    write("game/cards.yaml", "source: {file: ../a.csv, link: true}")
    assert "outside-deck" in run("cards --deck game", status=1).stderr


def test_renaming_the_linked_name_column_is_an_error_with_a_suggestion(imported, run):
    imported("game/a.csv", BEFORE, "--link")
    change("game/a.csv", "Name", "Names")
    assert 'did you mean "Names"?' in run("cards --deck game", status=1).stderr


def test_csv_holds_no_formula_and_imports_back_to_the_same_cards(write, run, listed, imported):
    cards = [
        {"name": "=1+1", "text": "@SUM(A1)\nNext; =2", "bonus": "+1", "debt": -2, "tags": ["a", "b"]},
        {"name": "Żółw", "copies": 3, "text": "-cmd", "bonus": "'=x", "=key": True, "points": {"bio": 1}},
    ]
    write("first/cards.yaml", json.dumps({"cards": cards}))
    text = run("cards --deck first --format csv").stdout
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == ["-2"]
    expected = listed("first")
    expected[1]["key"] = expected[1].pop("=key")
    assert imported("back.csv", text) == expected
