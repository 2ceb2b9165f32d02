"""The layout tutorial and each recipe draw what their pages say."""

import shlex
from pathlib import Path

import pytest
import segno
from PIL import ImageColor

import deckforge
from docs.make_pictures.page_decks import as_pdf, faces_of, recipes, save_deck, tutorial_steps
from tests.manual.test_reference import examples
from tests.pdf import Pdf

STEPS, RECIPES = tutorial_steps(), recipes()
INK, CREAM, GOLD, RED, BLUE, TEAL, PLUM = map(
    ImageColor.getrgb, ("#122b3c", "#fcf4df", "#f6b63a", "#b8322f", "#2c5fa5", "#17607a", "#63335f")
)
PAGES = range(3)


def faults_of(files):
    save_deck(files, Path())
    return [(each.code, each.card) for each in deckforge.lint_deck(".").findings]


def drawn(files):
    assert faults_of(files) == []
    return Pdf(as_pdf(faces_of(Path())))


def step(name):
    return drawn(STEPS[f"layout-{name}"])


def recipe(name):
    return drawn(RECIPES[f"recipe-{name}"])


def colors(pdf, x, y):
    return [pdf.color(x, y, page) for page in PAGES]


def patches(pdf, page, color, points):
    """How many separate stretches of that colour lie along these points."""
    return len("".join("x" if pdf.color(*at, page) == color else " " for at in points).split())


def test_each_step_of_the_tutorial_adds_its_part():
    pdf = step("1-name")
    assert (pdf.text(), colors(pdf, 30, 25)) == ("Shore Crab Octopus Breaker", [INK] * 3)
    assert len({INK, *colors(step("2-picture"), 30, 6)}) == 4
    pdf = step("3-text")
    crab, octopus, wave = (pdf.find(word, page)[0] for page, word in enumerate(("Low", "When", "Deal")))
    assert octopus.size < crab.size == wave.size == 11
    assert "Bold" in crab.font
    pdf = step("4-colour")
    assert colors(pdf, 1, 20) == [TEAL, TEAL, PLUM]
    assert pdf.find("WAVE", 2)[0].y > 80
    pdf = step("5-cost")
    assert (colors(pdf, 6, 10), pdf.text(1)[-1]) == ([GOLD] * 3, "5")
    pdf = step("6-numbers")
    assert [each == RED for each in colors(pdf, 11, 84.5)] == [True, True, False]
    assert pdf.text(1).endswith("3 4")
    assert all("Jost" in letter.font for letter in step("7-fonts").letters())
    assert step("8-back").text(3) == "Rock Pool"


def test_the_octopus_overflows_until_its_text_may_shrink():
    files = {name: text.replace(" min_size: 7,", "") for name, text in STEPS["layout-3-text"].items()}
    assert faults_of(files) == [("overflow", "octopus")]


def test_the_tutorial_starts_with_the_duels_art_and_ends_with_sheets(run):
    new, _, build = (shlex.join(shlex.split(block)[1:]) for block in examples("layout.md", "sh"))
    run(new)
    save_deck(STEPS["layout-8-back"], Path())
    assert {*Path("art").rglob("*")} == {path.relative_to("ebb") for path in Path("ebb/art").rglob("*")}
    run(build)
    assert "Shore Crab" in Pdf().text(0)
    assert Pdf().text(1).count("Rock Pool") >= 3


def test_every_recipe_has_a_test():
    assert [name for name in RECIPES if f"test_{name.replace('-', '_')}" not in globals()] == []


def test_recipe_pips():
    pdf, across = recipe("pips"), [(x / 2, 80) for x in range(127)]
    assert [patches(pdf, page, GOLD, across) for page in PAGES] == [1, 3, 5]


def test_recipe_icon_cost():
    pdf, rim = recipe("icon-cost"), ImageColor.getrgb("#cf8426")
    # The top of each icon: food has a brown rim, and a pearl a purple one.
    tops = [[pdf.color(9.5, 5.9 + 9 * place, page) for place in range(page + 1)] for page in PAGES]
    assert tops == [[rim], [rim, PLUM], [rim, rim, PLUM]]


