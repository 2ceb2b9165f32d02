"""Files as people save them give the same cards as the clean file."""

import json
from pathlib import Path

import pytest

from tests.workbooks import Formula, ods, xlsx, zipped

ROWS = [
    ["Name", "Qty", "Cost", "Text"],
    ["Mole", 2, 0, "Dig, then\nrest."],
    ["Café", 1, None, 'Say "hi"; sit.'],
]
CARDS = [
    {"name": "Mole", "id": "mole", "copies": 2, "cost": 0, "text": "Dig, then\nrest."},
    {"name": "Café", "id": "café", "copies": 1, "text": 'Say "hi"; sit.'},
]
CSV = 'Name,Qty,Cost,Text\nMole,2,0,"Dig, then\nrest."\nCafé,1,,"Say ""hi""; sit."\n'
SEMICOLONS = 'Name;Qty;Cost;Text\nMole;2;0;"Dig, then\nrest."\nCafé;1;;"Say ""hi""; sit."\n'
TABS = 'Name\tQty\tCost\tText\nMole\t2\t0\t"Dig, then\nrest."\nCafé\t1\t\tSay "hi"; sit.\n'
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
UNNAMED = {record["Name"]: {k: v for k, v in record.items() if k != "Name"} for record in RECORDS}
FILES = {
    "clean.csv": CSV,
    "mark.csv": CSV.encode("utf-8-sig"),
    "wide.txt": TABS.encode("utf-16"),
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "old-mac.csv": CSV.replace("\n", "\r").encode(),
    "unfinished.csv": CSV.rstrip(),
    "semicolons.csv": SEMICOLONS,
    "declared.csv": "sep=;\n" + SEMICOLONS,
    "tabs.tsv": TABS,
    "tabs.csv": TABS,
    "titled.csv": "My game,,,\nVersion,3,,\n,,,\n" + CSV,
    "comma-in-title.csv": "Moles, bats, and owls\n\n" + SEMICOLONS,
    "gaps.csv": CSV.replace("Café", "\n,,,\nCafé") + ",,,\n\n",
    "spaces.csv": CSV.replace("Name,Qty", " NAME , qty ").replace(",2,0,", " , 2.0 , 0, "),
    "header-again.csv": CSV.replace("Café", "Name,Qty,Cost,Text\nCafé"),
    "pasted.csv": f"```csv\n{CSV}```\n",
    "stray-byte.csv": CSV.replace("Dig", "D\0ig"),
    "total.csv": CSV + "Total,3,,\n",
    "filled-down.csv": CSV + ",0,0,\n",
    "book.xlsx": xlsx({"Notes": [["Idea", "Status"], ["More moles", "later"]], "Sheet2": ROWS}),
    "offset.xlsx": xlsx({"Deck": [["My game"], [], *([None, None, *row] for row in ROWS)]}),
    "formulas.xlsx": xlsx({"Deck": [ROWS[0], ["Mole", Formula("1+1", 2.0), 0.0, ROWS[1][3]], ROWS[2]]}),
    "really-xlsx.csv": xlsx({"Deck": ROWS}),
    "book.ods": ods(ROWS),
    "list.json": json.dumps(RECORDS, indent="\t"),
    "wrapped.json": json.dumps({"about": "x", "data": {"tags": [{"a": 1}], "deck": RECORDS}}),
    "keyed.json": json.dumps(UNNAMED),
    "rows.json": json.dumps(ROWS),
    "columns.json": json.dumps({cells[0]: cells[1:] for cells in zip(*ROWS, strict=True)}),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "list.yaml": '- {Name: Mole, Qty: 2, Cost: 0, Text: "Dig, then\\nrest."}\n'
    '- Name: Café\n  Text: Say "hi"; sit.\n',
}


@pytest.mark.parametrize("name", FILES)
def test_every_way_of_saving_gives_the_same_cards(imported, name):
    assert imported(name, FILES[name]) == CARDS


def test_values_keep_their_spelling(imported):
    values = [
        "No",
        "010",
        "1.10",
        "+1",
        "1:30",
        "#ff0000",
        "null",
        "true",
        "- a",
        "a: b",
        "a #2",
        "@x",
        "[1",
        "~",
    ]
    cards = imported("a.csv", "Name,Value\n" + "".join(f"C{n},{value}\n" for n, value in enumerate(values)))
    assert [card["value"] for card in cards] == values


def test_a_workbooks_numbers_read_as_they_are_shown(imported):
    (card,) = imported("a.xlsx", xlsx({"D": [["Name", "A", "B", "C"], [1984.0, 3.0, 0.1 + 0.2, True]]}))
    assert (card["name"], repr(card["a"]), card["b"], card["c"]) == ("1984", "3", 0.3, True)


def test_nested_values_are_kept(imported):
    record = {
        "name": "Hide/Seek",
        "tags": ["a, b", "c"],
        "grid": [["x"]],
        "sides": {"up": ["long " * 30 + "end"]},
    }
    assert imported("a.json", json.dumps({"things": [record]})) == [
        {**record, "id": "hide-seek", "copies": 1}
    ]


