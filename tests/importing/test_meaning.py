"""An import takes the sheets, rows and columns that the designer means, and says where it guesses."""

import json
from pathlib import Path

import pytest

from deckforge.project.project import Project
from tests.pdf import Pdf
from tests.workbooks import Formula, Styled, xlsx

HEAD = ["Name", "Cost", "Power", "Text"]
MOTH, WASP, GNAT = ["Moth", 1, 2, "Draw two."], ["Wasp", 2, 3, "Sting."], ["Gnat", 1, 1, "Buzz."]
BOATS = [["Name", "Qty", "Speed"], ["Skiff", 3, 2], ["Barge", 2, 1]]


def names(cards):
    return [card["name"] for card in cards]


SHEETS = {
    "old versions": (
        {"v2 (old)": [HEAD, WASP, GNAT, ["Flea", 1, 1, "Jump."]], "v3": [HEAD, MOTH]},
        ["Moth"],
        "older version",
    ),
    "numbered versions": ({"0.9": [HEAD, WASP, GNAT], "0.10": [HEAD, MOTH]}, ["Moth"], "older version"),
    "ages are no versions": ({"Age 1": [HEAD, WASP], "Age 2": [HEAD, MOTH]}, ["Wasp", "Moth"], "taken from"),
    "levels are no versions": (
        {"Level 1-2": [HEAD, WASP], "Level 3-4": [HEAD, MOTH]},
        ["Wasp", "Moth"],
        "taken from",
    ),
    "old gods are not old": (
        {"Heroes": [HEAD, WASP], "Old Gods": [HEAD, MOTH]},
        ["Wasp", "Moth"],
        "taken from",
    ),
    "a copy": ({"Copy of Heroes": [HEAD, WASP, GNAT], "Heroes": [HEAD, MOTH]}, ["Moth"], "older version"),
    "unknown headings": (
        {"Cards": [HEAD, MOTH], "Goals": [["Goal", "VP"], ["Rich", 3]]},
        ["Moth"],
        '"Goals" is left out',
    ),
    "other columns": (
        {"Boats": BOATS, "Crew": [["Name", "Qty", "Wage", "Skill", "Age"], ["Cook", 4, 1, "Feeds", 40]]},
        ["Skiff", "Barge", "Cook"],
        "taken from",
    ),
    "keywords": (
        {
            "Beasts": [HEAD, MOTH],
            "Keywords": [["Name", "Text"], ["Fly", "Goes over."], ["Dig", "Goes under."]],
        },
        ["Moth"],
        "notes or figures",
    ),
    "other parts of the game": (
        {"Players": [["Name", "Gold", "Wood"], ["Red", 1, 2], ["Blue", 3, 4]], "Event cards": [HEAD, MOTH]},
        ["Moth"],
        "not like those of the cards",
    ),
    "a translation": (
        {
            language: [["Name", "Cost", "Power"], *([f"{word} {n}x", n, n + 1] for n in range(4))]
            for language, word in (("EN", "Mole"), ("DE", "Wurf"))
        },
        [f"Mole {n}x" for n in range(4)],
        "translation",
    ),
}


@pytest.mark.parametrize("case", SHEETS)
def test_the_sheets_of_cards_are_chosen_and_the_flag_is_named(imported, case):
    sheets, expected, reason = SHEETS[case]
    assert names(imported("a.xlsx", xlsx(sheets))) == expected
    assert reason in imported.said and "--sheet NAME" in imported.said


@pytest.mark.parametrize("link", ["", "--link"])
def test_sheets_may_have_different_headings_for_one_thing(imported, link):
    crew = [["Title", "Card Quantity", "speed"], ["Cook", 4, 1]]
    cards = imported("a.xlsx", xlsx({"Boats": BOATS, "Crew": crew}), link)
    assert [(c["name"], c["copies"], c["speed"]) for c in cards] == [
        ("Skiff", 3, 2),
        ("Barge", 2, 1),
        ("Cook", 4, 1),
    ]
    assert "--keep headings" in imported.said


