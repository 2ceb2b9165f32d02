"""The first layout gives cards that one can playtest with."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.pdf import Pdf
from tests.samples import saved, svg

RED, BLUE, GREEN = (200, 0, 0), (0, 0, 200), (0, 200, 0)


@pytest.fixture
def printed(imported, run):
    """printed("a.csv", content, "Moth") is the sheet with that card alone."""

    def print_card(name, content, card, flags=""):
        if not Path("game").exists():
            imported(name, content, flags)
        run("build --deck game --out build --cards", card)
        return Pdf(next(Path("build").glob("*.pdf")))

    return print_card


def picture(color, size=(900, 900)):
    return saved(Image.new("RGB", size, color))


@pytest.mark.parametrize("others", ["", ",Power,Text"], ids=["alone", "among others"])
def test_a_long_number_is_as_large_as_a_short_one(imported, write, run, others):
    sizes = []
    for price in ("7", "12000"):
        write("a.csv", f"Name,Price{others}\nBarn,{price}{',3,Store hay.' * bool(others)}\n")
        run(f"import a.csv --into {price}")
        run(f"build --deck {price}")
        sizes.append(Pdf(f"{price}/build/cards.pdf").find(price)[0].size)
    assert sizes[0] == sizes[1] >= 16


@pytest.mark.parametrize(("yes", "no"), [("X", ""), ("TRUE", "FALSE"), ("yes", "no"), ("✓", "-")])
@pytest.mark.parametrize("layout", ["own", "built-in"])
def test_a_tick_prints_its_heading(imported, printed, yes, no, layout):
    table = f"Name,Swims,Flies,Digs\nDuck,{yes},{yes},{no}\nOtter,{yes},{no},{yes}\n"
    imported("a.csv", table)
    if layout == "built-in":
        Path("game/templates/cards/front.yaml").unlink()
    assert "Swims · Flies" in (text := printed("a.csv", table, "Duck").text()) and "Digs" not in text
    assert "Swims · Digs" in printed("a.csv", table, "Otter").text()


def test_cards_without_names_show_their_values_and_no_row_number(imported, run):
    cards = imported("a.csv", "Value,Colour\n7,red\n7,blue\n9,red\n9,blue\n")
    assert [card["name"] for card in cards] == ["7 red", "7 blue", "9 red", "9 blue"]
    run("build --deck game")
    pdf = Pdf("game/build/cards.pdf")
    assert "Card" not in pdf.text() and max(each.size for each in pdf.letters() if each.text == "7") > 60


@pytest.mark.parametrize(
    "lines",
    [
        ["Small trick", "Reach 3 paces", "Light one room until the dawn."],
        [
            "subtitle | Small trick",
            "rule",
            "property | Reach | 3 paces",
            "text | Light one room until the dawn.",
        ],
    ],
    ids=["plain", "rpg-cards"],
)
def test_a_list_of_lines_prints_a_line_for_each(printed, lines):
    pdf = printed("a.json", json.dumps([{"title": "Glow", "contents": lines}]), "Glow")
    first, second, third = (pdf.find(words)[0] for words in ("Small trick", "Reach 3 paces", "Light one"))
    assert first.y < second.y < third.y and first.x == pytest.approx(third.x) and "|" not in pdf.text()


def test_bookkeeping_is_small_or_absent(imported, printed):
    table = (
        "No.,Name,Attack,Text (plain),Text,Text DE,Set,Font,Ratio\n"
        "41,Moth,3,Swarm: draw two cards.,<b>Swarm:</b> draw two cards.,Ziehe zwei.,Dusk,Arial,0.6667\n"
        "42,Wasp,5,Sting the nearest player.,Sting the nearest player.,Stich.,Dusk,Arial,1.33333\n"
    )
    pdf = printed("a.csv", table, "Moth")
    assert pdf.text().count("draw two") == 1 and "Bold" in pdf.find("Swarm")[0].font
    assert not any(word in pdf.text() for word in ("Ziehe", "Arial", "0.66"))
    assert pdf.find("41")[0].size < 6 and pdf.find("Dusk")[0].size < 6 and pdf.find("3Attack")[0].size >= 16
    assert '--public "Ratio"' in imported.said


@pytest.mark.parametrize(
    ("table", "value"),
    [
        ("Name,Cost,Text\nFire,X,Burn.\nBolt,,Zap.\n", "X"),
        ("Name,Date\nFire,1666\nBolt,1752\n", "1666"),
        ("Name,Front,Back\nFire,3,7\nBolt,1,4\n", "7"),
    ],
    ids=["a cost of X", "a date", "a back row"],
)
def test_a_number_is_large_whatever_it_is_called(printed, table, value):
    assert printed("a.csv", table, "Fire").find(value)[0].size >= 15


def test_a_flag_changes_the_layout_only_while_that_is_untouched(imported, run):
    imported("a.csv", "Name,Text,Net Gain,Odds\nMoth,Fly.,77,88\n")
    run("import a.csv --into game --update --public C")
    run("import a.csv --into game --update --private Odds")
    run("build --deck game")
    assert "77" in (text := Pdf("game/build/cards.pdf").text()) and "88" not in text
    (layout := Path("game/templates/cards/front.yaml")).write_text(mine := layout.read_text() + "# mine")
    assert "To print odds, add it" in run("import a.csv --into game --update --public Odds").output
    assert layout.read_text() == mine


def test_an_amount_is_printed_with_its_type(printed):
    table = "Name,Bonus Num,Bonus Type,Gives,Needs\nMill,2,wood,rope,iron\n"
    assert "Bonus: 2 wood Gives: rope Needs: iron" in printed("a.csv", table, "Mill").text()


@pytest.mark.parametrize("link", ["", "--link"])
def test_a_picture_named_after_a_card_is_its_art(imported, write, run, listed, link):
    write("art/Moth.png", picture(RED))
    write("images/bugs/paper_wasp.png", picture(BLUE))
    write("taxes/Gnat.png", picture(GREEN))
    cards = imported("a.csv", "Name,Cost\nMoth,1\nPaper Wasp,2\nGnat,3\n", link)
    assert [card.get("art") for card in cards] == ["art/Moth.png", "art/paper_wasp.png", None]
    assert "--art none" in imported.said
    run("build --deck game")
    assert Pdf("game/build/cards.pdf").extent(RED) and Pdf("game/build/cards.pdf").extent(BLUE)
    run(f"import a.csv --into bare --art none {link}")
    run("import a.csv --into bare --update")
    assert not any("art" in card for card in listed("bare"))


def test_pictures_of_one_name_in_two_folders_stay_apart(imported, write):
    write("red/ace.png", picture(RED))
    write("blue/ace.png", picture(BLUE))
    cards = imported("a.csv", "Name,Image\nA,C:\\game\\red\\ace.png\nB,./blue/ACE.PNG\n", "--link")
    assert [Path("game", card["art"]).read_bytes() for card in cards] == [picture(RED), picture(BLUE)]


def test_pictures_above_the_spreadsheet_are_taken_only_when_their_folder_is_named(imported, write, run):
    write("work/img/moth.png", picture(RED))
    (card,) = imported("work/data/a.csv", "Name,Image\nMoth,../img/moth.png\n")
    assert "--update --pictures work" in imported.said and not Path("game", card["art"]).exists()
    run("import work/data/a.csv --into game --update --pictures work")
    run("lint --strict --deck game")


def test_a_column_of_shared_pictures_gives_icons(imported, write, run):
    write("icons/sun.svg", svg('<circle r="9"/>'))
    write("art/a.png", picture(RED))
    assert imported("a.csv", "Name,Art,Time\nA,a.png,sun.svg\nB,a.png,sun.svg\n")[0]["time"] == "{sun}"
    run("lint --strict --deck game")


@pytest.mark.parametrize(
    ("size", "edge"), [((825, 1125), 37), ((750, 1050), 0)], ids=["with bleed", "without"]
)
def test_finished_faces_fill_their_cards_with_their_own_backs(imported, write, run, size, edge):
    face = Image.new("RGB", size, GREEN)
    face.paste(RED, (edge, edge, size[0] - edge, size[1] - edge))
    write("moth.png", saved(face))
    write("moth-b.png", picture(BLUE, size))
    (card,) = imported("a.csv", "Front,Back,Count\nmoth.png,moth-b.png,1\n")
    assert card["name"] == "moth" and "--no-faces" in imported.said
    run("lint --strict --deck game")
    run("build --deck game")
    pdf = Pdf("game/build/cards.pdf")
    left, top, right, bottom = pdf.extent(RED)
    reach = 0 if edge else 6.35  # A face without bleed is given one.
    assert (right - left, bottom - top) == pytest.approx((63.5 + reach, 88.9 + reach), abs=0.5)
    left, _, right, _ = pdf.extent(BLUE, page=1)
    assert right - left > 63.5 and "moth" not in pdf.text()


def test_words_in_a_column_called_back_are_printed_there(imported, run):
    imported("a.csv", "Question,Back\nWhat digs all night long?,A mole\nWhat flies all night long?,A bat\n")
    run("build --deck game")
    pdf = Pdf("game/build/cards.pdf")
    assert "What digs" in pdf.text(0) and "mole" not in pdf.text(0) and "A mole" in pdf.text(1)


def test_emoji_headings_name_their_fields_and_label_their_numbers(imported, run, monkeypatch):
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", "")
    assert list(imported("a.csv", "Name,🌾,🪵,🐟\nFarm,2,1,0\n")[0])[3:] == ["ear_of_rice", "wood", "fish"]
    run("build --deck game")
    assert all(name in Pdf("game/build/cards.pdf").text() for name in ("rice", "wood", "fish"))
