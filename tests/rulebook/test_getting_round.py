"""What a reader does on the site, in a real browser: moving between rules, cards and downloads."""

import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import violations
from tests.rulebook.conftest import open_book

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}
COIN = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="currentColor"/></svg>'


def test_a_cards_picture_does_not_take_a_click_on_the_next(visit):
    page = visit("graph")
    second = page.get_by_role("link", name="Reliable Cloning").bounding_box()
    page.get_by_role("link", name="First Pet Cloned").hover()
    expect(page.locator(".preview img")).to_have_js_property("naturalWidth", 600)
    cover, x, y = page.locator(".preview").bounding_box(), second["x"] + 40, second["y"] + 20
    assert 0 < x - cover["x"] < cover["width"] and 0 < y - cover["y"] < cover["height"]
    page.mouse.click(x, y)
    expect(page.locator("h1")).to_have_text("Reliable Cloning")


def test_the_graphs_colours_have_a_key(visit):
    page = visit("graph")
    colour = page.get_by_role("link", name="Internet", exact=True).locator("rect").first.get_attribute("fill")
    assert colour in page.locator(".graph-key span", has_text="Robo").locator("i").get_attribute("style")


def test_search_and_contents_are_one_step_from_any_rule(visit):
    page = visit("index", **PHONE)
    page.locator(".contents").get_by_role("link", name="An empty deck").click()
    dialog, place = page.get_by_role("dialog"), page.evaluate("scrollY")
    page.get_by_role("button", name="Search and contents").click()
    expect(dialog.get_by_role("link", name="7.3 An empty deck")).to_be_focused()
    assert violations(page) == []
    dialog.get_by_role("button", name="Close").click()
    expect(page.locator(".masthead .search")).to_be_attached()
    assert page.evaluate("scrollY") == pytest.approx(place, abs=2)

    link = page.locator("#empty-deck .copy-link")
    link.focus()
    page.keyboard.press("/")
    expect(dialog.get_by_role("searchbox")).to_be_focused()
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == pytest.approx(place, abs=2)
    page.keyboard.press("/")
    page.keyboard.type("stagnation")
    dialog.locator(".results a").first.click()
    expect(dialog).to_be_hidden()
    expect(page.locator("#stagnation h3")).to_be_in_viewport()


def test_next_stays_put_and_a_game_shows_what_its_title_says(visit):
    page = visit("cards/uploading", **PHONE)
    witness = page.locator(".witness", has_text="only for want of Friendly AI")
    witness.locator("summary").click()
    button, places = witness.get_by_role("button", name="Next"), set()
    for _ in witness.locator("tbody tr").all():
        button.press("Enter")
        places.add(button.evaluate("each => each.getBoundingClientRect().top + scrollY"))
    assert len(places) == 1
    expect(witness.locator(".told")).to_contain_text(
        "holds Uploading but cannot play it: it needs Friendly AI"
    )
    expect(witness.locator(".stage img")).to_have_attribute("alt", "The card Uploading")


def test_a_game_of_one_step_has_no_buttons(visit):
    witness = visit("cards/internet").locator(".witness").first
    expect(witness.locator("tbody tr")).to_have_count(1)
    expect(witness.locator(".told")).to_contain_text("plays Internet")
    expect(witness.get_by_role("button")).to_have_count(0)


def test_the_link_to_the_tracks_leads_to_them_on_either_paper(visit, built):
    page = visit("index")
    expect(page.locator("#singularity")).to_contain_text("If the world’s card did it")
    page.get_by_role("link", name="three tracks and their markers").click()
    expect(page.locator(":target h2")).to_have_text("The world’s tracks")
    for paper, height in (("A4", 842), ("US Letter", 792)):
        for title, words in (("The world’s tracks", "Cut out the markers"), ("Rulebook", "Adrian Tymes")):
            address = page.get_by_role("link", name=f"{title}: {paper}").get_attribute("href")
            first = pypdfium2.PdfDocument(built / "site" / address)[0]
            assert round(first.get_height()) == height and words in first.get_textpage().get_text_range()


def test_a_deck_without_chapters_opens_on_its_game(visit, pond, write, run):
    cards = "[{name: Frog, art: art/frog.svg}, {name: Fly, copies: 3}]"
    write(
        "cards.yaml",
        f"game: {{title: Pond, tagline: Hop to it., players: 2, suggestions: no}}\ncards: {cards}",
    )
    title = '<?xml version="1.0" encoding="ISO-8859-1"?><svg viewBox="0 0 1 1"><title>Un café</title></svg>'
    write("art/frog.svg", title.encode("latin-1"))
    run("build --only site")
    page = visit("index", Path("build/site").absolute())
    expect(page.locator("h1")).to_have_text("Pond")
    expect(page.locator(".tagline")).to_have_text("Hop to it.")
    expect(page.locator(".glance div")).to_have_text(["Players2", "Cards4"])
    expect(page.locator(".tile img").first).to_have_attribute("alt", "The card Frog: Un café")
    expect(page.locator(".masthead nav a")).to_have_text(["Cards", "Downloads"])
    assert not Path("build/site/suggest.html").exists()


def test_one_card_with_art_does_not_shrink_the_fan(write):
    write("art/a.svg", COIN)
    widths = []
    for art in ("", "art: art/a.svg"):
        write(
            "cards.yaml", f"cards: [{{name: A, {art}}}, {{name: B}}, {{name: C}}, {{name: D}}, {{name: E}}]"
        )
        widths.append(open_book().pictures.fan.size.width)
    assert widths[0] == widths[1] > 2 * 63


def test_an_icon_takes_the_colour_of_its_text(visit, pond, chapter, write, run):
    write("art/icons/coin.svg", COIN)
    chapter('# Rules\n\nPay {coin}.\n\n{{ figure("steps", steps=[("Buy", "Spend {coin}")]) }}')
    run("build --only site,rulebook")
    page = visit("index", Path("build/site").absolute())
    for scheme, text in (("light", (20, 27, 52)), ("dark", (240, 235, 220))):
        page.emulate_media(color_scheme=scheme)
        shots = (Image.open(io.BytesIO(each.screenshot())) for each in page.locator(".takes-ink").all())
        assert [shot.getpixel((9, 9))[:3] for shot in shots] == [text, (251, 245, 230)]

    rules = pypdfium2.PdfDocument("build/rulebook.pdf")[2]
    words = rules.get_textpage()
    _, bottom, right, _ = words.get_charbox(words.search("Spend").get_next()[0] + 4)
    pixel = rules.render().to_pil().getpixel((right + 9, rules.get_height() - bottom - 3))
    assert pixel[:3] == pytest.approx((251, 245, 230), abs=2)


def test_a_long_word_of_the_title_is_not_broken(write, run, visit):
    write("cards.yaml", "game: {title: Nachtmarktstandbetreiber}\ncards: [name: A]")
    run("build --only site")
    page = visit("index", Path("build/site").absolute())
    lines = """title => { const range = document.createRange(); range.selectNodeContents(title);
        return range.getClientRects().length; }"""
    for width in (320, 800, 970, 1920):
        page.set_viewport_size({"width": width, "height": 700})
        assert (width, page.locator(".hero h1").evaluate(lines)) == (width, 1)
