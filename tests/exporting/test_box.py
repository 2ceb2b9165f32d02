"""`export box`"""

from pathlib import Path

import pytest

from tests.exporting.conftest import names
from tests.pdf import Pdf
from tests.samples import RED, WHITE

OWN = """
    layers:
      - rect: {box: bleed, fill: blue}
      - {if: box.panel == "front", rect: {fill: red}}
      - text: {box: safe, value: "{{ box.panel }} of {{ box.cards }}", size: 6}
"""
ACES = {"name": "Ace", "copies": 60}


def test_a_box_is_sized_to_the_deck_and_has_a_look(deck, run):
    coins = {"name": "Coin", "copies": 99, "deckforge": {"piece": "token"}}
    deck(ACES, coins, game={"title": "Tides & <b>", "tagline": "In and out."})
    said = run("export box").stdout
    assert "65.0 × 90.4 × 20.0 mm for 60 cards (not counting 99 other pieces)" in said
    assert names(Path("build/box")) == ["box.pdf", "box.png", "how-to-fold.txt"]
    pdf = Pdf("build/box/box.pdf")
    assert (len(pdf), pdf.text().count("Tides & <b>")) == (1, 6)
    assert [
        each for each in ("Inandout.", "60CARDS", "Ace", "Glue") if each not in pdf.text().replace(" ", "")
    ] == []


def test_a_layout_replaces_the_look_and_sleeves_make_it_larger(deck, write, run):
    deck(ACES)
    write("templates/cards/box.yaml", OWN)
    assert "67.5 × 92.5 × 33.0 mm" in run("export box --pile 31 --sleeves 91x66mm").stdout
    pdf = Pdf("build/box/box.pdf")
    left, top, right, bottom = pdf.extent(RED)
    assert (right - left, bottom - top) == pytest.approx((67.5, 92.5), abs=0.5)
    assert all(
        f"{panel} of 60" in pdf.text() for panel in ("front", "back", "left", "right", "top", "bottom")
    )
    run("export box --low-ink")
    assert Pdf("build/box/box.pdf").color(left + 30, top + 50) == WHITE


@pytest.mark.parametrize(
    ("card", "copies"), [("poker", 1), ("mini", 200), ("tarot", 78), ("88x63mm", 30), ("25x25mm", 20)]
)
def test_the_default_look_suits_any_deck(write, run, card, copies):
    write("cards.yaml", f"print: {{card: {card}}}\ncards: [{{name: A, copies: {copies}}}]")
    write("templates/cards/front.yaml", "layers: [rect: {fill: red}]")
    assert run("export box --dpi 20").stderr == ""


def test_a_deep_box_takes_several_sheets_or_larger_paper(deck, run):
    deck({"name": "Ace", "copies": 200})
    assert "on 2 sheets to join" in run("export box --dpi 20").stdout
    assert "sheets" not in run("export box --dpi 20 --paper a3").stdout


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("--pile 0", 2, "more than 0"),
        ("--pile 3000", 1, "3,002 mm deep is too large"),
        ("--sleeves mini", 1, "do not fit in sleeves"),
        ("--bleed 2", 2, "box does not take --bleed"),
    ],
)
def test_a_wrong_measure_is_explained(deck, run, flags, status, said):
    deck(ACES)
    assert said in run(f"export box {flags}", status=status).stderr


def test_a_cards_layout_called_box_is_not_taken_for_the_boxs(deck, write, run):
    deck(ACES)
    write("templates/cards/box.yaml", "size: mini\nlayers: [rect: {fill: red}]")
    assert "box.yaml:1:7" in run("export box", status=1).stderr


def test_a_decks_own_shop_called_box_wins(deck, write, run):
    deck("Ace")
    write("vendors/box.yaml", "name: Box & Co\nsizes: {poker: {card: poker, pixels: [825, 1125]}}")
    assert "for Box & Co" in run("export box").stdout


def test_a_box_is_translated_and_its_words_are_collected(deck, write, run):
    deck(ACES, game={"title": "Pond", "title_de": "Teich"}, languages=["de"])
    run("export box --lang de --dpi 20")
    text = Pdf("build/de/box/box.pdf").text().replace(" ", "")
    assert [each for each in ("Teich", "60KARTEN", "Rückseitekleben") if each not in text] == []
    write("templates/cards/box.yaml", "layers: [text: {box: safe, value: Ages 8 and up}]")
    run("translate de")
    assert 'msgid "Ages 8 and up"' in Path("translations/de.po").read_text("utf-8")
