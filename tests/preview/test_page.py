"""The page, in Chromium. Colours are read from screenshots, so they are what a designer sees."""

import io
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import browser, page  # noqa: F401
from tests.preview.conftest import CARDS, FRONT
from tests.samples import BLUE, GREEN, RED, WHITE, halves, saved

expect.set_options(timeout=30_000)


@pytest.fixture
def tab(page, serve):  # noqa: F811
    page.goto(address := serve())
    yield page
    assert page.errors == []
    assert all(url.startswith(address) for url in page.requested)


def side(tab, card="mole", index=0):
    return tab.locator(f'figure[data-id="{card}"] .side').nth(index)


def shows(element, color, at=(0.5, 0.35)):
    deadline = time.monotonic() + 30
    while True:
        image = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
        seen = image.getpixel((int(image.width * at[0]), int(image.height * at[1])))
        if seen == pytest.approx(color, abs=12) or time.monotonic() > deadline:
            return seen == pytest.approx(color, abs=12)


def test_saving_cards_a_layout_or_art_updates_the_page_in_place(tab, write):
    assert shows(side(tab), RED)
    tab.evaluate("window.untouched = true")
    write("cards.yaml", CARDS.replace("red", "lime") + '      - {name: "<b>Owl", color: red}\n')
    assert shows(side(tab), GREEN)
    expect(tab.locator("figcaption")).to_have_text(["Mole", "Bat", "<b>Owl"])
    write("art/a.png", saved(halves(left=WHITE, right=WHITE)))
    write("templates/cards/front.yaml", FRONT + "      - image: {box: bleed, src: art/a.png}\n")
    assert shows(side(tab), WHITE)
    write("art/.a.tmp", saved(halves(left=BLUE))).replace("art/a.png")
    assert shows(side(tab), BLUE)
    assert tab.evaluate("window.untouched")


def test_an_error_lies_over_the_last_good_render_until_it_is_mended(tab, write):
    assert shows(side(tab), RED)
    panel = tab.locator("#findings")
    write("cards.yaml", CARDS.replace("Dig.}", "Dig."))
    expect(panel).to_contain_text("error[syntax]")
    expect(panel.locator("pre")).to_contain_text("cards.yaml:")
    assert shows(side(tab), RED)
    write(
        "cards.yaml", CARDS.replace("red, text: Dig.", "lime, text: " + "Dig. " * 99).replace("blue", "white")
    )
    expect(tab.locator('figure[data-id="mole"] .flag')).to_contain_text("does not fit")
    assert shows(side(tab, "bat"), WHITE)
    assert shows(side(tab), RED)
    write("cards.yaml", CARDS.replace("red", "lime"))
    expect(panel).to_be_hidden()
    assert shows(side(tab), GREEN)


def test_guides_backs_low_ink_and_colour_blindness(tab):
    assert shows(side(tab), RED)
    trimmed = side(tab).bounding_box()["width"]
    tab.get_by_label("Guides").check()
    millimetre = side(tab).bounding_box()["width"] / 69.85
    assert trimmed == pytest.approx(63.5 * millimetre, abs=0.1)
    guides = "side => ['::before', '::after'].map(part => parseFloat(getComputedStyle(side, part).left))"
    assert side(tab).evaluate(guides) == pytest.approx([3.175 * millimetre, 6.35 * millimetre], abs=0.1)
    tab.get_by_label("Colour vision").select_option("deuteranopia")
    assert shows(side(tab), (163, 144, 0))
    tab.get_by_label("Colour vision").select_option("")
    tab.get_by_label("Low ink").check()
    assert shows(side(tab), WHITE)
    tab.get_by_label("Backs").check()
    expect(tab.get_by_alt_text("Back of Mole")).to_be_visible()
    tab.get_by_label("Find a card").fill("ba")
    expect(tab.locator("figcaption:visible")).to_have_text(["Bat"])
    tab.get_by_label("Find a card").fill("RED mole")
    expect(tab.locator("figcaption:visible")).to_contain_text(["Mole"])
    tab.get_by_label("Find a card").fill("walrus")
    expect(tab.locator("#no-match")).to_have_text("No card has “walrus”. Try fewer words.")


def test_sheets_and_the_rulebook_follow_saves_too(tab, write):
    tab.get_by_label("Sheets").check()
    assert shows(tab.locator(".page"), RED, at=(0.2, 0.2))
    write("cards.yaml", CARDS.replace("red", "lime"))
    assert shows(tab.locator(".page"), GREEN, at=(0.2, 0.2))
    write("templates/rulebook/1.md", "# Digging\n\nTake turns.\n")
    tab.get_by_label("Rulebook").check()
    expect(tab.get_by_alt_text("Page 2", exact=True)).to_be_attached()
    before = tab.locator(".page").count()
    write("templates/rulebook/2.md", "# Flying\n\n" + "Flap your wings.\n\n" * 120)
    expect(tab.locator(".page").nth(before)).to_be_attached()


def test_a_deck_that_is_broken_from_the_start_appears_once_it_is_mended(page, serve, write):  # noqa: F811
    write("cards.yaml", "cards: [")
    page.goto(serve())
    expect(page.locator("#findings")).to_contain_text("error[syntax]")
    write("cards.yaml", CARDS)
    assert shows(side(page), RED)


def test_an_unquoted_colour_is_explained_before_the_errors_that_follow_from_it(tab, write):
    panel, colors = tab.locator("#findings"), "title: Cave\n      colors:\n        River: #2467a8\n"
    write("cards.yaml", CARDS.replace("{title: Cave}", f"\n      {colors}"))
    expect(panel.locator("pre")).to_be_visible()
    write("templates/cards/front.yaml", FRONT.replace("card.color", "game.colors.River ~ '80'"))
    expect(panel).to_contain_text("error[bad-value]")
    expect(panel.locator("pre").first).to_contain_text('put it in quotes: "#2467a8"')
