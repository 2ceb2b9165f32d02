"""`--update` never loses what was added by hand, and a deck of version 1 keeps its cards."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.importing.test_keeping_in_step import change
from tests.samples import saved
from tests.workbooks import Styled, xlsx

DECK = "game/cards.yaml"
BEFORE = "Name,Cost,Text\nDrake,1,Fly.\nMole,2,Dig.\nMole,3,Dig.\nImp,4,\n"


@pytest.fixture(params=["recorded", "not recorded"])
def update(request, imported, write, run, listed):
    """A deck with a flavor added to the cheaper Mole and to the Imp. update(text) gives the cards."""
    imported("a.csv", BEFORE)
    change(DECK, "cost: 2\n", "cost: 2\n    flavor: cheap mole\n")
    change(DECK, "cost: 4\n", "cost: 4  # or 5\n    Flavor: my imp\n")
    if request.param == "not recorded":
        Path("game/.last-import.json").unlink()

    def update_from(text, flags="", status=0):
        write("a.csv", text)
        update_from.said = run(f"import a.csv --into game --update {flags}", status=status).output
        return listed()

    return update_from


def flavors(cards):
    return {(card["name"], card["cost"]): card["flavor"] for card in cards if "flavor" in card}


def test_a_field_follows_its_card_when_rows_are_sorted_and_renamed(update):
    cards = update("Name,Cost,Text\nFire Imp,4,\nMole,3,Dig.\nMole,2,Dig deep.\nDrake,1,Fly.\n")
    assert flavors(cards) == {("Mole", 2): "cheap mole", ("Fire Imp", 4): "my imp"}
    assert [card["id"] for card in cards] == ["fire-imp", "mole-2", "mole", "drake"]
    assert '"Imp" is taken to be renamed "Fire Imp"' in update.said and "# or 5" in Path(DECK).read_text()


@pytest.mark.parametrize(
    ("text", "flags", "card"),
    [
        (BEFORE.replace("Imp,4,\n", "Ogre,9,Smash.\n"), "", "Imp"),
        (BEFORE.replace("Mole,2", "Mole,7").replace("Mole,3", "Mole,8"), "", "Mole"),
        (BEFORE, "--link", "Imp"),
    ],
    ids=["its row has gone", "either of two rows", "linking"],
)
def test_an_update_that_would_lose_a_field_stops_and_names_the_card(update, text, flags, card):
    earlier = Path(DECK).read_text()
    update(text, flags, status=1)
    assert f'error[lost-work]: "{card}"' in update.said and Path(DECK).read_text() == earlier


def test_no_backup_is_overwritten(update):
    versions = []
    for cost in (5, 6, 7):
        versions.append(Path(DECK).read_text())
        update(BEFORE.replace("Drake,1", f"Drake,{cost}"))
    kept = ("backups/cards-1.yaml", "backups/cards-2.yaml", "cards.yaml.bak")
    assert [Path("game", name).read_text() for name in kept] == versions


def test_a_blank_that_was_filled_in_and_a_card_that_was_added_are_kept(imported, run, listed):
    imported("a.csv", BEFORE)
    change(DECK, "cost: 4\n", "cost: 4\n    text: Mine.\n  - name: Token\n")
    for _ in range(2):
        assert "warning" not in run("import a.csv --into game --update").output
        assert [(card["name"], card.get("text")) for card in listed()[-2:]] == [
            ("Imp", "Mine."),
            ("Token", None),
        ]


def test_a_card_that_was_added_is_not_taken_for_a_new_row_renamed(imported, write, run, listed):
    imported("a.csv", BEFORE)
    change(DECK, "cost: 4\n", "cost: 4\n  - {name: Fire Wyrm, cost: 5, text: Mine.}\n")
    write("a.csv", BEFORE + "Ice Wyrm,5,Freeze.\n")
    assert 'Kept "Fire Wyrm"' in run("import a.csv --into game --update").output
    assert [card["name"] for card in listed()[-2:]] == ["Ice Wyrm", "Fire Wyrm"]
    write("a.csv", BEFORE + "Fire Wyrm,5,Burn.\n")
    assert 'which was "Mine."' in run("import a.csv --into game --update").output


def test_a_cell_that_is_emptied_is_emptied_on_the_card(imported, write, run, listed):
    imported("a.csv", BEFORE)
    write("a.csv", BEFORE.replace("Fly.", ""))
    assert "warning" not in run("import a.csv --into game --update").output and "text" not in listed()[0]


def test_an_edit_that_the_spreadsheet_replaces_is_named(imported, run, listed):
    imported("a.csv", BEFORE)
    change(DECK, "Fly.", "Soar.")
    assert 'replaces yours, which was "Soar."' in run("import a.csv --into game --update").output
    assert listed()[0]["text"] == "Fly."


def test_a_repainted_picture_is_copied_again_and_one_retouched_in_the_deck_is_not_lost(imported, write, run):
    red, blue, green, pink = (
        saved(Image.new("RGB", (9, 9), color)) for color in ("red", "blue", "green", "pink")
    )
    write("images/a.png", red)
    imported("a.csv", "Name,Art\nDrake,a.png\n")
    for name, content, expected in (
        ("images/a.png", blue, blue),
        ("game/art/a.png", green, green),
        ("images/a.png", pink, pink),
    ):
        write(name, content)
        run("import a.csv --into game --update")
        assert Path("game/art/a.png").read_bytes() == expected
    assert [path.read_bytes() for path in Path("game/backups").iterdir()] == [green]


def test_without_a_record_the_newer_picture_is_kept(imported, write, run):
    write("a.png", saved(Image.new("RGB", (9, 9), "red")))
    imported("a.csv", "Name,Art\nDrake,a.png\n")
    Path("game/.last-import.json").write_text("damaged")
    ours = write("game/art/a.png", green := saved(Image.new("RGB", (9, 9), "green")))
    os.utime("a.png", (0, 0))
    assert (
        "art/a.png is kept" in run("import a.csv --into game --update").output and ours.read_bytes() == green
    )


OLDER = xlsx(
    {
        "Boats": [
            ["Name", "Card Quantity", "Chance", "Text", "Notes"],
            ["# fast ones"],
            ["Skiff", 3, Styled(0.25, "0%"), "Pay 50%now, 2*3*4.", "too cheap"],
            ["Barge", 2, 1, Styled("Haul.", bold=True)],
        ]
    },
    hidden_rows=[4],
)
STORED = Path(__file__).with_name("version-1")


@pytest.mark.parametrize("kind", ["copied", "linked"])
def test_a_deck_of_version_1_keeps_its_cards_and_is_told_what_would_differ(write, run, listed, kind):
    shutil.copytree(STORED / kind, "game")
    write("game/boats.xlsx", OLDER)
    expected = json.loads((STORED / "cards.json").read_text())
    assert listed() == expected
    said = run("import game/boats.xlsx --into game --update").output
    assert listed() == expected
    for difference in (
        'leave out "# fast ones" and "Barge"',
        'here to "25%"',
        "copies",
        'keep "Notes" off',
        "--afresh",
    ):
        assert difference in said
    assert ("older-import" in run("lint --deck game").output) == (kind == "linked")

    run("import game/boats.xlsx --into game --update --afresh")
    (skiff,) = listed()
    assert (skiff["copies"], skiff["chance"], skiff["text"]) == (3, "25%", "Pay 50%now, 2*3*4.")
    assert "older-import" not in run("lint --deck game").output
    assert "notes: {type: text, public: false}" in Path(DECK).read_text()


def test_version_1_can_be_asked_for(write, run):
    shutil.copytree(STORED / "linked", "game")
    write("game/boats.xlsx", OLDER)
    change(DECK, "link: true", "link: true\n  version: 1")
    assert "older-import" not in run("lint --deck game").output
    change(DECK, "version: 1", "version: 3")
    assert "upgrade deckforge" in run("cards --deck game", status=1).stderr
