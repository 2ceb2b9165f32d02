"""A fanned hand, a contact sheet, and grids for Screentop."""

from pathlib import Path

from tests.exporting.conftest import names, picture
from tests.samples import BLUE, RED

LIME = (0, 255, 0)


def colors_in(path):
    """Those that cover some of it."""
    image = picture(path).convert("RGB")
    return {color for count, color in image.getcolors(1 << 24) if count > 100}


def test_a_hand_is_a_fan_on_nothing(deck, run):
    deck(*"ABCDEFGH")
    assert "a fan of 5 cards" in run("export hand --dpi 30").stdout
    image = picture("build/hand/hand.png")
    assert image.getpixel((0, 0))[3] == 0
    assert image.getpixel((image.width // 2, image.height // 2))[3] == 255
    assert image.width > image.height


def test_a_hand_of_chosen_cards_as_jpeg(deck, run):
    deck("Ace", {"name": "King", "color": "lime"}, {"name": "Queen", "color": "blue"})
    run("export hand --dpi 30 --cards King,Queen")
    assert colors_in("build/hand/hand.png") & {RED, LIME, BLUE} == {LIME, BLUE}
    run("export hand --dpi 30 --jpeg")
    assert min(picture("build/hand/hand.jpg").getpixel((0, 0))) > 250


def test_a_contact_sheet_shows_every_card_without_its_bleed(deck, run):
    deck("Ace", {"name": "A very long name " * 9, "color": "lime", "copies": 3})
    assert "2 cards on 1 picture" in run("export contact-sheet --dpi 30").stdout
    assert colors_in("build/contact-sheet/contact-sheet.png") & {RED, LIME, BLUE} == {RED, LIME}


def test_a_large_deck_has_several_contact_sheets(deck, run):
    deck(*(f"Card {number}" for number in range(101)))
    run("export contact-sheet --dpi 10 --jobs 1")
    assert names(Path("build/contact-sheet")) == ["contact-sheet-1.png", "contact-sheet-2.png"]


def test_screentop_gets_a_gapless_grid_and_its_figures(deck, run):
    deck("Ace", {"name": "King", "color": "lime", "copies": 2}, "Queen")
    run("export screentop")
    image = picture("build/screentop/faces-1.png")
    assert image.size == (3 * 750, 1050)
    assert [image.getpixel((x, 1049)) for x in (0, 749, 750, 1499, 1500)] == [RED, RED, LIME, LIME, RED]
    note = Path("build/screentop/how-to-upload.txt").read_text("utf-8")
    assert all(
        line in note for line in ("faces-1.png: 3 columns, 1 row", "back-1.png: the back", "2  King × 2")
    )
