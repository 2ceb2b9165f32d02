from pathlib import Path

import pytest

from deckforge.project.project import Project
from tests.own_rules import edit
from tests.workbooks import xlsx

CARDS = [["Name", "Text"], ["Limpet", "Guard."], ["Crab", "Armour 2."]]


def workbook(*rows):
    return xlsx({"Cards": CARDS, "Keywords": [["Keyword", "Colour", "Reminder text", "Notes"], *rows]})


def keywords():
    return {each.name: (each.color, each.reminder) for each in Project.open("d").deck.keywords}


@pytest.mark.parametrize("flags", ["", "--link"])
def test_a_sheet_of_keywords_is_imported(write, run, flags):
    write(
        "game.xlsx",
        workbook(["Guard", "#2c5fa5", "First: this.", "too strong?"], ["Armour N", "", "N less."]),
    )
    assert 'Found 2 keywords in "Keywords"' in run(f"import game.xlsx --into d {flags}").output
    assert keywords() == {"Guard": ("#2c5fa5", "First: this."), "Armour N": ("", "N less.")}
    assert [card.name for card in Project.open("d").deck.cards] == ["Limpet", "Crab"]
    assert "too strong" not in Path("d/cards.yaml").read_text("utf-8")


def test_an_update_keeps_what_was_added_by_hand(write, run):
    write("game.xlsx", workbook(["Guard", "", "Old words."]))
    run("import game.xlsx --into d")
    edit("d/cards.yaml", "\nkeywords:\n", "\nkeywords:\n  Swift: At once.\n")
    write("game.xlsx", workbook(["Guard", "red", "New words."]))
    run("import game.xlsx --into d --update")
    assert keywords() == {"Swift": ("", "At once."), "Guard": ("red", "New words.")}
    run("import game.xlsx --into d --update --link")
    assert keywords() == {"Swift": ("", "At once."), "Guard": ("red", "New words.")}


def test_a_deck_imported_without_them_does_not_gain_them(write, run):
    write("game.xlsx", xlsx({"Cards": CARDS}))
    run("import game.xlsx --into d --link")
    write("d/game.xlsx", workbook(["Guard", "red", "Stop."]))
    run("import d/game.xlsx --into d --update")
    assert keywords() == {}


def test_a_bad_cell_is_named(write, run):
    write("game.xlsx", workbook(["Guard", "bleu", "Stop."]))
    run("import game.xlsx --into d --link")
    assert "B2" in run("lint --deck d", status=1).output
