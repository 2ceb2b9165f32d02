"""Cards of several sizes, landscape cards and round tokens in one deck."""

import json

import pytest

from deckforge.layout.renderer import Renderer
from deckforge.project.project import Project
from tests.exporting.conftest import picture
from tests.pdf import Pdf
from tests.samples import BLUE, GREEN, RED, WHITE

NAMED = """
layers:
  - rect: {fill: red}
  - text: {box: safe, value: "{{ card.name }}", align: center, valign: middle}
"""


@pytest.fixture
def deck(write):
    def write_deck(*cards, **layouts):
        for name, text in ({"front": NAMED, "back": "layers: [rect: {fill: blue}]"} | layouts).items():
            write(f"templates/cards/{name}.yaml", text)
        entries = [dict(zip(("name", "layout", "copies"), card, strict=False)) for card in cards]
        write("cards.yaml", json.dumps({"print": {"outputs": "sheets"}, "cards": entries}))

    return write_deck


def size_of(extent):
    return extent[2] - extent[0], extent[3] - extent[1]


def test_sheets_group_by_size(deck, run):
    deck(("Ace",), ("Tiny", "small", 17), ("King",), small="size: mini" + NAMED)
    assert "19 cards in 2 sizes on 3 sheets" in run("build --orientation portrait").stdout
    pdf = Pdf()
    assert pdf.text(0).startswith("Ace King")
    assert [pdf.text(page).count("Tiny") for page in range(3)] == [0, 16, 1]
    assert size_of(pdf.extent(RED, page=2)) == pytest.approx((44.45, 63.5), abs=0.3)
    assert "Sheet 3 of 3" in pdf.text(2)


def test_one_back_serves_each_size_and_lies_behind_its_front(deck, run):
    deck(("Ace",), ("Tiny", "small"), small="size: 30x40mm" + NAMED)
    run("build --backs duplex --orientation portrait")
    pdf = Pdf()
    for page in (0, 2):
        left, top, right, bottom = pdf.extent(RED, page)
        assert pdf.extent(BLUE, page + 1) == pytest.approx((210 - right, top, 210 - left, bottom), abs=0.3)


@pytest.mark.parametrize("form", ["orientation: landscape", "size: 3.5x2.5in"])
def test_a_landscape_card_is_turned_to_share_a_sheet_and_is_exported_upright(deck, run, form):
    deck(("Ace",), ("Wide", "wide"), wide=form + NAMED)
    run("build")
    pdf = Pdf()
    assert (len(pdf), pdf.find("Ace")[0].angle, pdf.find("Wide")[0].angle) == (1, 0, 90)
    assert size_of(pdf.extent(RED)) == pytest.approx((127, 88.9), abs=0.3)
    run("export png --dpi 100")
    assert picture("build/png/wide.png").size == (350, 250)


def test_both_sides_of_a_landscape_card_have_their_tops_on_one_edge(deck, run):
    topped = "orientation: landscape\nlayers: [rect: {box: [0, 0, 100%, 10], fill: lime}]"
    deck(("Wide", "wide"), wide=topped, back=topped)
    run("build --backs duplex")
    pdf = Pdf()
    left, top, right, bottom = pdf.extent(GREEN)
    assert pdf.extent(GREEN, page=1) == pytest.approx((210 - right, top, 210 - left, bottom), abs=0.3)


def test_a_round_token_has_a_circle_to_cut_and_clear_corners(deck, run):
    deck(("Coin", "token"), token="size: 1in\nshape: round" + NAMED)
    run("build")
    pdf = Pdf()
    left, top, right, _ = pdf.extent(RED)
    assert right - left == pytest.approx(25.4, abs=0.3)
    diagonal = [step / 10 for step in range(5, 80) if pdf.color(left + step / 10, top + step / 10) != RED]
    assert diagonal == pytest.approx([12.7 * (1 - 0.5**0.5)] * max(len(diagonal), 1), abs=0.3)
    assert pdf.color(left - 1, top + 12.7) == WHITE
    run("export png")
    coin = picture("build/png/coin.png")
    assert (coin.size, coin.getpixel((5, 5))[3], coin.getpixel((150, 5))) == ((300, 300), 0, (*RED, 255))


def test_a_layout_inherits_its_size_and_sees_it(deck, run):
    told = 'extends: base\nlayers: [text: {box: safe, value: "{{ size.width }} by {{ size.height }}"}]'
    deck(("A", "child"), base="size: 40x50mm\norientation: landscape", child=told)
    run("build")
    assert "50 by 40" in Pdf().text()


@pytest.mark.parametrize(
    ("layouts", "said"),
    [
        ({"odd": "size: 30mm\nshape: round\nlayers: [text: {value: Corner}]"}, "past the round edge"),
        ({"odd": "size: huge" + NAMED}, "odd.yaml:1:7"),
        ({"odd": "size: 300x400cm" + NAMED}, "4000 mm does not fit on 100 sheets of 210 × 297 mm"),
        ({"odd": "size: mini" + NAMED, "back": "size: poker" + NAMED}, "error[back-size]"),
    ],
)
def test_faults_of_size_are_explained(deck, run, layouts, said):
    deck(("A", "odd"), **layouts)
    assert said in run("build --backs duplex", status=1).stderr


def test_a_shop_takes_each_size_as_a_deck_and_refuses_tokens(deck, run):
    deck(
        ("Ace",),
        ("Tiny", "small"),
        ("Coin", "token"),
        small="size: mini" + NAMED,
        token="shape: round" + NAMED,
    )
    assert "leave such cards out with --where" in run("export gamecrafter", status=1).stderr
    run("export gamecrafter --where layout!=token")
    assert picture("build/gamecrafter/deck-2/tiny[face,1].png").size == (600, 825)


def test_size_orientation_and_shape_may_be_expressions(write):
    form = 'size: "{{ card.size }}"\norientation: "{{ game.lie }}"\nshape: "{{ \'round\' if card.coin }}"'
    write("templates/cards/front.yaml", form + NAMED)
    cards = [
        {"name": "Usual"},
        {"name": "Small", "size": "40x50mm"},
        {"name": "Coin", "size": 25, "coin": True},
    ]
    write("cards.yaml", json.dumps({"game": {"lie": "landscape"}, "cards": cards}))
    renderer = Renderer(Project.open().deck)
    faces = [renderer.front(card) for card in renderer.deck.cards]
    assert [(face.size, face.stock.round) for face in faces] == [
        (pytest.approx((88.9, 63.5)), False),
        ((50, 40), False),
        ((25, 25), True),
    ]
    assert not renderer.findings and not any(face.findings for face in faces)


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ('size: "{{ card.name }}"', ['on "A", size ', "cards.yaml:1:", "odd.yaml:1:7"]),
        ('size: "{{ card.sise }}"', ['no card has a field "sise"', "odd.yaml:1:7"]),
        ('shape: "{{ game.shape }}"', ["shape", "odd.yaml:1:8"]),
        ('size: "{{ size.width }}"', ['nothing called "size" here', "odd.yaml:1:7"]),
        ("size: 300x400cm", ["error[card-too-large]"]),
    ],
)
def test_lint_explains_a_faulty_form(deck, run, form, said):
    deck(("A", "odd"), odd=form + NAMED)
    output = run("lint", status=1).stdout
    assert [words for words in said if words not in output] == []