def test_recipe_shields():
    pdf = recipe("shields")
    assert (colors(pdf, 10, 83), colors(pdf, 53.5, 83)) == ([RED, CREAM, CREAM], [BLUE, CREAM, CREAM])
    assert pdf.color(5.5, 84.5) != RED
    assert pdf.text(0).endswith("1 3")


def test_recipe_corners():
    upright, turned = recipe("corners").letters(1)
    assert [(each.text, each.angle) for each in (upright, turned)] == [("7", 0), ("7", 180)]
    assert (upright.x + turned.x, upright.y + turned.y) == pytest.approx((63.5, 88.9), abs=0.1)


def test_recipe_numbers():
    assert recipe("numbers").text(1).endswith("Art: Your Name 02 / 03")


def test_recipe_colours():
    pdf = recipe("colours")
    assert colors(pdf, 8, 81) == [TEAL, PLUM, ImageColor.getrgb("#a9cf6b")]
    assert len({CREAM, *colors(pdf, 1, 60)}) == 4
    assert [pdf.extent("black", page) is not None for page in (0, 2)] == [False, True]


def test_recipe_gem():
    pdf = recipe("gem")
    grey, blue, gold = colors(pdf, 31.75, 77)
    assert (max(grey) - min(grey) < 40, blue[2] - blue[0] > 100, gold[0] - gold[2] > 150) == (True,) * 3
    assert [each == CREAM for each in colors(pdf, 28.8, 82.6)] == [True, False, False]


def test_recipe_ribbon():
    pdf = recipe("ribbon")
    assert ["RARE" in pdf.text(page).replace(" ", "") for page in PAGES] == [False, False, True]
    assert pdf.extent(RED, 2)[1:3] == pytest.approx((4, 59.5), abs=0.2)


def test_recipe_backs(run):
    pdf = recipe("backs")
    assert [pdf.color(3, 3, page) for page in (3, 4)] == [INK, PLUM]
    run("build --only sheets")
    assert Pdf().text(1).count("Weather") == 1


def test_recipe_fade():
    pdf = recipe("fade")
    assert not {INK, (255, 255, 255)} & {*colors(pdf, 0, 0), *colors(pdf, 63, 0)}
    assert colors(pdf, 1, 67) == [INK] * 3


def test_recipe_arc():
    pdf = recipe("arc")
    first, *_, last = letters = pdf.letters(2)[: len("KelpForest")]
    assert first.angle + last.angle == pytest.approx(360, abs=8)
    assert min(each.y for each in letters) < first.y - 2
    assert colors(pdf, 13, 14) == [CREAM] * 3


def test_recipe_qr():
    pdf, rows = recipe("qr"), segno.make_qr("https://example.com/cards/limpet.html", error="m").matrix
    square = 20 / (len(rows) + 8)
    middles = [(place + 4.5) * square for place in range(len(rows))]
    seen = [[pdf.color(39.5 + x, 65 + y) == (0, 0, 0) for x in middles] for y in middles]
    assert seen == [list(map(bool, row)) for row in rows]


def test_recipe_icons():
    pdf = recipe("icons")
    assert "{" not in pdf.text()
    assert 59 < pdf.extent(BLUE, 1)[3] < 74
    assert 59 < pdf.extent("crimson", 2)[1] < 74


def test_recipe_abilities():
    pdf, down = recipe("abilities"), [(9, y / 2) for y in range(118, 176)]
    assert [patches(pdf, page, GOLD, down) for page in PAGES] == [1, 2, 3]
    assert pdf.text(2) == "Old Lobster 1 Heal this. 2 Gain a pearl. 6 Take another turn."


def test_recipe_landscape():
    pdf = recipe("landscape")
    assert pdf.size() == pytest.approx((88.9, 63.5))
    assert min(letter.x for letter in pdf.letters()) > 46


def test_recipe_tokens(run):
    pdf = recipe("tokens")
    assert (pdf.size(), pdf.text()) == (pytest.approx((30, 30)), "1 3 5")
    assert "30 cards" in run("build --only sheets").stdout
