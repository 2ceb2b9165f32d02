"""A cell prints as it was typed or as the spreadsheet shows it, or else a warning names it."""

from pathlib import Path

import pytest

from deckforge.deck import markup
from tests.pdf import Pdf
from tests.workbooks import Styled, xlsx


def with_text(text):
    return 'Name,Text\nMoth,"' + text.replace('"', '""') + '"\n'


@pytest.mark.parametrize(
    "text",
    [
        "Deal 2*3 damage and heal 4*5.",
        "Deal 2*X damage and heal 3*Y.",
        "This is a */* where * is your hand size.",
        "Score width*height*depth.",
        "At 10:30:15, R&D pays < 3 or > 5.",
        "snake_case_name and ____ blanks",
        "{red:hot} or [[ or {red:",
        "{red:hot} and {{ 1 + 1 }}",
    ],
)
def test_text_prints_as_typed_and_no_conversion_is_claimed(imported, text):
    assert markup.plain(imported("a.csv", with_text(text))[0]["text"]) == text
    assert "Converted" not in imported.said and "warning" not in imported.said


def test_a_per_cent_sign_keeps_the_letter_after_it(imported):
    (card,) = imported("a.csv", "Name,Text\n100%natural,Pay 50%now\n")
    assert (card["name"], card["text"]) == ("100%natural", "Pay 50%now")


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("<b>Dig:</b> x<sup>2</sup>, H<sub>2</sub>O", "**Dig:** x², H₂O"),
        ("[b]Dig[/b] and \\textit{rest}", "**Dig** and *rest*"),
        ("Choose:<ul><li>Dig</li><li>Rest</li></ul>", "Choose:\n• Dig\n• Rest"),
        (
            "Roll:<table><tr><td>1</td><td>Dig</td></tr><tr><td>2</td><td>Rest</td></tr></table>",
            "Roll:\n1  Dig\n2  Rest",
        ),
        ("2<i>x</i>3", "2x3"),
    ],
)
def test_markup_that_is_in_no_doubt_is_converted_and_its_cell_named(imported, theirs, ours):
    assert imported("a.csv", with_text(theirs))[0]["text"] == ours
    assert "Converted other tools' markup at B2" in imported.said


@pytest.mark.parametrize(
    ("theirs", "ours", "kind"),
    [
        ("Gain {drop.png} or <img src='icons/sun.svg'>", "Gain {drop} or {sun}", "markup"),
        ("{{ name }} stings", "Moth stings", "markup"),
        ("Dig%nthen\\nrest", "Dig\nthen\nrest", "markup"),
        ("Gain :coin:", "Gain {coin}", "markup"),
        ("It gains _Burn_.", "It gains *Burn*.", "markup"),
        ("Sting <s>twice</s> once", "Sting once", "struck-text"),
    ],
)
def test_markup_that_is_a_guess_names_its_cell_and_can_be_kept(imported, run, listed, theirs, ours, kind):
    assert imported("a.csv", with_text(theirs))[0]["text"] == ours
    assert "(cell B2)" in imported.said and f"--keep {kind}" in imported.said
    run(f"import a.csv --into game --update --keep {kind}")
    assert markup.plain(listed()[0]["text"]) == theirs


def test_markup_that_is_not_understood_is_pointed_out(imported):
    assert imported("a.csv", with_text("<blink>Go</blink>"))[0]["text"] == "<blink>Go</blink>"
    assert "warning[foreign-markup]" in imported.said and "(cell B2)" in imported.said


def test_a_symbol_in_angle_brackets_is_no_tag(imported):
    assert imported("a.csv", with_text(text := "Gain 2 <B> and 1 <U>, or <color>."))[0]["text"] == text


def test_a_date_that_cannot_be_shown_is_named(imported):
    imported("a.xlsx", xlsx({"D": [["Name", "Date"], ["Hastings", Styled(-304000, "d mmm yyyy")]]}))
    assert "format cannot be followed" in imported.said and "a.xlsx:D!B2" in imported.said


def test_a_ditto_mark_is_the_cell_above(imported):
    assert [card["kind"] for card in imported("a.csv", "Name,Kind\nMoth,Night\nBat,^\nOwl,^\n")] == [
        "Night"
    ] * 3


