"""The first release's cards, as they are listed and as they print."""

import json
from collections import Counter

import pytest
from PIL import ImageChops

from deckforge.building.sheets import make_sheets
from deckforge.layout.renderer import Renderer
from deckforge.project.project import Project
from tests.frozen import frozen_deck
from tests.games.singularity.decks import frozen_engine
from tests.pdf import Pdf


@pytest.fixture(scope="module")
def deck():
    return Project.open(frozen_deck()).deck


@pytest.fixture(scope="module")
def pdf(deck):
    findings = []
    sheets = make_sheets(Renderer(deck), deck.cards, findings)
    assert findings == []
    return Pdf(sheets.pdf)


def letters_by_card(pdf, deck):
    """For each printed card, its letters and their boxes from its own top left."""
    cards = [card for card in deck.cards for _ in range(card.copies)]
    for sheet in range(6):
        letters = pdf.letters(2 * sheet)
        for slot, card in enumerate(cards[9 * sheet : 9 * sheet + 9]):
            x, y = 9.75 + 63.5 * (slot % 3), 15.15 + 88.9 * (slot // 3)
            inside = [each for each in letters if x < each.x < x + 63.5 and y < each.y < y + 88.9]
            yield (
                card,
                [
                    each._replace(box=[side - (x, y)[n % 2] for n, side in enumerate(each.box)])
                    for each in inside
                ],
            )


def test_the_frozen_deck_is_the_one_that_was_released():
    assert frozen_engine().fingerprint == "9b39330a82e277a0"


def test_the_card_list(run):
    cards = [
        card
        for card in json.loads(run("cards --format json --deck", frozen_deck()).stdout)
        if card["kind"] != "reference"
    ]
    assert (len(cards), sum(card["copies"] for card in cards)) == (42, 51)
    assert [5 + sum(card["points"][track] for card in cards) for track in ("bio", "nano", "robo")] == [
        42,
        44,
        46,
    ]
    laws = Counter(
        (card["kind"], *card["type"])
        for card in cards
        for _ in range(card["copies"])
        if "ban" in card["kind"]
    )
    assert laws == {("ban", "bio"): 5, ("ban", "nano"): 5, ("ban", "robo"): 5, ("unban",): 10}
    assert (
        len({card["flavor"] for card in cards})
        == len({(frozen_deck() / card["art"]).read_bytes() for card in cards})
        == 42
    )


@pytest.mark.parametrize(
    ("name", "types", "rule"),
    [
        ("Internet", ["robo"], ""),
        ("Uploading", ["bio", "robo"], "Needs Friendly AI and Direct Neural Interface."),
        ("Direct Neural Interface", ["bio", "robo"], "Needs at least 10 bio and 10 robo."),
        ("Many People Uploaded", [], "Needs Uploading.\nThe robo Catastrophe cannot happen."),
        (
            "Surveillance Chips",
            ["bio"],
            "The robo Catastrophe needs only 3/4 of the other two tracks together.",
        ),
        ("Cheap Space Access", ["nano", "robo"], "Whoever plays this takes another turn."),
    ],
)
def test_types_and_rules_are_derived(deck, name, types, rule):
    assert (deck.card(name).fields["type"], deck.card(name).fields["rule"]) == (types, rule)


def test_the_table_lists_every_card(run, deck):
    table = run("cards --deck", frozen_deck()).stdout
    assert all(card.name in table for card in deck.cards) and "45 cards, 54 copies" in table


def test_six_full_sheets_each_with_its_backs(pdf):
    assert len(pdf) == 12
    assert [pdf.text(page).count("SINGULARITY") for page in range(12)] == [0, 9] * 6


def test_every_card_says_its_name_rule_and_flavour_legibly_inside_the_safe_zone(pdf, deck):
    for card, letters in letters_by_card(pdf, deck):
        text = "".join(letter.text for letter in letters).replace("\ufffe", "-").replace("\x02", "-")
        name, rule, flavor = ("".join(card.fields.get(key, "").split()) for key in ("name", "rule", "flavor"))
        assert name in text and rule in text and flavor in text
        assert all(letter.size >= 7.5 for letter in letters[text.index(rule) :][: len(rule)])
        for left, top, right, bottom in (letter.box for letter in letters):
            assert min(left, top, 63.5 - right, 88.9 - bottom) >= 3.175, card


def test_name_and_points_show_in_a_fanned_hand(pdf, deck):
    for card, letters in letters_by_card(pdf, deck):
        edge = "".join(letter.text for letter in letters if letter.box[2] < 13.5).replace("\x02", "-")
        if card.fields["kind"] != "reference":
            assert card.name.replace(" ", "") in edge
        if card.fields["kind"] in ("technology", "event"):
            assert (
                "".join(f"{points}{track.upper()}" for track, points in card.fields["points"].items()) in edge
            )


def test_every_font_is_embedded_and_nothing_is_rasterised(pdf):
    assert not pdf.objects("/Type1") and not pdf.objects("/TrueType") and not pdf.objects("/Image")
    fonts = pdf.objects("/Type0")
    assert fonts and all(
        "/FontFile2" in font.DescendantFonts[0].FontDescriptor and "/ToUnicode" in font for font in fonts
    )


def test_a_dual_type_wears_both_colours(pdf):
    # Nanoimmune Systems is the ninth card.
    assert pdf.color(152, 196.5) == pytest.approx((0x14, 0x78, 0x4A), abs=3)
    assert pdf.color(195, 196.5) == pytest.approx((0x54, 0x36, 0xB0), abs=3)


def test_a_card_without_art_gets_a_picture_of_its_kind(singularity, run):
    singularity("    art: art/internet.svg\n", "")
    run("build --cards Internet --backs none")
    window = Pdf().image().crop((260, 310, 680, 640))
    assert len(window.getcolors(1 << 20)) > 100 and ImageChops.invert(window).getbbox()
