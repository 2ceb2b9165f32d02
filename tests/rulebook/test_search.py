"""What the site's search finds, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from deckforge.building.build import build
from deckforge.project.project import Project

FIRST_FOUND = {
    "deck runs out": "7.3 An empty deck",
    "setup": "2.2 Set up",
    "how to win": "How It Ends",
    "can I quit?": "7.15 Who may leave",
    "playing alone": "6.1 Solo Guardian",
    "Internet banned": "Internet",
    "high-tech terrorism": "High Tech Terrorism",
    "national insecurity": "National (In)security",
    "nanomanipulators": "Nano-manipulators",
    "cloned pets": "First Pet Cloned",
    "catastrophy": "5.2 Catastrophe",
    "stagn": "7.4 Stagnation",
    "rule 7.3": "7.3 An empty deck",
    "§4": "4 The four kinds of card",
    "AI": "Friendly AI",
    "tie": "4.1 Technology",
    "title:* +( ^2 ~memetics": "Memetics",
}
POND = """
game: {title: Teich, language: de}
print: {outputs: site}
cards:
  - {name: Frosch, text: "Zahle {acorn}{acorn}. Er frisst Fliegen."}
  - {name: Großer Hecht, text: "Nimm 2 acorns {acorn}."}
  - {name: Mücke, text: 山札からカードを引く}
"""


def found(page, query):
    """The titles shown, once the page has had its turn to search."""
    page.get_by_role("searchbox").first.fill(query)
    page.evaluate("loadSearch().then(() => {})")
    return page.locator(".results strong").all_inner_texts()


@pytest.fixture(scope="session")
def german_site(tmp_path_factory):
    deck = tmp_path_factory.mktemp("teich")
    (deck / "cards.yaml").write_text(POND, "utf-8")
    (deck / "art/icons").mkdir(parents=True)
    (deck / "art/icons/acorn.svg").write_text('<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
    build(Project.open(deck))
    return Path(deck, "build/site")


def test_the_right_rule_or_card_comes_first(visit):
    page = visit("graph")
    assert {query: found(page, query)[0] for query in FIRST_FOUND} == FIRST_FOUND
    assert "7.3 An empty deck" not in found(page, "tie")  # Though it may be said that a deck "empties".
    found(page, "Internet banned")
    expect(page.locator(".results li", has_text="4.3 Ban")).to_have_count(1)
    expect(page.locator(".results li", has_text="4.4 Unban")).to_contain_text("ban Internet")


def test_other_languages_have_their_own_stems_and_icons_are_words(visit, german_site):
    page = visit("cards/frosch", german_site)
    queries = {"Frösche": "Frosch", "die großen Hechte": "Großer Hecht", "muecke": "Mücke", "引く": "Mücke"}
    assert {query: found(page, query)[0] for query in queries} == queries
    found(page, "acorn")
    assert sorted(page.locator(".results small").all_inner_texts()) == [
        "Nimm 2 acorns.",
        "Zahle acorn acorn. Er frisst Fliegen.",
    ]
    assert "acorn acorn" in page.locator("meta[name=description]").get_attribute("content")
    assert "Oliver Nightingale" in (german_site / "assets/search-licences.txt").read_text("utf-8")