SWARM = [
    Styled("Swarm.", bold=True),
    " Draw ",
    Styled("three", struck=True),
    " ",
    Styled("two", italic=True),
    ".",
]
SHOWN = [
    ["Name", "Qty", "Chance", "Body", "Share", "Text"],
    [
        "Moth",
        Styled(2, '0" cards"'),
        Styled(0.25, "0%"),
        Styled(45293, "m/d"),
        Styled(1 / 3, "0.0"),
        Styled(SWARM),
    ],
    ["Wasp", 1, 2, None, Styled(1.5, "# ?/?"), Styled("Sting.", bold=True)],
]


@pytest.mark.parametrize("link", ["", "--link"])
def test_a_workbooks_cells_print_as_shown_and_compute_as_stored(imported, write, run, link):
    moth, wasp = imported("a.xlsx", xlsx({"D": SHOWN}), link)
    assert [moth[key] for key in ("copies", "chance", "body", "share")] == [2, "25%", "1/2", "0.3"]
    assert (wasp["chance"], wasp["share"]) == (2, "1 1/2")
    assert (moth["text"], wasp["text"]) == ("**Swarm.** Draw *two*.", "**Sting.**")
    assert "--keep struck-text" in imported.said
    sums = "{{ card.chance }} {{ card.chance * 8 }} {{ (card.share * 30) | round }}"
    write("game/templates/cards/front.yaml", f'layers: [text: {{box: safe, value: "{sums};"}}]')
    run("lint --strict --deck game")
    run("build --deck game")
    assert "25% 2 10; 2 16 45;" in Pdf("game/build/cards.pdf").text()
    assert "is up to date" in run("import a.xlsx --into game --update").stdout


def test_a_number_that_is_changed_in_the_deck_keeps_its_format(imported, listed):
    imported("a.xlsx", xlsx({"D": SHOWN}))
    deck = Path("game/cards.yaml")
    deck.write_text(deck.read_text().replace("chance: 0.25", "chance: 0.5"))
    assert listed()[0]["chance"] == "50%"


def test_a_format_that_leaves_the_spreadsheet_leaves_the_deck(imported, write, run, listed):
    imported("a.xlsx", xlsx({"D": [["Name", "Share"], ["Moth", Styled(0.25, "0.0")]]}))
    write("a.xlsx", xlsx({"D": [["Name", "Share"], ["Moth", 0.25]]}))
    run("import a.xlsx --into game --update")
    assert listed()[0]["share"] == 0.25


def test_a_format_that_cannot_be_used_is_an_error_on_its_line(write, run):
    write("cards.yaml", "fields:\n  cost: {format: '0 \"gold'}\ncards: [{name: Moth, cost: 1}]")
    assert "cards.yaml:2:" in run("cards", status=1).stderr


def test_a_bold_label_is_still_that_label(imported):
    assert (
        imported("a.xlsx", xlsx({"D": [["Name", "Suit"], ["Moth", Styled("Sun", bold=True)]]}))[0]["suit"]
        == "Sun"
    )


@pytest.mark.parametrize(
    ("word", "encoding", "misread"), [("Żółw", "cp1250", "¯ó³w"), ("Épée", "mac_roman", "ƒpŽe")]
)
@pytest.mark.parametrize("link", ["", "--link"])
def test_a_guessed_encoding_is_shown_and_can_be_overruled(
    imported, run, listed, word, encoding, misread, link
):
    imported("game/a.csv", f"Name\n{word}\n".encode(encoding), link)
    assert all(words in imported.said for words in ("Windows-1252", f'"{misread}"', "--encoding"))
    assert "warning" not in run(f"import game/a.csv --into game --update --encoding {encoding}").output
    run("import game/a.csv --into game --update")
    assert [card["name"] for card in listed()] == [word]


@pytest.mark.parametrize("encoding", ["klingon", "rot13", "hex"])
def test_an_unknown_encoding_is_refused(write, run, encoding):
    write("a.csv", "Name\nMoth\n")
    assert "cp1250" in run(f"import a.csv --into game --encoding {encoding}", status=2).stderr