NOT_CARDS = {
    "comment-rows": ([HEAD, ["# cheap ones first"], MOTH, ["#Flea", 1, 1, "Jump."], WASP, GNAT], {}, 5),
    "hidden-rows": ([HEAD, MOTH, ["Flea", 1, 1, "Jump."], WASP, GNAT], {"hidden_rows": [3]}, 4),
    "struck-text": ([HEAD, MOTH, [Styled("Flea", struck=True), 1, 1, "Jump."], WASP, GNAT], {}, 4),
    "heading-rows": ([HEAD, ["FLIERS"], MOTH, WASP, [], ["Small ones"], GNAT], {}, 5),
    "unfinished-rows": ([HEAD, MOTH, WASP, GNAT, [None, None, 4], [None, None, 5]], {}, 5),
    "total-rows": ([HEAD, MOTH, WASP, GNAT, ["Total", 4, 6], ["Average", Formula("B5/3", 1.3), 2]], {}, 5),
    "continued-rows": ([HEAD, MOTH, WASP, [None, None, None, "Then rest."], GNAT], {}, 4),
}


@pytest.mark.parametrize("kind", NOT_CARDS)
def test_rows_that_are_no_cards_are_left_out_unless_they_are_kept(imported, run, listed, kind):
    rows, options, all_rows = NOT_CARDS[kind]
    assert names(imported("a.xlsx", xlsx({"Deck": rows}, **options))) == ["Moth", "Wasp", "Gnat"]
    assert f"--keep {kind}" in imported.said and "a.xlsx:Deck!" in imported.said
    run(f"import a.xlsx --into game --update --keep {kind}")
    run("import a.xlsx --into game --update")
    assert len(listed()) == all_rows


def test_a_row_of_text_alone_joins_the_card_above(imported):
    assert imported("a.xlsx", xlsx({"D": NOT_CARDS["continued-rows"][0]}))[1]["text"] == "Sting.\nThen rest."


def test_cards_that_only_look_like_other_rows_are_kept(imported):
    rows = [
        HEAD,
        ["#1 Fan", 1, 1, "Cheer."],
        ["Blank"],
        ["Count", 3, 3, "Bite."],
        ["Total Eclipse", 2, 2, "Dark."],
        MOTH,
    ]
    cards = imported("a.xlsx", xlsx({"D": rows}, filtered_rows=[6]))
    assert names(cards) == ["#1 Fan", "Blank", "Count", "Total Eclipse", "Moth"]
    assert "warning" not in imported.said


def test_a_linked_deck_is_told_only_of_rows_that_were_left_out_since_the_import(imported, write, run):
    imported("game/a.xlsx", xlsx({"D": [HEAD, MOTH, WASP, ["// soon"]]}, hidden_rows=[3]), "--link")
    run("lint --strict --deck game")
    write("game/a.xlsx", xlsx({"D": [HEAD, MOTH, ["// later"], GNAT]}))
    assert "--keep comment-rows" in run("lint --strict --deck game", status=1).output


def test_a_table_beside_the_cards_is_left_out_but_a_spacer_hides_nothing(imported):
    rows = [
        [*HEAD, None, "Rarity"],
        [*MOTH, None, "C", None, "Cost curve"],
        [*WASP, None, "R", None, "cheap", 0.7],
    ]
    cards = imported("a.xlsx", xlsx({"D": [*rows, [*GNAT, None, "C"], ["Flea", 1, 1, "Jump.", None, "U"]]}))
    assert list(cards[1]) == ["name", "id", "copies", "cost", "power", "text", "rarity"]
    assert "columns H to I" in imported.said and "--keep side-tables" in imported.said


UPPER, LOWER = [None, "Gives", None, "Needs", None, None], ["Name", "Wood", "Rope", "Wood", "Rope", "Text"]
DOCK = ["Dock", 1, 2, 3, 4, "Moor."]


@pytest.mark.parametrize(
    "book",
    [
        xlsx({"D": [UPPER, LOWER, DOCK]}),
        xlsx({"D": [["My game"], UPPER, LOWER, DOCK]}, merged="B2:C2 D2:E2"),
        xlsx(
            {"D": [["Name", *UPPER[1:5], "Text"], [None, *LOWER[1:5]], DOCK]},
            merged="A1:A2 B1:C1 D1:E1 F1:F2",
        ),
    ],
    ids=["plain", "merged across", "merged down too"],
)
def test_headings_over_two_rows_are_joined(imported, run, book):
    (card,) = imported("a.xlsx", book)
    amounts = {"gives_wood": 1, "gives_rope": 2, "needs_wood": 3, "needs_rope": 4}
    assert card == {"name": "Dock", "id": "dock", "copies": 1, "text": "Moor.", **amounts}
    assert "--header-rows 1" in imported.said
    run("build --deck game")
    assert "3 Needs Wood" in Pdf("game/build/cards.pdf").text()


