"""Hexagons, mats that are larger than the paper, and pieces that are not of the set."""

import json
from pathlib import Path

import pytest

from tests.exporting.conftest import picture
from tests.pdf import Pdf
from tests.samples import BLUE, RED, WHITE

NAMED = 'layers: [text: {box: safe, value: "{{ card.name }} {{ set.number }}/{{ set.total }}"}]'
HEX = "size: 40mm\nshape: hex\nlayers: [rect: {box: bleed, fill: red}]"
# A red spot at (450, 250) on a blue ground.
MAT = "size: 600x350mm\nlayers: [rect: {box: bleed, fill: blue}, rect: {box: [445, 245, 10, 10], fill: red}]"


@pytest.fixture
def deck(write):
    def write_deck(*cards, **layouts):
        for name, text in layouts.items():
            write(f"templates/cards/{name}.yaml", text)
        write("cards.yaml", json.dumps({"print": {"outputs": "sheets"}, "cards": cards}))

    return write_deck


def middle_of(extent):
    return (extent[0] + extent[2]) / 2, (extent[1] + extent[3]) / 2


def test_a_hexagon_has_a_line_to_cut_along(deck, run):
    deck({"name": "Marsh"}, front=HEX)
    run("build --bleed 0 --marks none")
    left, top, right, bottom = (pdf := Pdf()).extent(RED)
    assert (right - left, bottom - top) == pytest.approx((40, 34.64), abs=0.4)
    assert pdf.color(left + 2, top + 2) == WHITE
    run("build")
    slope = Pdf().image().crop([round(10 * side) for side in (left + 3, top + 7, left + 7, top + 10)])
    assert slope.getextrema()[0][0] < 100


@pytest.mark.parametrize(("orientation", "size"), [("landscape", (400, 346)), ("portrait", (346, 400))])
def test_a_hexagon_is_exported_with_clear_corners(deck, run, orientation, size):
    deck({"name": "Marsh"}, front=f"orientation: {orientation}\n{HEX}")
    run("export png --dpi 254")
    image = picture("build/png/marsh.png")
    assert image.size == size
    tip = (4, 173) if orientation == "landscape" else (173, 4)
    assert [image.getpixel(at)[3] for at in ((20, 20), tip)] == [0, 255]


def test_a_back_may_repeat_a_hexagons_one_length(deck, run):
    deck({"name": "Marsh"}, front=HEX, back="size: 40mm\nlayers: [rect: {fill: blue}]")
    assert "two-sided" in run("build --backs duplex").stdout


def test_text_in_the_corner_of_a_hexagons_box_would_be_cut_off(deck, run):
    deck({"name": "Marsh"}, front="size: 40mm\nshape: hex\nlayers: [text: {box: safe, value: Marsh}]")
    assert "past the hexagon's edge" in run("lint", status=1).stdout


def test_a_mat_is_tiled_and_the_cards_are_printed_too(deck, run):
    deck({"name": "Crab"}, {"name": "*Pool*", "layout": "mat"}, mat=MAT)
    assert 'join 6 sheets for "*Pool*" (600 × 350 mm)' in run("build").stdout
    pdf = Pdf()
    assert "Crab" in pdf.text(0)
    assert all(words in pdf.text(1) for words in ("A1 · *Pool*", "Glue B1 here", "Glue A2 here"))
    assert "Glue" not in pdf.text(6)
    # Tiles are 200 × 175 mm, in the middle of the page. The spot is on C2.
    assert middle_of(pdf.extent(RED, page=6)) == pytest.approx((48.5 + 50, 17.5 + 75), abs=0.2)


@pytest.mark.parametrize(("flip", "spot"), [("short", (98.5, 92.5)), ("long", (297 - 98.5, 210 - 92.5))])
def test_a_mats_own_back_lies_behind_it(deck, run, flip, spot):
    deck({"name": "Pool", "layout": "mat", "back": "mat"}, mat=MAT)
    run(f"build --backs duplex --flip {flip}")
    # The back's right-hand column lies behind A2, the fourth sheet.
    assert middle_of(Pdf().extent(RED, page=7)) == pytest.approx(spot, abs=0.2)


def test_a_mat_does_not_get_the_cards_back(deck, run):
    deck({"name": "Pool", "layout": "mat"}, mat=MAT, back="layers: [rect: {fill: blue}]")
    run("build --backs duplex")
    assert (len(Pdf()), Pdf().extent(BLUE, page=1)) == (12, None)
    run("build --backs fold")
    assert len(Pdf()) == 6


def test_pieces_have_no_number_and_are_not_in_the_gallery(deck, run):
    coin = {"name": "Coin", "deckforge": {"piece": "token"}}
    deck({"name": "Ace", "text": "Gain a [[Coin]]."}, coin, {"name": "King"}, front=NAMED)
    run("build --only sheets,site")
    assert Pdf().text().startswith("Ace 1/2 Coin /2 King 2/2")
    gallery = Path("build/site/index.html").read_text("utf-8")
    assert "2 cards" in gallery and "cards/king.html" in gallery and "cards/coin.html" not in gallery
    assert Path("build/site/cards/coin.html").exists()


def test_a_misspelt_piece_is_explained(deck, run):
    deck({"name": "Coin", "deckforge": {"piece": "tokn"}})
    assert 'did you mean "token"?' in run("lint", status=1).stdout
