"""The form for suggestions, in a real browser. Lint judges what it writes."""

import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from deckforge.project.project import Project
from tests.browser import violations

POND = """
game: {title: Pond, repository: ann/pond, contact: "ann@example.org, or https://example.org/forum",
       homes: {Reeds: green, Air: blue}}
fields: {eats: {type: card, public: true}}
cards:
  - {name: Frog, home: Reeds, cost: 1, likes: [rain], text: "Gain {coin}."}
  - {name: Fly, home: Air, cost: 2}
"""
FRONT = """
layers:
  - rect: {box: bleed, fill: "{{ game.homes[card.home] }}"}
  - text: {box: [5, 5, 50, 8], value: "{{ card.name }}", size: 9}
  - rect: {box: [5, 30, "{{ card.cost }}", 2], fill: gold}
  - text: {box: [5, 15, 50, 8], value: "{{ card.likes }}", size: 6}
  - text: {box: [5, 40, 50, 20], value: "{{ card.text }}", size: 9}
"""
# Each sentence on a card of its own, with every number and track changed to its first or its last choice.
EVERY_PHRASE = """() => {
  const { form } = suggestion, chooser = form.querySelector(".phrases label select");
  return [...chooser.options].slice(1).flatMap(({ value }) => [0, -1].map((end) => {
    chooser.value = value;
    form.querySelector(".phrases > button").click();
    const slots = form.querySelectorAll(".phrases li select");
    for (const slot of slots) slot.value = [...slot.options].at(end).value;
    chooser.dispatchEvent(new Event("input", { bubbles: true }));
    const sentence = form.elements.sentences.value;
    form.querySelector(".phrases li button").click();
    return sentence;
  }));
}"""


def lint(run, write, text, status=0):
    found = json.loads(run("lint --format json", write("fan.yaml", text), status=status).stdout)["findings"]
    return [each["code"] for each in found if each["file"] == "fan.yaml"]


def test_the_form_refuses_what_lint_would_and_sends_the_rest(visit, run, write, pond):
    write("cards.yaml", POND)
    write("templates/cards/front.yaml", FRONT)
    write("art/icons/coin.svg", '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="gold"/></svg>')
    run("build --only site")
    page = visit("suggest", Path("build/site").absolute())
    problem, file = page.locator(".problem"), page.locator(".submission pre")
    page.get_by_label("Name").fill("Newt & #2")
    # Nothing declares these, but the layout fails with another home, or with no cost.
    page.get_by_label("Home").select_option("Reeds")
    expect(problem).to_contain_text("Cost:")
    page.get_by_label("Cost").fill("3")
    page.get_by_label("Eats").select_option("Fly")
    page.get_by_label("Likes").fill("mud\n2 stones, flat")
    for label, typed, said, code in (
        ("Name", " frog! ", "has a card of that name", "duplicate-id"),
        ("Name", "Newt \U000f0000", "cannot print", "missing-glyph"),
        ("Text", "Gain {gem}.", "cannot print “{gem}”", "unknown-icon"),
        ("Text", "Eat a [[Gnat]].", "No card is called “Gnat”", "unknown-card"),
        ("Text", "Hop about the pond. " * 15, "more than fits", "overflow"),
    ):
        before = page.get_by_label(label).input_value()
        page.get_by_label(label).fill(typed)
        expect(problem).to_contain_text(said)
        assert code in lint(run, write, file.text_content(), status=1)
        page.get_by_label(label).fill(before)
    page.get_by_label("Text").fill("Smile 😀")
    page.get_by_role("link", name="Send it on GitHub").click()
    expect(page.locator(".toast")).to_contain_text("cannot print “😀”")
    expect(page.get_by_label("Text")).to_be_focused()

    page.get_by_label("Text").fill("**Eat** a [[fly]]:\tgain 50% & ")
    page.get_by_role("button", name="coin").click()
    expect(problem).to_be_empty()
    expect(page.locator(".sketch .said").last).to_have_text("Eat a fly: gain 50% &")
    expect(page.locator(".sketch").get_by_role("img", name="coin")).to_be_visible()
    assert violations(page) == []
    github, email = (urlsplit(link.get_attribute("href")) for link in page.locator("[data-route]").all()[:2])
    assert (github.netloc, github.path, email.path) == ("github.com", "/ann/pond/new/main", "ann@example.org")
    assert parse_qs(github.query) == {"filename": ["submissions/newt-2.yaml"], "value": [file.text_content()]}
    expect(page.get_by_role("link", name="Copy it and go")).to_have_attribute(
        "href", "https://example.org/forum"
    )
    # The deck's own cards get this warning too.
    assert set(lint(run, write, parse_qs(email.query)["body"][0])) == {"undeclared-field"}
    run("accept fan.yaml")
    card = Project.open().deck.card("Newt & #2").fields
    assert (card["likes"], card["text"]) == (
        ["mud", "2 stones, flat"],
        "**Eat** a [[fly]]: gain 50% & {coin}",
    )


def test_under_a_ruleset_a_name_may_not_pass_for_another(visit):
    page = visit("suggest")
    for name in ("Inter Net", "lnternet", "Intеrnet", "Ínternet"):
        page.get_by_label("Name").fill(name)
        expect(page.locator(".problem")).to_contain_text("too like “Internet”")
    page.get_by_label("Name").fill("Intranet")
    page.get_by_label("Add a rule").select_option("This cannot be banned.")
    expect(page.locator(".problem")).to_be_empty()
    page.get_by_role("combobox", name="Kind").select_option("event")
    expect(page.locator(".problem")).to_contain_text("Only a Technology can be banned")


def test_singularity_reads_every_phrase_however_it_is_changed(visit, frozen_yaml):
    sentences = set(visit("suggest").evaluate(EVERY_PHRASE))
    assert {"Add 1 bio.", "Add 9 robo.", "Draw 9 cards."} < sentences and "Draw 1 cards." not in sentences
    cards = (
        {"name": f"Fan {n}", "kind": "technology", "effects": [each]} for n, each in enumerate(sentences)
    )
    frozen_yaml.write_text(
        frozen_yaml.read_text("utf-8") + "".join(f"\n  - {json.dumps(each)}" for each in cards), "utf-8"
    )
    deck = Project.open().deck
    assert deck.card(f"Fan {len(sentences) - 1}") and [each.message for each in deck.findings] == []