def test_the_headings_can_be_held_to_one_row(imported):
    assert "wood_d" in imported("a.xlsx", xlsx({"D": [UPPER, LOWER, DOCK]}), "--header-rows 1")[0]


@pytest.mark.parametrize(("row", "way"), [("Habitat,4,0", "left"), ("Habitat,Tech,sealed,4,0", "right")])
def test_a_row_that_has_slipped_is_named(imported, row, way):
    imported("a.csv", f"Name,Type,Bio,Nano,Text\nMeat,Tech,2,0,\n{row}\nFarm,Tech,1,0,\nDust,Event,0,3,\n")
    assert f"slipped a column to the {way}" in imported.said and "a.csv:3:" in imported.said


def test_a_sign_among_numbers_is_no_slip(imported):
    imported("a.csv", "Name,Cost,Power\nA,1,1\nB,X,2\nC,2,3\nD,3,4\n")
    assert "warning" not in imported.said


@pytest.mark.parametrize("heading", ["Card Quantity", "Qty in deck", "# of cards", "Ilość w talii", "数量"])
def test_copies_are_found_under_other_headings(imported, heading):
    assert imported("a.csv", f"Nazwa,{heading}\nKret,3\n") == [{"name": "Kret", "id": "kret", "copies": 3}]


def test_a_number_is_taken_for_copies_only_if_it_is_no_serial(imported, write, run, listed):
    assert imported("a.csv", "Name,Number\nA,4\nB,2\nC,2\n")[0]["copies"] == 4
    assert "--copies none" in imported.said
    write("b.csv", "Name,Number\nA,1\nB,2\nC,3\n")
    run("import b.csv --into other")
    assert [card["copies"] for card in listed("other")] == [1, 1, 1]


NOTED = "Name,Text,Notes,Status\nMoth,Draw two.,SECRET is too strong,SECRET-draft\n"


def test_notes_are_kept_but_are_in_no_output(imported, run):
    assert imported("a.csv", NOTED)[0]["notes"] == "SECRET is too strong"
    assert '--public "Notes"' in imported.said
    assert {name: f.public for name, f in Project.open("game").deck.fields.items()} == {
        "notes": False,
        "status": False,
    }
    assert "warning" not in run("build --deck game --only sheets,site,rulebook").output
    files = [path for path in Path("game/build").rglob("*") if path.is_file()]
    texts = [Pdf(path).text().encode() if path.suffix == ".pdf" else path.read_bytes() for path in files]
    assert any(b"Draw two" in text for text in texts) and not any(b"SECRET" in text for text in texts)


def test_flags_say_what_is_private(imported, run):
    rows = [["Name", "Status", "Plan", "Sum"], ["Moth", "Stunned", "Cut", 7]]
    imported("a.xlsx", xlsx({"D": rows}, hidden_columns=[3]), "--public Status --private C")
    assert Project.open("game").deck.private_fields == {"plan", "sum"}
    run("build --deck game")
    assert "Stunned" in (text := Pdf("game/build/cards.pdf").text()) and "Cut" not in text


@pytest.mark.parametrize("link", ["", "--link"])
def test_a_name_that_is_made_up_holds_nothing_private(imported, link):
    cards = imported("a.csv", "Value,Notes,Odds\n1,cut,50\n1,cut,60\n", f"--private Odds {link}")
    assert names(cards) == ["1", "1"]


@pytest.mark.parametrize("second", ["Name,VP,Condition", "Goals,,\nGoal,VP,Condition"])
def test_a_second_table_has_its_own_headings(imported, second):
    cards = imported(
        "a.csv", f"Name,Cost,Text\nMoth,1,Fly.\nBat,2,Flap.\n,,\n{second}\nRich,3,Have 10 coins.\n"
    )
    assert cards[2:] == [{"name": "Rich", "id": "rich", "copies": 1, "vp": 3, "condition": "Have 10 coins."}]
    assert "--keep heading-rows" in imported.said


