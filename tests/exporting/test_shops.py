"""Pictures for print shops, and vendors' profiles."""

from pathlib import Path

import pytest

from tests.exporting.conftest import middle, names, picture
from tests.samples import BLUE, GREEN, RED, WHITE

CORNER_SHOP = """
    name: The Corner Shop
    dpi: 100
    front: "{number}a"
    back: "{number}b"
    most_cards: 3
    sizes:
      big: {card: 2.5x3.5in, pixels: [300, 400]}
    notes: Hand them to Pat.
"""


@pytest.mark.parametrize(
    ("target", "card", "pixels", "bleed"),
    [
        ("mpc", "poker", (822, 1122), 36),
        ("mpc", "63x88mm", (816, 1110), 36),
        ("mpc", "tarot", (897, 1497), 36),
        ("gamecrafter", "poker", (825, 1125), 37.5),
        ("gamecrafter", "tarot", (900, 1500), 37.5),
        ("gamecrafter", "mini", (600, 825), 37.5),
        ("gamecrafter", "3.5x2.5in", (825, 1125), 37.5),
    ],
)
def test_pictures_have_the_shops_exact_size_and_real_bleed(deck, run, target, card, pixels, bleed):
    deck("Mole", print={"card": card, "bleed": 0})
    run(f"export {target}")
    (front,) = (picture(path) for path in Path("build", target).glob("*.png") if "back" not in path.name)
    assert (front.size, front.mode) == (pixels, "RGB")
    assert front.getpixel((0, 0)) == front.getpixel((pixels[0] - 1, pixels[1] - 1)) == BLUE
    row = [front.getpixel((x, pixels[1] // 2)) for x in range(pixels[0])]
    assert (row.index(RED), row[::-1].index(RED)) == pytest.approx((bleed, bleed), abs=1)


def test_colour_that_stops_at_the_cut_gets_a_warning(deck, write, run):
    deck("Mole")
    assert 'warning[no-bleed]: in the layout "front"' in run("export mpc").stderr
    write("templates/cards/front.yaml", "layers: [rect: {box: [-4, -4, 100% + 8, 20], fill: red}]")
    assert run("export mpc").stderr == ""


def test_mpc_gets_a_file_for_each_copy_and_one_shared_back(deck, run):
    deck({"name": "Mole", "copies": 2}, "Bat")
    run("export mpc")
    fronts = ["front-001-mole.png", "front-002-mole.png", "front-003-bat.png"]
    assert names(Path("build/mpc")) == ["back.png", *fronts, "how-to-upload.txt"]
    note = Path("build/mpc/how-to-upload.txt").read_text("utf-8")
    assert "3 cards, poker" in note
    assert "2 × Mole" in note


def test_backs_that_differ_are_numbered_as_their_fronts(deck, run):
    deck("Mole", {"name": "Bat", "back": "none"})
    run("export mpc")
    assert [middle(path) for path in sorted(Path("build/mpc").glob("back*"))] == [GREEN, WHITE]


def test_the_game_crafter_gets_quantities_in_the_names(deck, run):
    deck({"name": "Mole", "copies": 12})
    run("export gamecrafter")
    assert names(Path("build/gamecrafter"), "*.png") == ["mole[back,12].png", "mole[face,12].png"]


def test_drivethru_without_a_profile_gets_the_uploaders_jpegs(deck, run):
    deck({"name": "Mole", "copies": 2})
    run("export drivethru")
    assert names(Path("build/drivethru"), "*.jpg") == [
        "001back.jpg",
        "001front.jpg",
        "002back.jpg",
        "002front.jpg",
    ]
    front = picture("build/drivethru/002front.jpg")
    assert (front.format, front.size) == ("JPEG", (825, 1125))


@pytest.mark.parametrize(
    ("form", "pixels"),
    [
        ("size: standard", (825, 1125)),
        ("size: 3.5x5.5in", (1125, 1725)),
        ("size: 3.75in\nshape: hex", (1200, 1050)),
    ],
)
def test_the_game_crafters_other_sizes(deck, write, run, form, pixels):
    deck("Mole")
    write("templates/cards/front.yaml", f"{form}\nlayers: [rect: {{box: bleed, fill: red}}]")
    run("export gamecrafter")
    assert picture("build/gamecrafter/mole[face,1].png").getcolors() == [(pixels[0] * pixels[1], (255, 0, 0))]


def test_an_unknown_size_lists_those_that_are_known(deck, run):
    deck("Mole", print={"card": "mini-euro"})
    said = run("export gamecrafter", status=1).stderr
    assert "does not know what The Game Crafter needs for cards of 44 × 68 mm; it knows poker" in said
    assert "cards.yaml:1" in said


def test_a_deck_may_describe_its_own_shop_whose_largest_deck_is_kept_to(deck, write, run):
    deck({"name": "Mole", "copies": 4})
    write("vendors/corner.yaml", CORNER_SHOP)
    assert "as 2 decks" in run("export corner").stdout
    assert len(names(Path("build/corner/deck-1"))) == 6
    assert names(Path("build/corner/deck-2")) == ["001a.png", "001b.png"]
    assert picture("build/corner/deck-2/001a.png").size == (300, 400)
    assert "Hand them to Pat." in Path("build/corner/how-to-upload.txt").read_text("utf-8")
    deck("Mole")
    run("export corner")
    assert names(Path("build/corner")) == ["001a.png", "001b.png", "how-to-upload.txt"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"{number}a"', '"../{number}"', "corner.yaml:3:8"),
        ('"{number}b"', '"{number}A"', "would repeat file names"),
        ("[300, 400]", "[30, 40]", "too few"),
        ("most_cards", "most_crads", 'did you mean "most_cards"?'),
        (", pixels: [300, 400]", "", "needs a card and its pixels"),
    ],
)
def test_a_fault_in_a_profile_is_explained(deck, write, run, old, new, said):
    deck("Mole")
    write("vendors/corner.yaml", CORNER_SHOP.replace(old, new))
    assert said in run("export corner", status=1).stderr
