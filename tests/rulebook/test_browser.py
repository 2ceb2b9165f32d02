"""The site, in real Chromium."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from deckforge.games.singularity.effects import EFFECTS
from deckforge.project.project import Project
from tests.browser import overflow, violations, weight
from tests.frozen import frozen_deck

PAGES = ("index", "cards", "cards/high-tech-terrorism", "graph", "downloads", "suggest")
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_light_accessible_and_fits_a_phone(visit, name):
    page = visit(name, viewport={"width": 1920, "height": 1080})
    page.wait_for_load_state("networkidle")
    assert weight(page) <= 500_000
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE["viewport"])
    assert overflow(page) == 0
    assert violations(page) == []


def test_search_finds_rules_and_cards_from_the_keyboard(visit):
    page = visit("cards/internet")
    box, results = page.get_by_role("searchbox"), page.locator(".results a")
    box.fill("GREY goo")
    expect(results.first.locator("mark")).to_have_text(["Grey", "Goo"])
    assert violations(page) == []
    box.fill("xyzzy plugh")
    expect(page.locator(".results")).to_contain_text("Nothing found")
    box.fill("stagnation")
    expect(results.first).to_contain_text("7.4 Stagnation")
    box.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(":target h3")).to_have_text("7.4 Stagnation")
    box.fill("nanomedicine")
    box.press("Enter")
    expect(page.locator("h1")).to_have_text("Nanomedicine")


def test_a_card_shows_on_hover_and_on_focus(visit):
    page = visit("index")
    picture, link = page.locator(".preview img"), page.locator(".card-link", has_text="Luddite Strike").first
    link.hover()
    expect(picture).to_have_attribute("alt", "The card Luddite Strike")
    expect(picture).to_have_js_property("naturalWidth", 600)
    expect(picture).to_be_in_viewport(ratio=0.99)
    page.mouse.move(0, 0)
    expect(picture).to_be_hidden()
    link.focus()
    expect(picture).to_be_visible()
    page.keyboard.press("Escape")
    expect(picture).to_be_hidden()


def test_a_first_tap_shows_the_card_and_a_second_opens_it(visit):
    page = visit("index", **PHONE)
    link = page.locator(".card-link", has_text="Internet").first
    link.tap()
    expect(page.locator(".preview img")).to_be_in_viewport(ratio=0.99)
    assert page.url.endswith("index.html")
    page.locator(".preview").tap()
    expect(page.locator("h1")).to_have_text("Internet")


def test_the_gallery_filters_and_sorts_the_whole_deck(visit):
    page = visit("cards")
    names = page.locator(".tile span")
    page.mouse.wheel(0, 9000)
    expect(names).to_have_text([card.name for card in Project.open(frozen_deck()).deck.cards])
    page.get_by_label("Kind").select_option("ban")
    page.get_by_label("Type").select_option("nano")
    page.get_by_label("Sort by").select_option("name")
    expect(names).to_have_text(["Fear, Uncertainty, and Doubt", "Manufacturer Shortage", "Monopoly"])
    page.reload()
    expect(names).to_have_count(3)
    page.get_by_label("Kind").select_option("")
    page.get_by_label("Sort by").select_option("most-robo")
    expect(names.first).to_have_text("Drexlerian Nanotech")
    page.get_by_label("Words").fill("tweezers")
    expect(names).to_have_text(["Nano-manipulators"])


def test_a_witness_can_be_stepped_through(visit):
    witness = visit("cards/friendly-ai").locator(".witness").first
    told, rows = witness.locator(".told"), witness.locator("tbody tr").all()
    seen = []
    for row in rows:
        assert witness.locator(".meter b").all_inner_texts() == row.locator(".score").all_inner_texts()
        seen.append(told.inner_text())
        witness.get_by_role("button", name="Next").press("Enter")
    assert any("plays Friendly AI (+4 robo)" in text for text in seen[1:])
    witness.get_by_role("button", name="Back").click()
    expect(told).to_have_text(seen[-2])


def test_the_graph_links_to_cards(visit):
    page = visit("graph")
    page.get_by_role("link", name="Uploading", exact=True).click()
    expect(page.locator("h1")).to_have_text("Uploading")


def test_the_site_reads_without_javascript(visit):
    page = visit("index", java_script_enabled=False)
    expect(page.locator("#turn")).to_contain_text("Draw a card")
    expect(page.get_by_role("searchbox")).to_be_hidden()
    page.get_by_role("link", name="Cards", exact=True).click()
    page.get_by_role("link", name="Page 2").click()
    page.locator(".tile", has_text="Treaty Defection").click()
    expect(page.locator(".witness table").first).to_contain_text("plays Treaty Defection")


def test_the_site_works_under_a_sub_path_and_copies_links(page, built):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=built)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/site/"
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.goto(f"{site}cards/internet.html")
        page.get_by_role("searchbox").fill("leaving early")
        page.locator(".results a").first.click()
        page.get_by_role("link", name="Link to 4.3 Ban").click()
        expect(page.locator(".toast")).to_have_text("Link copied")
        assert page.evaluate("navigator.clipboard.readText()") == f"{site}index.html#ban"
        page.wait_for_load_state("networkidle")
        server.shutdown()
    assert page.errors == []
    assert all(url.startswith(site) for url in page.requested)


def submit(page):
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the file").click()
    saved.value.save_as(saved.value.suggested_filename)
    return saved.value.suggested_filename


def test_the_form_computes_the_type_and_yields_a_card_that_lint_accepts(visit, run, singularity):
    page = visit("suggest")
    expect(page.locator(".terms")).to_contain_text("claims the copyright")
    expect(page.locator(".terms")).to_contain_text("noncommercial")
    page.get_by_label("Name").fill("internet")
    expect(page.locator(".problem")).to_contain_text("has a card of that name")
    page.get_by_label("Name").fill('Cell "Repair": #1')
    points, computed = page.get_by_role("group", name="Points"), page.locator("output")
    points.get_by_label("bio").fill("2")
    expect(computed).to_have_text("bio")
    points.get_by_label("nano").fill("2")
    expect(computed).to_have_text("bio + nano")
    page.get_by_label("Nanomedicine").check()
    page.get_by_label("Internet").check()
    page.get_by_label("Of those ticked").select_option("any")
    page.get_by_role("group", name="What it needs").get_by_role("spinbutton", name="robo").fill("6")
    page.get_by_label("Effect").select_option("extra_turn")
    page.get_by_label("Add a rule").select_option("If robo is the lowest track, add 2 bio.")
    page.get_by_label("Change robo").select_option("bio")
    page.get_by_label("flavour").fill("No: it’s #1,\nreally.")
    file, shown = submit(page), page.locator(".sketch .said").all_inner_texts()
    findings = json.loads(run("lint --format json", file).stdout)["findings"]
    assert [each for each in findings if each["file"] == file] == []
    run("accept", file)
    card = Project.open().deck.card('Cell "Repair": #1').fields
    assert shown == card["rule"].splitlines()
    assert card["points"] == {"bio": 2, "nano": 2, "robo": 0}
    assert card["requires"] == [{"any": ["Internet", "Nanomedicine"]}, {"at_least": {"robo": 6}}]
    assert card["effects"] == ["extra_turn", "If bio is the lowest track, add 2 bio."]
    assert card["flavor"] == "No: it’s #1,\nreally."


def test_every_kind_and_effect_on_the_form_can_be_read(visit, write):
    page = visit("suggest")
    cards, rules = [], {}
    page.get_by_label("Internet").check()
    for label, choice in [
        *(("Effect", key) for key in EFFECTS),
        *(("Kind", k) for k in ("event", "ban", "unban")),
    ]:
        page.get_by_label("Name").fill(choice)
        page.get_by_role("combobox", name=label).select_option(choice)
        cards.append("- " + page.locator(".submission pre").text_content().replace("\n", "\n  ").rstrip())
        rules[choice] = "\n".join(page.locator(".sketch .said").all_inner_texts())
        page.get_by_label("Internet").evaluate("box => (box.checked = false)")
    write("cards.yaml", "game: {ruleset: singularity}\ncards:\n" + "\n".join(cards))
    deck = Project.open().deck
    assert rules == {name: deck.card(name).fields["rule"] for name in rules}
    assert all(key in str(deck.card(key).fields["effects"]) for key in EFFECTS)
    assert [deck.card(kind).fields["type"] for kind in ("event", "ban", "unban")] == [[], ["bio"], []]


def test_odd_names_stay_text_and_lead_to_their_own_pages(visit, write, run):
    names = ["CON", "../x", "<script>alert(1)</script>", '"><img src=x>', "もぐら", "index", "W" * 40]
    fields = "cost: 2, suit: '<i>', text: '</script><b>{{ 1 }}'"
    cards = "".join(f"\n  - {{name: {json.dumps(name)}, {fields}}}" for name in names)
    declared = "{cost: {type: int, max: 5, public: true}, suit: {public: true}}"
    write("cards.yaml", f"game: {{title: '<u>'}}\nfields: {declared}\ncards:{cards}")
    write("templates/cards/front.yaml", "layers: [{rect: {box: bleed, fill: teal}}]")
    run("build")
    site = Path("build/site").absolute()
    page = visit("index", site, **PHONE)
    expect(page.locator(".tile span")).to_have_text(names)
    assert violations(page) == []
    for name in names:
        page.get_by_role("searchbox", name="Search").fill(name)
        page.locator(".results a").filter(has=page.get_by_text(name, exact=True)).click()
        expect(page.locator("h1")).to_have_text(name)
        expect(page.locator(".card-text")).to_have_text("</script><b>{{ 1 }}")
        expect(page.locator(".portrait img")).to_have_js_property("naturalWidth", 600)
        assert overflow(page) == 0
    page.get_by_role("link", name="Suggest a card").click()
    page.get_by_label("Name").fill("No")
    page.get_by_label("Cost").fill("9")
    expect(page.locator(".problem")).to_contain_text("Cost:")
    page.get_by_label("Cost").fill("3")
    assert Path(submit(page)).read_text(encoding="utf-8") == 'name: "No"\ncost: 3\n'