def test_a_list_of_bare_texts_beside_a_list_of_cards_is_cards_too(imported):
    cards = imported(
        "a.json", json.dumps({"black": [{"text": "Why ___?", "pick": 1}], "white": ["Cats", "Bees"]})
    )
    assert [(card["text"], card["sheet"]) for card in cards] == [
        ("Why ___?", "black"),
        ("Cats", "white"),
        ("Bees", "white"),
    ]


def test_keys_that_differ_in_case_are_one_column(imported):
    cards = imported("a.json", '[{"name": "Moth", "cost": 1}, {"Name": "Bat", "Cost": 2}]')
    assert [(card["name"], card["cost"]) for card in cards] == [("Moth", 1), ("Bat", 2)]


def test_a_first_row_that_may_be_a_card_is_pointed_out(imported):
    assert names(imported("a.csv", "Apple\nPear\nPlum\n")) == ["Pear", "Plum"]
    assert "--header-row 0" in imported.said


def test_comments_may_outnumber_cards_and_names_may_all_be_hashtags(imported, write, run, listed):
    assert names(
        imported("a.csv", "Name,Cost\n// Units,\n// ---,\n#Old,1\nOrc,1\nElf,2\nTotal cards: 2,\n")
    ) == ["Orc", "Elf"]
    write("b.csv", "Name,Cost\n#blessed,1\n#fail,2\n")
    run("import b.csv --into tags")
    assert names(listed("tags")) == ["#blessed", "#fail"]


def test_a_hidden_column_and_a_brief_for_the_artist_are_private_whatever_their_headings(imported):
    rows = [
        ["Name", "Qty", "Text", "New wording", "Art"],
        ["Moth", 2, "Old rule.", "Draw two more cards.", "a moth, ask Ann"],
    ]
    (card,) = imported("a.xlsx", xlsx({"D": rows}, hidden_columns=[1, 2]))
    assert (card["copies"], card["text"]) == (2, "Draw two more cards.")
    assert Project.open("game").deck.private_fields == {"my_text", "my_art"}


def test_a_row_that_lacks_its_last_number_is_named(imported):
    imported(
        "a.csv", "Name,Cost,Attack,Text\nA,1,1,Hit.\nB,2,1,Hit.\nC,3,2,Run.\nD,1,2,Run.\nOgre,4,Smash.\n"
    )
    assert "slipped a column to the left" in imported.said and "a.csv:6:" in imported.said


def test_a_caption_over_the_names_is_no_heading(imported):
    assert imported("a.csv", "Details,,Values,\nName,Cost,Qty,Power\nMoth,1,2,3\n")[0]["cost"] == 1


def test_a_column_of_layouts_is_taken_up_once_they_exist(imported, write, run, listed):
    imported("game/a.csv", "Name,Layout\nCrab,front\nCoin,token\n", "--link")
    assert "make templates/cards/token.yaml" in imported.said
    write("game/templates/cards/token.yaml", "size: 25mm\nlayers: []")
    run("import game/a.csv --into game --update")
    assert [card["layout"] for card in listed()] == ["front", "token"]


def test_a_cell_that_is_declared_a_list_is_split(write, run):
    write("a.csv", 'Name,Keywords\nCrab,"Guard, Anchor"\nGull,Guard\n')
    write("cards.yaml", "source: {file: a.csv, link: true}\nfields: {keywords: {type: list}}")
    (card,) = json.loads(run("cards --where keywords=Anchor --format json").stdout)
    assert card["keywords"] == ["Guard", "Anchor"]


def test_yaml_with_a_dash_before_each_field_is_still_a_card_each(imported):
    cards = imported(
        "a.yaml", "seer:\n  - text: Look.\n  - team: Town\nwolf:\n  - text: Bite.\n  - team: Pack\n"
    )
    assert [(card["name"], card["team"]) for card in cards] == [("seer", "Town"), ("wolf", "Pack")]


def test_names_that_differ_only_in_their_vowel_signs_get_distinct_ids(imported, write, run, listed):
    expected = ["द-न", "दान", "दीन"]
    assert [card["id"] for card in imported("a.csv", "Name\nदिन\nदान\nदीन\n")] == expected
    write("typed/cards.yaml", "cards:\n  - name: दिन\n  - name: दान\n")
    write("typed/templates/cards/front.yaml", "layers: []")
    write("idea.yaml", "name: दीन\n")
    run("accept idea.yaml --deck typed")
    assert [card["id"] for card in listed("typed")] == expected