def test_a_cell_merged_down_a_column_belongs_to_each_row(imported):
    rows = [["Name", "Home"], ["Mole", "Cave"], ["Bat", None], ["Owl", None]]
    cards = imported("a.xlsx", xlsx({"D": rows}, merged="B2:B3"))
    assert [card.get("home") for card in cards] == ["Cave", "Cave", None]


def test_sheets_that_carry_on_are_joined_and_backups_are_not(imported):
    spells, old = [ROWS[0], ["Zap", 1, 1, "Ow."]], ROWS[:2]
    cards = imported(
        "a.xlsx", xlsx({"Beasts": ROWS, "Spells": spells, "Old": old, "Secret": spells}, hidden=["Secret"])
    )
    assert [(card["name"], card["sheet"]) for card in cards] == [
        ("Mole", "Beasts"),
        ("Café", "Beasts"),
        ("Zap", "Spells"),
    ]
    assert 'Left out "Old" and "Secret"' in imported.said


@pytest.mark.parametrize(
    "text",
    ["Name,2,3,4\nMole,1,,\nBat,1,1,2\nOwl,,,1", "Beast,Sort\nMole,Token\nBat,Card\nOwl,Effect"],
    ids=["numbers as headings", "headings as values"],
)
def test_the_header_is_not_mistaken(imported, text):
    assert [card["name"] for card in imported("a.csv", text)] == ["Mole", "Bat", "Owl"]


def test_a_file_without_headings_loses_no_row(imported):
    assert [card["name"] for card in imported("a.csv", "Mole,2,Digs\nBat,1,Flies\n")] == ["Mole", "Bat"]


def test_where_no_row_has_a_name_one_of_zeros_is_a_card_too(imported):
    cards = imported("a.csv", "Left,Right\n0,0\n0,1\n1,1\n")
    assert [(card["left"], card["right"]) for card in cards] == [(0, 0), (0, 1), (1, 1)]


def test_a_quote_that_starts_a_cell_need_not_wrap_it(imported):
    assert imported("a.tsv", 'Name\tText\nMole\t"Halt!" she said\n')[0]["text"] == '"Halt!" she said'


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        ("a.xlsx", xlsx({"D": [["Name", "Cost"], ["Mole", Formula("1/0", "#DIV/0!")]]}), "#DIV/0!"),
        ("a.xlsx", xlsx({"D": [["Name", "Cost"], ["Mole", Formula("1+1")]]}), "no stored value"),
        ("a.csv", "Name,Cost\nMole,#REF!\n", "the error #REF!"),
        ("a.csv", "Name,Text\nMole,Dig, then rest\n", "a.csv:2:3 (cell C2)"),
        ("a.csv", "Name,Text\nMole,Digs\n,Flies far\n", 'its card is called "Flies far"'),
        ("a.csv", "Name,Cost\nMole,1\n,0\n,0\n,0\n", "not a card (also at B4 and B5)"),
    ],
    ids=["failed formula", "formula never worked out", "saved error", "unquoted comma", "no name", "zeros"],
)
def test_what_may_be_a_slip_is_pointed_out(imported, name, content, warning):
    assert imported(name, content)[0]["name"] == "Mole"
    assert warning in imported.said


FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
REFUSED = {
    "many.csv": ("Name,Qty\nMole,480213\n", "over the limit of 9,999", "many.csv:2:2 (cell B2)"),
    "words.xlsx": (xlsx({"Deck": [*ROWS, ["Bat", "two"]]}), "must be a number", "words.xlsx:Deck!B4"),
    "unclosed.csv": ('Name,Text\nMole,"Dig\nBat,"Fly"\n', "never closed", "unclosed.csv:2:6"),
    "comma.json": ('[{"name": "Mole"},\n]', "not JSON", "comma.json:"),
    "twice.json": ('[{"name": "Mole",\n"name": "Bat"}]', '"name" is given twice', "twice.json:2:1"),
    "deep.json": ("[" * 100_000, "nested deeper than the limit", "deep.json"),
    "empty.csv": ("", "has no cards", "empty.csv"),
    "headings.csv": ("Name,Qty\n", "has no cards", "headings.csv"),
    "cut.xlsx": (xlsx({"Deck": ROWS})[:300], "damaged", "cut.xlsx"),
    "letter.docx": (zipped({"word/document.xml": "<a/>"}), "not a spreadsheet", "letter.docx"),
    "page.csv": ("<!DOCTYPE html><html>Sign in</html>", "not a spreadsheet", "page.csv"),
    "long.csv": ("Name\n" + "x\n" * 100_001, "limit of 100,000 rows", "long.csv"),
    "wide.csv": ("x," * 501 + "\n" + "y," * 501, "limit of 500 columns", "wide.csv"),
    "gap.csv": ("Name,Qty\r\n\r\n,\r\nMole,2\r\nBat,two", "must be a number", "gap.csv:5:2 (cell B5)"),
    "far.xlsx": (xlsx({"Deck": ROWS}, last_row=FAR_CELL), "limit of 10,000,000 cells", "row 1,048,576"),
    "repeated.ods": (ods(ROWS, repeat_last=900_000), "limit of 1,000,000 cells", "repeated.ods"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_place(write, run, name):
    content, cause, place = REFUSED[name]
    write(name, content)
    said = run(f"import {name} --into game", status=1).stderr
    assert cause in said
    assert place in said
    assert not Path("game").exists()
